"""First placements and mulligans, for all of a seat's characters in one visit."""

from dataclasses import replace
from functools import cached_property, partial

from desktop.games.virtue_walker.prompts.arranging import Arranging, lifted
from desktop.games.virtue_walker.table.display_state import DisplayState
from desktop.games.virtue_walker.table.draft import Draft
from desktop.table.frame import Prompt
from desktop.table.intents import (
    SUGGEST,
    Action,
    ChangeView,
    Commit,
    Edit,
    Intent,
    Refusal,
    Suggest,
)
from desktop.table.keys import DISCARDS, PieceKey
from desktop.table.presenter import DropResult
from engines.core.phrases import counted
from engines.core.seats import SeatId
from engines.games.virtue_walker.ai.adept import advised_mulligan
from engines.games.virtue_walker.ai.advice import WHY_MULLIGAN, filled, why_offer
from engines.games.virtue_walker.ai.random_play import pending
from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.content.rule_links import Rule
from engines.games.virtue_walker.rules.holdings import has_dead_hand, own_cards, world_cards
from engines.games.virtue_walker.rules.moves import Mulligan, Offering, Pick, Place
from engines.games.virtue_walker.rules.preview import calculate_offering, obstacle_to


class Placing(Arranging):
    @cached_property
    def seat(self) -> SeatId:
        return pending(self.board).seat

    @cached_property
    def actors(self) -> list[str]:
        return [
            each.id
            for each in self.board.offerers
            if each.seat == self.seat and not each.has_placed
        ]

    def open(self, previous: Draft) -> Draft:
        """After a mulligan, the cards that were already on the trays stay there."""
        kept = previous.offerings if previous.moment == self.moment else {}
        offerings = {}
        for who in self.actors:
            held = {pick.handle for pick in (*own_cards(self.view, who), *world_cards(self.view))}
            offering = kept.get(who) or Offering(who, (), self.board[who].unstruck_scene_traits)
            offerings[who] = replace(
                offering, picks=tuple(p for p in offering.picks if p.handle in held)
            )
        selected = self.keep_selection(previous, self.actors) if kept else self.actors[0]
        return Draft(self.moment, selected, offerings=offerings)

    def display_state(self, draft: Draft) -> DisplayState:
        holders = dict.fromkeys([*self._mulliganers(draft), *draft.throws])
        allowed = sum(self.board.mulligans_of(who) for who in holders)
        return replace(
            super().display_state(draft),
            mulligan=f"Redraw {len(draft.thrown)} of {allowed}" if allowed else "",
        )

    def prompt(self, draft: Draft) -> Prompt:
        who = draft.selected if draft.selected in self.actors else self.actors[0]
        actor = self.board[who]
        title, text = f"{actor.name}, make your offering", "Drag up to three cards to the tray."
        if has_dead_hand(self.view, actor):
            title, text = f"{actor.name} can form no offering", "It will cost an exhaustion."
        if actor.mulligans:
            text += f" First, you may discard and redraw {counted(actor.mulligans, 'card')}."
        if actor.is_npc and self.board.world_mulligans:
            text += f" The world hand may redraw {counted(self.board.world_mulligans, 'card')}."
        if draft.throws:
            title, text = "Redraw the cards by the discards?", WHY_MULLIGAN
        elif (offering := draft.offerings.get(who)) and offering in draft.suggested:
            text = why_offer(self.view, offering)
        main = self._main(draft)
        return Prompt(title, text, main, self._extras(draft, main), self.trait_chips(draft))

    def _extras(self, draft: Draft, main: Action) -> tuple[Action, ...]:
        if draft.throws:
            kept = replace(draft, throws={}, keeps_cards=True)
            return (Action("Keep them", partial(Edit, kept), "K", "Make no mulligan."),)
        if main.label == SUGGEST.label:
            return ()
        extras = [self._suggest(draft)] if self._unfinished(draft) else []
        if self._advised_mulligans and self.context.gives_advice:
            tip = "Set the poorest cards aside, for every hand that has a mulligan."
            extras.append(Action("Mulligan", partial(self._propose_mulligans, draft), "M", tip))
        return tuple(extras)

    def drop(self, draft: Draft, source: PieceKey, target: PieceKey) -> DropResult | None:
        if target != DISCARDS:
            return super().drop(draft, source, target)
        pick = self.card(draft, source)
        if pick is None or any(each.handle == pick.handle for each in draft.thrown):
            return None
        who = self._holder(pick)
        picks = (*draft.throws.get(who, ()), pick)
        if obstacle := obstacle_to(self.view, Mulligan(who, picks)):
            return DropResult(Refusal.of(obstacle))
        after = lifted(draft, pick)
        return DropResult(Edit(replace(after, throws={**after.throws, who: picks})), "Mulligan")

    def places_for_cards(self, draft: Draft) -> dict[PieceKey, str]:
        places = super().places_for_cards(draft)
        return places | {DISCARDS: "Mulligan"} if self._mulliganers(draft) else places

    def _main(self, draft: Draft) -> Action:
        if draft.throws:
            mulligans = tuple((self.seat, Mulligan(*each)) for each in draft.throws.items())
            return Action(f"Redraw {counted(len(draft.thrown), 'card')}", lambda: Commit(mulligans))
        move = Place(tuple(draft.offerings.values()))
        if (obstacle := obstacle_to(self.view, move)) is None:
            return self.button("Place face down", move)
        if not any(each.picks for each in draft.offerings.values()):
            return self._suggest(draft)
        unfinished = self._unfinished(draft)
        if unfinished and draft.selected not in unfinished:
            turn = ChangeView(replace(draft, selected=unfinished[0]))
            return Action(f"Next: {self.board[unfinished[0]].name}", lambda: turn)
        own = draft.offerings.get(draft.selected)
        if own and not own.picks and unfinished:
            return self._suggest(draft)
        reason = (own and obstacle_to(self.view, Place((own,)))) or obstacle
        label = "Next" if len(unfinished) > 1 else "Place face down"
        return Action(label, lambda: Refusal.of(reason), is_ready=False)

    def _unfinished(self, draft: Draft) -> list[str]:
        return [
            who
            for who, offering in draft.offerings.items()
            if calculate_offering(self.view, offering).value is None
            if offering.picks or not has_dead_hand(self.view, self.board[who])
        ]

    def _suggest(self, draft: Draft) -> Action:
        """Mulligans come before any card is laid, and then an offering for each unfinished tray."""
        is_begun = draft.keeps_cards or any(each.picks for each in draft.offerings.values())
        propose = (
            self._propose_mulligans if self._advised_mulligans and not is_begun else self._fill
        )
        return replace(SUGGEST, intent=partial(Suggest, partial(propose, draft)))

    def _fill(self, draft: Draft) -> Intent:
        offerings = filled(self.view, [*draft.offerings.values()])
        if not (new := [each for each in offerings if each != draft.offerings[each.who]]):
            return Refusal(
                "The cards that are left make no offering: take some back.", Rule.PLACING
            )
        by_who = {each.who: each for each in offerings}
        return Edit(replace(draft, offerings=by_who, suggested=(*draft.suggested, *new)))

    @cached_property
    def _advised_mulligans(self) -> list[Mulligan]:
        has_npc = any(self.board[who].is_npc for who in self.actors)
        holders = [*self.actors, WORLD] if has_npc else self.actors
        advice = (advised_mulligan(self.view, who) for who in holders)
        return [mulligan for mulligan in advice if mulligan]

    def _propose_mulligans(self, draft: Draft) -> Intent:
        for mulligan in self._advised_mulligans:
            for pick in mulligan.picks:
                draft = lifted(draft, pick)
        return Edit(
            replace(draft, throws={each.who: each.picks for each in self._advised_mulligans})
        )

    def _mulliganers(self, draft: Draft) -> list[str]:
        """The hands in view that have a mulligan."""
        if draft.selected not in self.actors:
            return []
        holders = [draft.selected, WORLD] if self.board[draft.selected].is_npc else [draft.selected]
        return [who for who in holders if self.board.mulligans_of(who)]

    def _holder(self, pick: Pick) -> str:
        held = ((who, card.handle) for who in self.actors for card in own_cards(self.view, who))
        return next((who for who, handle in held if handle == pick.handle), WORLD)
