"""Who tries a check, and whether to use an ability that is on offer."""

from dataclasses import replace
from functools import cached_property

from desktop.games.valoria.art.captions import check_name
from desktop.games.valoria.prompts.waiting import Waiting
from desktop.games.valoria.table.display_state import DisplayState
from desktop.games.valoria.table.draft import Draft, TurnPlan
from desktop.games.valoria.table.keys import TASK
from desktop.games.valoria.table.readouts import readout_of, tag_of
from desktop.table.art import Pill
from desktop.table.choosing import addressed
from desktop.table.frame import Gauge, Interaction, Prompt, Readout
from desktop.table.intents import SUGGEST, ChangeView, Intent, Refusal
from desktop.table.keys import PieceKey, plate_key, token_key
from desktop.table.presenter import DropResult
from desktop.theme import colours
from engines.core.percentages import percent
from engines.core.phrases import counted
from engines.games.valoria.content.abilities import Ability
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.content.rule_links import Rule
from engines.games.valoria.rules.ability_offers import blow_of, offer
from engines.games.valoria.rules.board import Moment, Purpose, Roll
from engines.games.valoria.rules.damage import wounds_of
from engines.games.valoria.rules.legality import may_attempt
from engines.games.valoria.rules.moves import Attempt, Invoke, Move, Plain
from engines.games.valoria.rules.preview import (
    abilities_for,
    chance_to_turn,
    declaring,
    preview_roll,
    steps_of,
)


class Attempting(Waiting):
    @cached_property
    def chances(self) -> dict[str, float]:
        able = (each.id for each in may_attempt(self.board))
        return {who: preview_roll(self.board, Attempt(who)).odds.success for who in able}

    def open(self, previous: Draft) -> Draft:
        return Draft(max(self.chances, key=self.chances.__getitem__))

    def draft_for(self, move: Move) -> Draft | None:
        return Draft(move.who, using=move.using) if isinstance(move, Attempt) else None

    def display_state(self, draft: Draft) -> DisplayState:
        odds = {
            who: Pill(percent(chance), colours.GOLD, "dice-multiple")
            for who, chance in self.chances.items()
            if self.context.shows_odds
        }
        interactions = {
            key_for(who): Interaction.AIM
            for who in self.chances
            for key_for in (plate_key, token_key)
            if self._has_story_panel
        }
        return DisplayState(
            self.view, draft.selected, acting=draft.selected, marks=odds, interactions=interactions
        )

    def prompt(self, draft: Draft) -> Prompt:
        move, name = self._attempt(draft, draft.selected), self.board[draft.selected].name
        has_choice = len(self.chances) > 1
        task = f"{name} tries {check_name(self.board.tasks[0].check)}"
        return Prompt(
            addressed(self.seating, self.board[draft.selected].seat, task),
            "Click another hero, or drag one to the challenge." if has_choice else "",
            self.button("Roll", move),
            (
                self.button(
                    "Give up", Plain.PASS, "X", "It counts as a failure, but no critical one."
                ),
            ),
            self.chips(draft, abilities_for(self.board, move)),
        )

    def readout(self, draft: Draft) -> Readout:
        roll_preview = preview_roll(self.board, self._attempt(draft, draft.selected))
        return readout_of(self.board, roll_preview, self.context.shows_odds)

    def drop(self, draft: Draft, source: PieceKey, target: PieceKey) -> DropResult | None:
        if target != TASK or (who := source.combatant) not in self.chances:
            return None
        move = self._attempt(draft, who)
        shown = self.board, preview_roll(self.board, move), self.context.shows_odds
        return DropResult(self.commit(move), *tag_of(*shown), readout_of(*shown))

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        if not (who := key.combatant):
            return None
        refusal = self.commit(Attempt(who))
        return refusal if isinstance(refusal, Refusal) else ChangeView(replace(draft, selected=who))

    @property
    def _has_story_panel(self) -> bool:
        return not (self.board.is_fight and self.board.order)

    def _attempt(self, draft: Draft, who: str) -> Attempt:
        who = who if who in self.chances else next(iter(self.chances))
        return declaring(self.board, Attempt(who), draft.using)


class Reacting(Waiting):
    @cached_property
    def moment(self) -> tuple[Roll, list[Ability]]:
        roll = self.board.pending
        if roll is None or (found := offer(self.board, roll)) is None:
            raise RuntimeError("No ability is on offer.")
        return roll, found[1]

    def open(self, previous: Draft) -> Draft:
        return Draft(self.decider.id)

    def draft_for(self, move: Move) -> Draft | None:
        return Draft(self.decider.id, TurnPlan(move))

    def display_state(self, draft: Draft) -> DisplayState:
        roll, _ = self.moment
        return DisplayState(self.view, draft.selected, aim=(roll.who, roll.target), acting=roll.who)

    def prompt(self, draft: Draft) -> Prompt:
        _, (first, *others) = self.moment
        main = SUGGEST
        if draft.proposal:
            move = draft.proposal.action
            main = self.button("Save it" if move is Plain.PASS else "Use it", move)
        return Prompt(
            self.title(f"{self.decider.name} may use {first.name}"),
            f"{self._situation()} {first.effect}",
            main,
            (
                self.button("Save it", Plain.PASS, "X"),
                self.button("Use it", Invoke(key_of(first.name)), "U"),
            ),
            tuple(self.button(a.name, Invoke(key_of(a.name)), tip=a.effect) for a in others),
        )

    def readout(self, draft: Draft) -> Readout:
        roll, (ability, *_) = self.moment
        chance = chance_to_turn(self.board, roll, ability)
        gauges: tuple[Gauge, ...] = ()
        if self.context.shows_odds and roll.moment is not Moment.LANDING:
            gauges = (Gauge("It goes your way", chance, percent(chance), Rule.ABILITIES),)
        if roll.purpose is not Purpose.ATTACK:
            title = "needed" if roll.against > 1 else "success needed"
            return Readout("At stake", str(roll.against), title, "", (), ability.name, gauges)
        terms = blow_of(self.board, roll)
        title = f"damage to {self.board[roll.target].name}"
        steps = steps_of(terms, Rule.DAMAGE)
        return Readout("At stake", str(wounds_of(terms)), title, "", steps, ability.name, gauges)

    def _situation(self) -> str:
        roll, _ = self.moment
        who, target = self.board[roll.who].name, self.board[roll.target].name
        if roll.moment is Moment.READY:
            return f"{who} attacks with {counted(roll.pool, 'die', 'dice')}."
        if roll.purpose is not Purpose.ATTACK and roll.margin > 0:
            return f"{who} has passed."
        if roll.purpose is not Purpose.ATTACK:
            return f"{who} is {counted(1 - roll.margin, 'success', 'successes')} short."
        return f"{who} {'hits' if roll.margin > 0 else 'misses'} {target}."
