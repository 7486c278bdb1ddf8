"""Giving things up: cards over the limit, the price of wounds, and time between Ordeals."""

from collections.abc import Sequence

from desktop.games.t13.prompts.waiting import Waiting
from desktop.games.t13.table.combatant_pieces import stacks
from desktop.games.t13.table.display_state import DisplayState
from desktop.games.t13.table.draft import Draft
from desktop.games.t13.table.keys import annex_key, wound_key
from desktop.table.choosing import handles_for, toggled
from desktop.table.frame import Interaction, Prompt
from desktop.table.intents import SUGGEST, Action, Edit, Intent
from desktop.table.keys import DISCARDS, PieceKey
from desktop.table.presenter import DropResult
from engines.core.phrases import counted
from engines.games.t13.ai.adept import best_move
from engines.games.t13.ai.adept_values import keep_worth
from engines.games.t13.content.attack_types import CRIPPLE
from engines.games.t13.rules import injuries
from engines.games.t13.rules.legality import discards_owed
from engines.games.t13.rules.moves import Discard, Lock, Move, Plain, Use, Worsen
from engines.games.t13.rules.names import card_name, level_name, wound_name


class Discarding(Waiting):
    def open(self, previous: Draft) -> Draft:
        """The least useful cards, for the player to amend."""
        by_worth = sorted(self.faces, key=lambda handle: keep_worth(self.faces[handle]))
        return Draft(tuple(reversed(by_worth[: discards_owed(self.view)])))

    def draft_for(self, move: Move) -> Draft:
        if isinstance(move, Discard):
            return Draft(handles_for(move.faces, self.faces))
        return super().draft_for(move)

    def display_state(self, draft: Draft) -> DisplayState:
        display = super().display_state(draft)
        display.marked = draft.cards
        display.interactions |= dict.fromkeys(self.pool, Interaction.DRAG)
        display.clicks |= set(self.pool)
        display.drop_targets.add(DISCARDS)
        return display

    def prompt(self, draft: Draft) -> Prompt:
        why = (
            "As the Round ends, the pool shrinks to"
            if self.board.is_between_rounds
            else "The most that you may hold is"
        )
        return Prompt(
            self.title(f"discard {counted(discards_owed(self.view), 'card')}"),
            f"{why} {self.me.keep}. Click cards to change which go.",
            self.button("Discard", Discard(self.faces_of(draft.cards))),
        )

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        if card := self.pool.get(key):
            return Edit(Draft(toggled(draft.cards, card, discards_owed(self.view))))
        return super().press(draft, key)

    def drop(self, draft: Draft, source: PieceKey, target: PieceKey) -> DropResult | None:
        if (card := self.pool.get(source)) is None or target != DISCARDS:
            return None
        if (owed := discards_owed(self.view)) == 1:
            return DropResult(self.commit(Discard(self.faces_of([card]))), "Discard")
        others = [each for each in draft.cards if each != card]
        return DropResult(Edit(Draft((*others, card)[-owed:])), "Discard this one")

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        return self.drops(draft, key, {DISCARDS: "Discard"})


class Bleeding(Discarding):
    def _worsenings(self) -> dict[PieceKey, Action]:
        """Each stack is known by its first wound, which may be the Flesh wound in question."""
        me, actions = self.me, {}
        for at in injuries.worsenable(me):
            wound = me.wounds[at]
            label = f"Aggravate {wound_name(wound)} to {level_name(wound.level + 1)}"
            first = next(first for first, ats in stacks(me.wounds).items() if at in ats)
            actions[wound_key(me.id, first)] = self.button(label, Worsen(at))
        return actions

    def display_state(self, draft: Draft) -> DisplayState:
        display = super().display_state(draft)
        display.interactions |= dict.fromkeys(self._worsenings(), Interaction.CLICK)
        return display

    def prompt(self, draft: Draft) -> Prompt:
        title, worsenings = self.title("pay for a Flesh wound"), list(self._worsenings().values())
        if not self.faces:
            text = "With no card to discard, click a wound to aggravate."
            best = best_move(self.view)
            assert isinstance(best, Worsen)
            name = level_name(self.me.wounds[best.wound].level)
            return Prompt(title, text, self.button(f"Aggravate {name}", best))
        faces = self.faces_of(draft.cards)
        text = "Discard a card" + (
            ", or click a wound to make it a Class worse" if worsenings else ""
        )
        label = " ".join(["Discard", *map(card_name, faces)])
        return Prompt(title, f"{text}.", self.button(label, Discard(faces)))

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        action = self._worsenings().get(key)
        return [action] if action else super().actions(draft, key)


class _ChoosingAnAnnex(Waiting):
    def choice(self, annex: int) -> Action:
        raise NotImplementedError

    def display_state(self, draft: Draft) -> DisplayState:
        display = super().display_state(draft)
        keys = (annex_key(self.me.id, at) for at in range(len(self.me.rts)))
        display.interactions |= dict.fromkeys(keys, Interaction.CLICK)
        return display

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        return [
            self.choice(at) for at in range(len(self.me.rts)) if key == annex_key(self.me.id, at)
        ]


class Locking(_ChoosingAnAnnex):
    def choice(self, annex: int) -> Action:
        return self.button(f"Give up {self.me.sheet.annexes[annex].name}", Lock(annex))

    def prompt(self, draft: Draft) -> Prompt:
        owed, best = injuries.unplaced(self.me), best_move(self.view)
        assert owed and isinstance(best, Lock)
        if self.me.wounds[owed[0]].level == CRIPPLE:
            text = "A Cripple locks one until it is healed."
        else:
            text = "Every Proficiency slot is Maimed, so this Maim takes a modifier and a tier."
        return Prompt(
            self.title("give up an Annex"), f"{text} Click your choice.", self.choice(best.annex)
        )


class Resting(_ChoosingAnAnnex):
    def choice(self, annex: int) -> Action:
        return self.button(f"Roll {self.me.sheet.annexes[annex].name}", Use(annex))

    def display_state(self, draft: Draft) -> DisplayState:
        display = super().display_state(draft)
        display.tray_text = "A Flesh wound stops one roll, and a Distract costs one a Success Level"
        return display

    def prompt(self, draft: Draft) -> Prompt:
        tip = "One span of the Miasma’s duration: each Handicap from a wound grows by 1."
        done = "Next character" if len(self.board.order) > 1 else "End the interlude"
        return Prompt(
            self.title("pass the time"),
            "Click an Annex to roll it. The Referee gives and mends wounds with the gavel.",
            SUGGEST,
            (
                self.button(done, Plain.PASS, "X"),
                self.button("Let time pass", Plain.WAIT, "T", tip),
            ),
        )
