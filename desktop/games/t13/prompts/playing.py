"""Playing cards from the pool: what a turn and an active defence have in common."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from desktop.games.t13.prompts.waiting import Waiting
from desktop.games.t13.table.display_state import DisplayState
from desktop.games.t13.table.draft import Draft
from desktop.games.t13.table.keys import POOL, annex_key
from desktop.games.t13.table.readouts import readout_of
from desktop.table.choosing import handles_for
from desktop.table.frame import Interaction, Readout
from desktop.table.intents import Action, Edit, Refusal
from desktop.table.keys import FELT, PieceKey
from desktop.table.presenter import DropResult
from engines.core.cards import Handle
from engines.core.phrases import counted
from engines.games.t13.content.rule_links import Rule
from engines.games.t13.rules import plans
from engines.games.t13.rules.legality import obstacle_to
from engines.games.t13.rules.moves import Move, Play, Purpose, Use
from engines.games.t13.rules.preview import calculate


class Place(NamedTuple):
    """Somewhere to drop a card, and what that would be."""

    label: str
    purpose: Purpose
    target: str | None = None


class Playing(Waiting):
    def places(self, draft: Draft) -> dict[PieceKey, Place]:
        raise NotImplementedError

    @property
    def most(self) -> int:
        return self.me.plays(self.board.annex_in_use)

    @property
    def allowance(self) -> str:
        return ("up to " if self.most > 1 else "") + counted(self.most, "card")

    def play_of(self, draft: Draft) -> Play:
        purpose = draft.purpose or next(iter(self.places(draft).values())).purpose
        faces = self.faces_of(draft.cards)
        return Play(purpose, faces, draft.targets, draft.rt, draft.grt, draft.types)

    def draft_for(self, move: Move) -> Draft:
        if not isinstance(move, Play):
            return super().draft_for(move)
        cards = handles_for(move.faces, self.faces)
        return Draft(cards, move.purpose, move.targets, move.rt, move.grt, move.types)

    def display_state(self, draft: Draft) -> DisplayState:
        display = super().display_state(draft)
        display.laid, display.paying = draft.cards, self._paying(draft)
        display.interactions |= dict.fromkeys(self.pool, Interaction.DRAG)
        display.drop_targets |= {POOL, *self.places(draft)}
        if not self.board.action:
            annexes = (annex_key(self.me.id, at) for at in range(len(self.me.rts)))
            display.interactions |= dict.fromkeys(annexes, Interaction.CLICK)
        return display

    def _paying(self, draft: Draft) -> tuple[Handle, ...]:
        paid = Counter(card.face for card in plans.spread(self.view, self.play_of(draft)).paid)
        paying = []
        for card in draft.cards:
            paid[self.faces[card]] -= 1
            if paid[self.faces[card]] >= 0:
                paying.append(card)
        return tuple(paying)

    def readout(self, draft: Draft) -> Readout | None:
        play = self.play_of(draft)
        if not draft.cards:
            return None
        if obstacle := obstacle_to(self.view, play):
            return Readout(play.purpose, title="Not yet", note=str(obstacle))
        return readout_of(play.purpose, calculate(self.view, play))

    def drop(self, draft: Draft, source: PieceKey, target: PieceKey) -> DropResult | None:
        if (card := self.pool.get(source)) is None:
            return None
        others = tuple(each for each in draft.cards if each != card)
        draft = replace(draft, types=())
        if target in (POOL, FELT) and card in draft.cards:
            left = replace(draft, cards=others) if others else Draft(for_cards=draft.for_cards)
            return DropResult(Edit(left), "Take back", is_advertised=target == POOL)
        if (place := self.places(draft).get(target)) is None:
            return None
        new = replace(draft, cards=(*others, card) if self.most > 1 else (card,), advised=None)
        if place.purpose is not draft.purpose or (
            place.target and place.target not in draft.targets
        ):
            targets = (place.target,) if place.target else ()
            new = replace(new, purpose=place.purpose, targets=targets, rt=0, grt=0)
        return self._judge(new)

    def _judge(self, draft: Draft) -> DropResult:
        play = self.play_of(draft)
        if obstacle := obstacle_to(self.view, play):
            if obstacle.rule == Rule.COSTS and len(draft.cards) < self.most:
                return DropResult(Edit(draft), "Pays the cost", "add another card")
            return DropResult(Refusal.of(obstacle))
        found = calculate(self.view, play)
        intent = Edit(draft) if self._has_more_to_choose(play) else self.commit(play)
        return DropResult(intent, found.title, found.formula, readout_of(play.purpose, found))

    def _has_more_to_choose(self, play: Play) -> bool:
        """Further cards, a type, or something to buy with the lowest. If not, it is the move."""
        if play.purpose is Purpose.ATTACK and not self.board.setting.options.types_by_annex:
            return True
        can_pay = len(plans.spread(self.view, play).cards) > 1
        if self.board.action:
            return can_pay or min(self.most, len(self.faces)) > 1
        return can_pay and any(
            len(self.board.standing(self.board[w].side)) > 1 for w in play.targets
        )

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        if key in self.pool:
            labels = {POOL: "Take back"} | {at: p.label for at, p in self.places(draft).items()}
            return self.drops(draft, key, labels)
        return [
            self.button(f"Use {annex.name}", Use(at, draft.for_cards))
            for at, annex in enumerate(self.me.sheet.annexes)
            if key == annex_key(self.me.id, at) and not self.board.action
        ]

    def buying(self, draft: Draft) -> tuple[Action, ...]:
        if (annex := self.board.annex_in_use) is None or not draft.cards:
            return ()
        rt, grt = plans.recovery(self.me, annex)
        return (
            *self._offer("RT", draft.rt, [replace(draft, rt=n) for n in range(rt + 1)]),
            *self._offer("GRT", draft.grt, [replace(draft, grt=n) for n in range(grt + 1)]),
        )

    def _offer(self, name: str, bought: int, drafts: list[Draft]) -> list[Action]:
        """Each press spends one more of the lowest cards, buying all that it can, and then none."""
        by_cards_paid = {
            len(plans.spread(self.view, play).paid): draft
            for draft in drafts[bought + 1 :]
            if not obstacle_to(self.view, play := self.play_of(draft))
        }
        if not (by_cards_paid or bought):
            return []
        edit = partial(Edit, next(iter(by_cards_paid.values()), drafts[0]))
        label = f"✓ {name} − {bought}" if bought else f"Buy off {name}"
        tip = "Your lowest cards pay 1 Pip for each RT, and 5 for each GRT."
        return [Action(label, edit, tip=tip, is_on=bool(bought))]

    def taking_back(self, draft: Draft) -> tuple[Action, ...]:
        clear = partial(Edit, Draft(for_cards=draft.for_cards))
        return (Action("Take back", clear, "B"),) if draft.cards else ()
