"""After the blows: allies deflect damage, and claim what a dead character dropped."""

from collections.abc import Sequence

from desktop.games.locus.prompts.waiting import Waiting
from desktop.games.locus.table.display_state import DisplayState, Tag
from desktop.games.locus.table.draft import Draft
from desktop.table.choosing import toggled
from desktop.table.frame import Interaction, Prompt
from desktop.table.intents import SUGGEST, Action, Intent
from desktop.table.keys import PieceKey
from desktop.table.presenter import DropResult
from engines.core.phrases import counted
from engines.games.locus.ai.adept import best_claim
from engines.games.locus.content.cards import Kind
from engines.games.locus.rules.board import Combatant
from engines.games.locus.rules.legality import able_to_deflect, dying, possible_claims
from engines.games.locus.rules.moves import Claim, Deflect


class Deflecting(Waiting):
    @property
    def fighter(self) -> Combatant:
        fighters = self.board.combat.fighters if self.board.combat else ()
        return next(each for each in fighters if each.player == self.player.index)

    def propose(self, draft: Draft) -> Deflect:
        return Deflect()

    def display_state(self, draft: Draft) -> DisplayState:
        display = super().display_state(draft)
        for ally in able_to_deflect(self.board, self.fighter):
            display.let_click(ally.handle)
        display.tags |= dict.fromkeys(self._chosen(draft).allies, Tag.DIES)
        return display

    def prompt(self, draft: Draft) -> Prompt:
        deflection, character = self._chosen(draft), self.board[self.fighter.character]
        damage = self.fighter.damage - len(deflection.allies)
        left = character.health - damage
        fate = f"have {left} health left" if left > 0 else "die"
        lost = counted(len(deflection.allies), "ally", "allies")
        label = f"Lose {lost}" if deflection.allies else "Take it"
        return Prompt(
            self.title(f"{self.fighter.damage} damage is coming"),
            f"{self.name_of(character)} would take {damage} and {fate}. "
            "Click an assigned ally to have it die in place of a point.",
            self.button(label, deflection) if draft.laid_out else SUGGEST,
            (self.button("Take it all", Deflect(), "X"),),
        )

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        if (ally := self.permanent(key)) is None:
            return super().press(draft, key)
        allies = toggled(self._chosen(draft).allies, ally.handle, self.fighter.damage)
        return self.answering(draft, Deflect(allies))

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        ally = self.permanent(key)
        if ally not in able_to_deflect(self.board, self.fighter) or ally is None:
            return ()
        intent = self.press(draft, key)
        is_on = ally.handle in self._chosen(draft).allies
        return [Action("Dies to deflect a point", lambda: intent, is_on=is_on)] if intent else ()

    def _chosen(self, draft: Draft) -> Deflect:
        return draft.answer if isinstance(draft.answer, Deflect) else Deflect()


class Claiming(Waiting):
    def propose(self, draft: Draft) -> Claim:
        return best_claim(self.board, self.player)

    def display_state(self, draft: Draft) -> DisplayState:
        display = super().display_state(draft)
        display.holders = dict(self._chosen(draft).pairs)
        for equipment, _ in possible_claims(self.board, self.player):
            display.interactions[equipment] = Interaction.DRAG
        if dead := dying(self.player):
            display.dim.add(dead.handle)
        return display

    def prompt(self, draft: Draft) -> Prompt:
        claim, dead = self._chosen(draft), dying(self.player)
        taken = [
            f"{self.name_of(self.board[ally])} takes {self.name_of(self.board[equipment])}."
            for equipment, ally in claim.pairs
        ]
        return Prompt(
            self.title(f"{self.name_of(dead) if dead else 'your character'} has fallen"),
            " ".join([*taken, "Drag equipment to an ally to claim it. The rest is discarded."]),
            self.button("Claim" if claim.pairs else "Let it go", claim),
        )

    def drop(self, draft: Draft, source: PieceKey, target: PieceKey) -> DropResult | None:
        equipment, heir = self.permanent(source), self.permanent(target)
        if equipment is None or heir is None or heir.owner != equipment.owner:
            return None
        pairs = self._chosen(draft).pairs
        kept = tuple(pair for pair in pairs if not {equipment.handle, heir.handle} & {*pair})
        if heir.kind is Kind.ALLY:
            claim = Claim((*kept, (equipment.handle, heir.handle)))
            return DropResult(self.answering(draft, claim), f"{self.name_of(heir)} claims it")
        if heir.handle == equipment.holder and kept != pairs:
            return DropResult(self.answering(draft, Claim(kept)), "Let it go")
        return None

    def _chosen(self, draft: Draft) -> Claim:
        return draft.answer if isinstance(draft.answer, Claim) else self.propose(draft)
