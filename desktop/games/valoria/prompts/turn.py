"""A character's turn. The main button proposes something, and any drag does something else."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from desktop.games.valoria.prompts.proposals import gist_of, label_of, obvious_errand, sentence_of
from desktop.games.valoria.prompts.turn_plans import (
    action_of,
    best_attack,
    source_of,
    with_approach,
)
from desktop.games.valoria.prompts.waiting import Stage
from desktop.games.valoria.table.display_state import Dressing
from desktop.games.valoria.table.draft import (
    Draft,
    Errand,
    owner_of,
    plate_key,
    space_of,
    token_key,
)
from desktop.games.valoria.table.readouts import readout_of, tag_of
from desktop.table.frame import Frame, Grip, Prompt, Readout, Size
from desktop.table.intents import Action, Commit, Edit, Intent, Look, Refusal
from desktop.table.presenter import Verdict
from engines.games.valoria.content.abilities import Power
from engines.games.valoria.content.vocabulary import Skill, Stance
from engines.games.valoria.rules import moves
from engines.games.valoria.rules.dice_pools import speed
from engines.games.valoria.rules.legality import obstacle_to
from engines.games.valoria.rules.moves import Move, Plain
from engines.games.valoria.rules.preview import after_walking, declaring, prospect_of
from engines.games.valoria.rules.rolling import Rolling
from engines.games.valoria.rules.state import View

_DECLARED = (Power.SURGE, Power.CERTAINTY, Power.DIVINE_FAVOUR)
_ROLLED_ON_A_TURN = (None, Stance.ATTACK, Skill.MELEE, Skill.RANGED, Skill.MAGIC, Skill.MEDICINE)


class Acting(Stage):
    def open(self) -> Draft:
        return Draft(self.decider.id, obvious_errand(self.view))

    def sketch(self, move: Move) -> Draft | None:
        if move is Plain.FLEE or move is Plain.YIELD:
            return None
        using = move.using if isinstance(move, Rolling) else ()
        return Draft(self.decider.id, Errand(move), using)

    def frame(self, draft: Draft, size: Size) -> Frame:
        frame = super().frame(draft, size)
        first = next((piece.key for piece in frame.pieces if piece.grip is Grip.CARRY), "")
        return replace(frame, first_stop=first)

    def dress(self, draft: Draft) -> Dressing:
        actor, (action, via) = self.decider, draft.proposal or Errand(Plain.END)
        is_live = draft.selected == actor.id and not self.board.has_acted
        dressing = Dressing(self.view, draft.selected, is_live, chosen=source_of(self.view, action))
        if isinstance(action, moves.Aimed):
            dressing = replace(dressing, aim=(actor.id, action.target))
        if shove := self._shove(draft):
            who, to = self.board[shove.target], shove.to
            most = self.board.setting.spells.castings[shove.card].spell.move
        elif self.board.is_fight and not self.board.has_moved:
            who, most = actor, speed(self.board, actor)
            to = action.to if isinstance(action, moves.Walk) else via
        else:
            return replace(dressing, grips={token_key(actor.id): Grip.AIM})
        return replace(
            dressing,
            grips={token_key(who.id): Grip.CARRY},
            lit=range(who.space - most, who.space + most + 1),
            ghost=(who.id, to) if to else None,
        )

    def prompt(self, draft: Draft) -> Prompt:
        errand, name = draft.proposal or Errand(Plain.END), self.decider.name
        extras = []
        if self._shove(draft):
            extras.append(Action("Cancel", partial(Edit, self.open()), "C"))
        elif errand.action is not Plain.END:
            if errand.action is not Plain.DEFEND and not obstacle_to(self.view, Plain.DEFEND):
                extras.append(self.button("Defend", Plain.DEFEND, "D"))
            extras.append(self.button("End turn", Plain.END, "E"))
        abilities = [
            each
            for each in self.decider.fresh_abilities
            if each.power in _DECLARED and each.subject in _ROLLED_ON_A_TURN
        ]
        return Prompt(
            self.title(f"{name}’s turn"),
            sentence_of(self.view, errand),
            Action(label_of(self.view, errand.action), partial(self._send, draft, errand)),
            tuple(extras),
            () if self.board.has_acted else self.chips(draft, abilities),
        )

    def readout(self, draft: Draft) -> Readout | None:
        return self._verdict(draft, draft.proposal).readout if draft.proposal else None

    def drop(self, draft: Draft, source: str, target: str) -> Verdict | None:
        who = owner_of(target)
        space = self.board[who].space if who else space_of(target)
        if owner_of(source):
            return self._drop_token(draft, who, space, is_space=not who) if space else None
        if not who or (action := action_of(self.view, source, self.board[who])) is None:
            return None
        errand = with_approach(self.view, action)
        verdict = self._verdict(draft, errand)
        if verdict.is_legal and isinstance(action, moves.Cast) and action.to:
            return replace(verdict, intent=Edit(replace(draft, proposal=errand)))
        return verdict

    def press(self, draft: Draft, key: str) -> Intent | None:
        who = owner_of(key)
        if who and self._shove(draft):
            return None
        if who and (attack := best_attack(self.view, who)):
            return Look(replace(draft, selected=self.decider.id, proposal=attack))
        return super().press(draft, key)

    def actions(self, draft: Draft, key: str) -> Sequence[Action]:
        if who := owner_of(key):
            found = []
            if attack := best_attack(self.view, who):
                found.append(
                    Action(f"Attack {self.board[who].name}", partial(self._send, draft, attack))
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
            if (verdict := self.drop(draft, key, plate_key(each.id))) and verdict.is_legal:
                found.append(Action(f"{each.name}: {verdict.tag}", partial(_intent_of, verdict)))
        return found

    def _retreats(self) -> list[Action]:
        ways = {"Flee the fight": Plain.FLEE, "Yield": Plain.YIELD} if self.board.is_fight else {}
        return [self.button(f"{label}, with the whole side", move) for label, move in ways.items()]

    def _drop_token(self, draft: Draft, who: str, space: int, *, is_space: bool) -> Verdict:
        if (shove := self._shove(draft)) and draft.proposal:
            verdict = self._verdict(draft, draft.proposal._replace(action=replace(shove, to=space)))
        elif who and (attack := best_attack(self.view, who)):
            return self._verdict(draft, attack)
        else:
            verdict = self._verdict(draft, Errand(moves.Walk(space)))
        return replace(verdict, is_advertised=is_space)

    def _shove(self, draft: Draft) -> moves.Cast | None:
        """A spell that waits to be told where it moves its target."""
        action = draft.proposal and draft.proposal.action
        return action if isinstance(action, moves.Cast) and action.to else None

    def _resolved(self, draft: Draft, errand: Errand) -> tuple[View, Move]:
        view, action = after_walking(self.view, errand.via), errand.action
        if isinstance(action, Rolling):
            action = declaring(view.board, action, draft.using)
        return view, action

    def _send(self, draft: Draft, errand: Errand) -> Intent:
        view, action = self._resolved(draft, errand)
        if obstacle := obstacle_to(view, action):
            return Refusal.of(obstacle)
        walk = () if errand.via is None else (moves.Walk(errand.via),)
        return Commit(tuple((self.decider.seat, move) for move in (*walk, action)))

    def _verdict(self, draft: Draft, errand: Errand) -> Verdict:
        intent, (view, action) = self._send(draft, errand), self._resolved(draft, errand)
        first = f"Move {abs(errand.via - self.decider.space)} first · " if errand.via else ""
        if isinstance(intent, Refusal):
            return Verdict(intent)
        if not isinstance(action, Rolling):
            return Verdict(intent, first + gist_of(self.view, action))
        shown = view.board, prospect_of(view.board, action), self.sitting.shows_odds
        tag, working = tag_of(*shown)
        return Verdict(intent, tag, first + working, readout_of(*shown))


def _intent_of(verdict: Verdict) -> Intent:
    return verdict.intent
