"""The counts are known: stand, change or strike a claim.

In hot-seat each person is asked by name on the public table, so that nobody answers for another.
Only one who asks to change gets a curtain.
"""

from dataclasses import replace
from functools import cached_property, partial
from itertools import takewhile

from desktop.games.virtue_walker.prompts.arranging import Arranging
from desktop.games.virtue_walker.table.draft import Draft
from desktop.table.frame import Prompt
from desktop.table.intents import (
    SUGGEST,
    Action,
    AskForHand,
    ChangeView,
    Commit,
    Edit,
    Intent,
    Refusal,
)
from desktop.table.keys import PieceKey
from engines.core.phrases import listed, shortened
from engines.core.seats import SeatId
from engines.games.virtue_walker.ai.random_play import pending
from engines.games.virtue_walker.rules.flow import MOST_PASSES
from engines.games.virtue_walker.rules.holdings import lying_offering
from engines.games.virtue_walker.rules.moves import Offering, Revise, Side, Strike
from engines.games.virtue_walker.rules.preview import obstacle_to

_MOST_CHIPS = 4


class Revising(Arranging):
    @cached_property
    def seats(self) -> list[SeatId]:
        """The seat that is asked, and those that follow it and share its secrets."""
        sight = self.seating.sight(pending(self.board).seat)
        acting = [seat for seat in self.board.revisers if seat in self.context.acting]
        return list(takewhile(sight.__contains__, acting))

    @cached_property
    def can_strike(self) -> bool:
        return self.board.setting.dealer in self.seats

    def open(self, previous: Draft) -> Draft:
        actors = [each.id for each in self.board.offerers if each.seat in self.seats]
        claimants = [each.id for each in self.board.on_side(Side.PARTY) if each.claims]
        strikes = previous.strikes if previous.moment == self.moment and self.can_strike else ()
        if not self.context.is_private:
            selected = self.keep_selection(
                previous, (claimants if self.can_strike else []) + actors
            )
            return Draft(self.moment, selected, strikes=strikes)
        offerings = {who: lying_offering(self.view, who) for who in actors}
        return Draft(
            self.moment, self.keep_selection(previous, actors), {}, offerings, strikes=strikes
        )

    def prompt(self, draft: Draft) -> Prompt:
        is_private = self.context.is_private
        changers = [each.name for each in self.board.combatants if each.last_change]
        lines = [f"Changed: {listed(changers)}."] if 0 < len(changers) <= 3 else []
        if self.board.passes and self.board.setting.options.pass_limit:
            lines.append(f"This is pass {self.board.passes + 1} of {MOST_PASSES}.")
        if not self.board.passes:
            lines.append("The cards turn over once everyone stands.")
        if len(self._strikable) > _MOST_CHIPS:
            lines.append("Dealer: click a hero to judge its traits.")
        seat = pending(self.board).seat
        if is_private:
            title, extra = "Change your offering, or stand by it", SUGGEST
        else:
            title = f"{shortened(self.seating[seat].name, 20)}, stand or change?"
            extra = Action("Change", partial(AskForHand, seat), "C", "See your cards, in private.")
        chips = (*self.trait_chips(draft), *self._strike_chips(draft))
        return Prompt(title, " ".join(lines), self._main(draft), (extra,), chips)

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        if (who := key.combatant) in (each.who for each in self._strikable):
            return ChangeView(replace(draft, selected=who))
        return super().press(draft, key)

    def _main(self, draft: Draft) -> Action:
        answers = tuple((seat, self._answer(draft, seat)) for seat in self.seats)
        for seat, move in answers:
            if obstacle := obstacle_to(self.view, move, as_seat=seat):
                return Action("Revise", partial(Refusal.of, obstacle), is_ready=False)
        if any(move.offerings for _, move in answers):
            label = "Revise"
        else:
            label = "Strike" if draft.strikes else "Stand"
        return Action(label, lambda: Commit(answers))

    def _answer(self, draft: Draft, seat: SeatId) -> Revise:
        changed = (
            offering
            for who, offering in draft.offerings.items()
            if self.board[who].seat == seat
            and _cards_and_claims(offering) != _cards_and_claims(lying_offering(self.view, who))
        )
        return Revise(tuple(changed), draft.strikes if seat == self.board.setting.dealer else ())

    def _strike_chips(self, draft: Draft) -> list[Action]:
        def chip(strike: Strike) -> Action:
            is_on = strike in draft.strikes
            strikes = (
                tuple(s for s in draft.strikes if s != strike)
                if is_on
                else (*draft.strikes, strike)
            )
            hero = self.board[strike.who]
            name = hero.sheet.traits[strike.trait].name
            tip = f"{hero.name} claims this trait, for +1. The Dealer may strike it for the round."
            return Action(
                f"Strike {name}",
                partial(Edit, replace(draft, strikes=strikes)),
                tip=tip,
                is_on=is_on,
            )

        is_few = len(self._strikable) <= _MOST_CHIPS
        return [chip(each) for each in self._strikable if is_few or each.who == draft.selected]

    @cached_property
    def _strikable(self) -> list[Strike]:
        heroes = self.board.on_side(Side.PARTY) if self.can_strike else []
        return [Strike(hero.id, index) for hero in heroes for index in hero.claims]


def _cards_and_claims(offering: Offering) -> tuple[set[int], tuple[int, ...]]:
    return {pick.handle for pick in offering.picks}, offering.claims
