"""A character's turn. A drag lays out a plan, and the main button carries it out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

from desktop.games.valoria.prompts.proposals import (
    cost_of,
    gist_of,
    invitation_of,
    label_of,
    sentence_of,
)
from desktop.games.valoria.prompts.turn_plans import (
    action_of,
    best_attack,
    obstacle_to_card,
    reach_of,
    source_of,
    with_approach,
)
from desktop.games.valoria.prompts.waiting import Waiting
from desktop.games.valoria.table.card_pieces import card_keys
from desktop.games.valoria.table.display_state import DisplayState, PlanSummary
from desktop.games.valoria.table.draft import Draft, TurnPlan
from desktop.games.valoria.table.keys import space_of
from desktop.games.valoria.table.readouts import readout_of, tag_of
from desktop.table.frame import Interaction, Prompt, Readout
from desktop.table.intents import SUGGEST, Action, Commit, Edit, Intent, Refusal
from desktop.table.keys import PieceKey, plate_key, token_key
from desktop.table.presenter import DropResult
from engines.core.errors import IllegalMove
from engines.games.valoria.ai.adept_values import Planner
from engines.games.valoria.ai.advice import advice_on
from engines.games.valoria.content.abilities import Power
from engines.games.valoria.content.vocabulary import Skill, Stance
from engines.games.valoria.rules import moves
from engines.games.valoria.rules.dice_pools import speed
from engines.games.valoria.rules.legality import obstacle_to
from engines.games.valoria.rules.moves import Move, Plain
from engines.games.valoria.rules.preview import after_walking, declaring, preview_roll
from engines.games.valoria.rules.rolling import Rolling
from engines.games.valoria.rules.state import View

_DECLARED = (Power.SURGE, Power.CERTAINTY, Power.DIVINE_FAVOUR)
_ROLLED_ON_A_TURN = (None, Stance.ATTACK, Skill.MELEE, Skill.RANGED, Skill.MAGIC, Skill.MEDICINE)


class Acting(Waiting):
    def open(self, previous: Draft) -> Draft:
        """A suggested walk names the action that follows it, which is then laid out."""
        actor, plan = self.decider, previous.proposal
        has_arrived = plan and previous.selected == actor.id and plan.space == actor.space
        if previous.is_advised and has_arrived and self.board.has_moved:
            action = Planner(self.view).plans()[0].action
            return replace(self.draft_for(action) or previous, is_advised=False)
        return Draft(actor.id)

    def draft_for(self, move: Move) -> Draft | None:
        if move is Plain.FLEE or move is Plain.YIELD:
            return None
        using = move.using if isinstance(move, Rolling) else ()
        return Draft(self.decider.id, TurnPlan(move), using, is_advised=True)

    @cached_property
    def unusable(self) -> dict[PieceKey, IllegalMove]:
        keys = card_keys(self.view, self.decider)
        return {key: obstacle for key in keys if (obstacle := obstacle_to_card(self.view, key))}

    def display_state(self, draft: Draft) -> DisplayState:
        actor, plan = self.decider, draft.proposal or TurnPlan(Plain.END)
        action, is_live = plan.action, draft.selected == actor.id
        display = DisplayState(
            self.view,
            draft.selected,
            is_live,
            unusable={key: str(why) for key, why in self.unusable.items()} if is_live else {},
            chosen=source_of(self.view, action),
            reach=reach_of(self.view, draft.proposal),
            plan=self._summary(draft, plan) if draft.proposal else None,
        )
        if not self.board.is_fight:
            return display
        if isinstance(action, moves.Aimed):
            display = replace(display, aim=(actor.id, action.target))
        if shove := self._pending_push(draft):
            who, to = self.board[shove.target], shove.to
            most = self.board.setting.spells.castings[shove.card].spell.move
        elif self.board.is_fight and not self.board.has_moved:
            who, most = actor, speed(self.board, actor)
            to = plan.space
        else:
            return replace(display, interactions={token_key(actor.id): Interaction.AIM})
        return replace(
            display,
            interactions={token_key(who.id): Interaction.DRAG},
            lit=range(who.space - most, who.space + most + 1),
            ghost=(who.id, to) if to else None,
        )

    def prompt(self, draft: Draft) -> Prompt:
        plan, name = draft.proposal, self.decider.name
        extras = [self.button(label_of(self.view, Plain.END), Plain.END, "X")]
        main, text = SUGGEST, invitation_of(self.view)
        if plan:
            main = Action(label_of(self.view, plan.action), partial(self._send, draft, plan))
            text = sentence_of(self.view, plan)
            extras.append(self.clear())
        elif self.board.is_fight and not self.board.has_acted:
            extras.append(self.button("Defend", Plain.DEFEND, "D"))
        if draft.selected != self.decider.id:
            text = f"These are another’s cards. Click {name} to go back."
        abilities = [
            each
            for each in self.decider.fresh_abilities
            if each.power in _DECLARED and each.subject in _ROLLED_ON_A_TURN
        ]
        return Prompt(
            self.title(f"{name}’s turn"),
            text,
            main,
            tuple(extras),
            () if self.board.has_acted else self.chips(draft, abilities),
        )

    def readout(self, draft: Draft) -> Readout | None:
        odds = self._drop_result(draft, draft.proposal).readout if draft.proposal else None
        return odds or super().readout(draft)

    def drop(self, draft: Draft, source: PieceKey, target: PieceKey) -> DropResult | None:
        who = target.combatant
        space = self.board[who].space if who else space_of(target)
        if source.combatant:
            return self._drop_token(draft, who, space, is_space=not who) if space else None
        if not who or (action := action_of(self.view, source, self.board[who])) is None:
            return None
        laid = draft.proposal
        via = laid.space if laid and isinstance(laid.action, moves.Walk) else None
        return self._drop_result(draft, with_approach(self.view, action, via))

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        who = key.combatant
        if key in self.unusable:
            return Refusal.of(self.unusable[key])
        if who and self._pending_push(draft):
            return None
        if who and (attack := best_attack(self.view, who)):
            return self._lay_out(draft, attack)
        return super().press(draft, key)

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        if who := key.combatant:
            found = []
            if attack := best_attack(self.view, who):
                found.append(
                    Action(f"Attack {self.board[who].name}", partial(self._lay_out, draft, attack))
                )
            return [
                *found,
                *super().actions(draft, key),
                *(self._retreats() if who == self.decider.id else ()),
            ]
        if draft.selected != self.decider.id:
            return []
        aimed = getattr(draft.proposal and draft.proposal.action, "target", "")
        found = []
        for each in sorted(self.board.fighters.values(), key=lambda each: each.id != aimed):
            if (drop_result := self.drop(draft, key, plate_key(each.id))) and drop_result.is_legal:
                found.append(drop_result.as_action(f"{each.name}: {drop_result.tag}"))
        return found

    def _retreats(self) -> list[Action]:
        ways = {"Flee the fight": Plain.FLEE, "Yield": Plain.YIELD} if self.board.is_fight else {}
        return [self.button(f"{label}, with the whole side", move) for label, move in ways.items()]

    def _drop_token(self, draft: Draft, who: str, space: int, *, is_space: bool) -> DropResult:
        if (shove := self._pending_push(draft)) and draft.proposal:
            drop_result = self._drop_result(
                draft, draft.proposal._replace(action=replace(shove, to=space))
            )
        elif who and (attack := best_attack(self.view, who)):
            return self._drop_result(draft, attack)
        else:
            drop_result = self._drop_result(draft, TurnPlan(moves.Walk(space)))
        return replace(drop_result, is_advertised=is_space)

    def _pending_push(self, draft: Draft) -> moves.Cast | None:
        """A spell that waits to be told where it moves its target."""
        action = draft.proposal and draft.proposal.action
        return action if isinstance(action, moves.Cast) and action.to else None

    def _resolved(self, draft: Draft, plan: TurnPlan) -> tuple[View, Move]:
        view, action = after_walking(self.view, plan.via), plan.action
        if isinstance(action, Rolling):
            action = declaring(view.board, action, draft.using)
        return view, action

    def _lay_out(self, draft: Draft, plan: TurnPlan) -> Edit:
        return Edit(Draft(self.decider.id, plan, draft.using))

    def _summary(self, draft: Draft, plan: TurnPlan) -> PlanSummary:
        result = self._drop_result(draft, plan)
        # Where no dice are rolled, what matters is who can strike back.
        working = result.detail or advice_on(after_walking(self.view, plan.space), Plain.END).reason
        return PlanSummary(result.tag, working, cost_of(self.view, plan))

    def _send(self, draft: Draft, plan: TurnPlan) -> Intent:
        view, action = self._resolved(draft, plan)
        if obstacle := obstacle_to(view, action):
            return Refusal.of(obstacle)
        walk = () if plan.via is None else (moves.Walk(plan.via),)
        return Commit(tuple((self.decider.seat, move) for move in (*walk, action)))

    def _drop_result(self, draft: Draft, plan: TurnPlan) -> DropResult:
        intent, (view, action) = self._send(draft, plan), self._resolved(draft, plan)
        first = f"Move {abs(plan.via - self.decider.space)} first · " if plan.via else ""
        if isinstance(intent, Refusal):
            return DropResult(intent)
        intent = self._lay_out(draft, plan)
        if not isinstance(action, Rolling):
            return DropResult(intent, first + gist_of(self.view, action))
        shown = view.board, preview_roll(view.board, action), self.context.shows_odds
        tag, working = tag_of(*shown)
        return DropResult(intent, tag, first + working, readout_of(*shown))
