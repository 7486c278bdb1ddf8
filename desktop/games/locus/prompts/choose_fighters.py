"""Choosing who fights: the attacker in Enforcement, and then the defender."""

from collections.abc import Sequence
from dataclasses import replace

from desktop.games.locus.prompts.playing import Playing
from desktop.games.locus.prompts.proposals import proposed_attack, wanted_allies
from desktop.games.locus.table.display_state import DisplayState, Tag
from desktop.games.locus.table.draft import Draft
from desktop.games.locus.table.keys import ARENA, mat_key
from desktop.games.locus.table.readouts import chance_to_win, combat_preview
from desktop.table.choosing import toggled
from desktop.table.frame import Interaction, Prompt, Readout
from desktop.table.intents import SUGGEST, Action, Edit, Intent, Refusal
from desktop.table.keys import HAND, PieceKey
from desktop.table.presenter import DropResult
from engines.core.phrases import counted
from engines.games.locus.ai import adept_combat
from engines.games.locus.ai.legal_actions import with_allies
from engines.games.locus.content.cards import Kind
from engines.games.locus.rules import stats
from engines.games.locus.rules.board import Permanent
from engines.games.locus.rules.legality import combat_of, obstacle_to, ready_allies
from engines.games.locus.rules.moves import Attack, Defend, End


class ChoosingFighters(Playing):
    """The table proposes a fighter and its allies, and gestures amend them."""

    def propose(self, draft: Draft) -> Attack | Defend:
        raise NotImplementedError

    def lineup(self, draft: Draft) -> Attack | Defend:
        return draft.answer if isinstance(draft.answer, Attack | Defend) else self.propose(draft)

    def display_state(self, draft: Draft) -> DisplayState:
        display, lineup = super().display_state(draft), self.lineup(draft)
        for ally in ready_allies(self.player):
            display.let_click(ally.handle, Interaction.DRAG)
        for character in self.player.characters:
            display.let_click(character.handle, Interaction.AIM)
        display.tags |= dict.fromkeys(lineup.allies, Tag.ASSIGNED)
        attacker, defender = combat_of(self.board, lineup).fighters
        display.aims.append((attacker.character, defender.character))
        return display

    def readout(self, draft: Draft) -> Readout | None:
        return combat_preview(self.board, self.lineup(draft), shows_odds=self.context.shows_odds)

    def drop(self, draft: Draft, source: PieceKey, target: PieceKey) -> DropResult | None:
        own, lineup = self.permanent(source), self.lineup(draft)
        if own is None:
            return super().drop(draft, source, target)
        if own.kind is not Kind.ALLY or target == HAND:
            return None
        place = self.permanent(target)
        is_to_fight = target == ARENA or (place is not None and place.kind is Kind.CHARACTER)
        if is_to_fight == (own.handle in lineup.allies):
            return None
        drop_result = self.weigh(
            draft, self._amended(draft, own), "Assign" if is_to_fight else "Stand down"
        )
        return replace(drop_result, is_advertised=target in (ARENA, mat_key(own.owner)))

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        if (permanent := self.permanent(key)) and (lineup := self._amended(draft, permanent)):
            return self.weigh(draft, lineup, "").intent
        return super().press(draft, key)

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        actions = [*super().actions(draft, key)]
        if (permanent := self.permanent(key)) and (lineup := self._amended(draft, permanent)):
            is_own = permanent.owner == self.player.index
            label = "Fights in this combat" if is_own else "Is the one to attack"
            now = self.lineup(draft)
            is_on = permanent.handle in now.allies or lineup == now
            actions.insert(
                0, Action(label, lambda: self.weigh(draft, lineup, "").intent, is_on=is_on)
            )
        return actions

    def weigh(self, draft: Draft, lineup: Attack | Defend | None, words: str) -> DropResult:
        """What it would be to make this the draft's answer, with the odds that it would have."""
        lineup, shows_odds = lineup or self.lineup(draft), self.context.shows_odds
        if obstacle := obstacle_to(self.view, lineup):
            return DropResult(Refusal.of(obstacle))
        is_picked = draft.is_hand_picked or lineup.allies != self.lineup(draft).allies
        chance = chance_to_win(adept_combat.expected_odds(self.board, lineup), lineup)
        return DropResult(
            Edit(replace(draft, answer=lineup, laid_out=lineup, is_hand_picked=is_picked)),
            words,
            f"{chance} to win" if shows_odds else "",
            combat_preview(self.board, lineup, shows_odds=shows_odds),
        )

    def _amended(self, draft: Draft, chosen: Permanent) -> Attack | Defend | None:
        lineup = self.lineup(draft)
        if chosen.owner != self.player.index:
            is_target = isinstance(lineup, Attack) and chosen.kind is Kind.CHARACTER
            return (
                with_allies(
                    self.board,
                    Attack(chosen.handle, lineup.character),
                    wanted_allies(self.board, draft),
                )
                if is_target
                else None
            )
        if chosen.kind is Kind.CHARACTER:
            return with_allies(
                self.board,
                replace(lineup, character=chosen.handle),
                wanted_allies(self.board, draft),
            )
        if chosen.kind is not Kind.ALLY:
            return None
        combat = combat_of(self.board, lineup)
        most = stats.personality(self.board, self.board[lineup.character], combat)
        return replace(lineup, allies=toggled(lineup.allies, chosen.handle, most))


class Enforcing(ChoosingFighters):
    def propose(self, draft: Draft) -> Attack | Defend:
        return proposed_attack(self.board, draft)

    def display_state(self, draft: Draft) -> DisplayState:
        display = super().display_state(draft)
        foes = [each for foe in self.board.foes_of(self.player.index) for each in foe.characters]
        for character in foes if len(foes) > 1 else ():
            display.let_click(character.handle)
        display.notice = "Drag cards out of your hand to play them. Attack when you are done."
        return display

    def prompt(self, draft: Draft) -> Prompt:
        attack = self.lineup(draft)
        target = self.board[combat_of(self.board, attack).fighters[1].character]
        company = (
            f"with {counted(len(attack.allies), 'ally', 'allies')}" if attack.allies else "alone"
        )
        attacker = self.board[attack.character]
        text = f"{self.name_of(attacker)} would attack {self.name_of(target)} {company}."
        if ready_allies(self.player):
            text += " Click an ally to change who fights."
        title = self.title("play cards, then attack")
        if self._is_rash(draft):
            text = f"An attack is not worth its risk. {text}"
        ending, attacking = self.ending_turn(draft), self.button("Attack", attack, "A")
        mains: dict[type, Action] = {End: ending, Attack: attacking}
        main = mains.get(type(draft.laid_out), SUGGEST)
        return Prompt(title, text, main, (ending, attacking))

    def _is_rash(self, draft: Draft) -> bool:
        """Whether the adept would hold back. Whoever picks the fighters means to fight."""
        if draft.is_hand_picked or not (self.context.shows_odds and self.context.gives_advice):
            return False
        gain, best = adept_combat.best_attacks(self.board)[0]
        return draft.answer == best and not adept_combat.is_worth_attacking(self.board, gain)

    def drop(self, draft: Draft, source: PieceKey, target: PieceKey) -> DropResult | None:
        own, foe = self.permanent(source), self.permanent(target)
        if own and foe and own.kind is Kind.CHARACTER:
            if foe.owner == own.owner or foe.kind is not Kind.CHARACTER:
                return None
            attack = with_allies(
                self.board, Attack(foe.handle, own.handle), wanted_allies(self.board, draft)
            )
            drop_result = self.weigh(draft, attack, f"Attack {self.name_of(foe)}")
            return replace(drop_result, intent=self.commit(attack))
        return super().drop(draft, source, target)


class Defending(ChoosingFighters):
    def propose(self, draft: Draft) -> Defend:
        if self.board.combat is None:
            raise RuntimeError("Nobody defends without an attack.")
        defence = Defend(self.board.combat.fighters[1].character)
        return with_allies(
            self.board, defence, adept_combat.fighting_order(self.board, self.player)
        )

    def display_state(self, draft: Draft) -> DisplayState:
        display = super().display_state(draft)
        for character in self.player.characters:
            display.let_click(character.handle)
        display.notice = "Assigned allies can add to a roll, and may die in your character’s place."
        return display

    def prompt(self, draft: Draft) -> Prompt:
        defence = self.lineup(draft)
        attacker = self.board[combat_of(self.board, defence).fighters[0].character]
        text = f"{self.name_of(attacker)} attacks. Click an ally to change who fights."
        if len(self.player.characters) > 1:
            text += " Any of your characters may meet the attack."
        return Prompt(self.title("defend"), text, self.button("Defend", defence))
