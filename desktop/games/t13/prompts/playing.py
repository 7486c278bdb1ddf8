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
from desktop.table.intents import Action, Edit, Intent, Refusal
from desktop.table.keys import FELT, PieceKey
from desktop.table.presenter import DropResult
from engines.core.cards import Handle
from engines.core.phrases import counted
from engines.core.preview import Calculation
from engines.games.t13.content.rule_links import Rule
from engines.games.t13.rules import plans
from engines.games.t13.rules.legality import is_defending, obstacle_to
from engines.games.t13.rules.moves import Move, Plain, Play, Purpose, Use
from engines.games.t13.rules.names import recovery_cost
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
        return readout_of(play.purpose, self._calculation(play))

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
        found = self._calculation(play)
        return DropResult(Edit(draft), found.title, found.formula, readout_of(play.purpose, found))

    def _calculation(self, play: Play) -> Calculation:
        """An attack's own wounds promise nothing, since its target has yet to answer."""
        found = calculate(self.view, play)
        if play.purpose is Purpose.ATTACK:
            return replace(found, title=f"If nothing stops it: {found.title}")
        return found

    def cost_of(self, draft: Draft) -> str:
        """Of the Annex that is in use or laid out, less whatever the draft buys off."""
        annex = draft.advised.annex if isinstance(draft.advised, Use) else self.board.annex_in_use
        if annex is None:
            return "It costs no turn." if is_defending(self.board) else "It uses this turn only."
        rt, grt = plans.recovery(self.me, annex)
        return recovery_cost(self.me.sheet.annexes[annex].name, rt - draft.rt, grt - draft.grt)

    def passing(self, label: str) -> tuple[Action, ...]:
        button = self.button(label, Plain.PASS, "X")
        return (button,) if button.is_ready else ()

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        if key in self.pool:
            labels = {POOL: "Take back"} | {at: p.label for at, p in self.places(draft).items()}
            return self.drops(draft, key, labels)
        return [
            Action(f"Use {annex.name}", partial(self._lay_out, Use(at, draft.for_cards)))
            for at, annex in enumerate(self.me.sheet.annexes)
            if key == annex_key(self.me.id, at) and not self.board.action
        ]

    def _lay_out(self, use: Use) -> Intent:
        obstacle = obstacle_to(self.view, use)
        return (
            Refusal.of(obstacle) if obstacle else Edit(Draft(for_cards=use.for_cards, advised=use))
        )

    def buying(self, draft: Draft) -> tuple[Action, ...]:
        if (annex := self.board.annex_in_use) is None or not draft.cards:
            return ()
        rt, grt = plans.recovery(self.me, annex)
        return (
            *self._offer("rest", draft.rt, [replace(draft, rt=n) for n in range(rt + 1)]),
            *self._offer("lost turns", draft.grt, [replace(draft, grt=n) for n in range(grt + 1)]),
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
        label = f"✓ {name.capitalize()} − {bought}" if bought else f"Buy off {name}"
        tip = "Your lowest cards pay 1 Pip a Phase of rest (RT), and 5 a lost turn (GRT)."
        return [Action(label, edit, tip=tip, is_on=bool(bought))]
