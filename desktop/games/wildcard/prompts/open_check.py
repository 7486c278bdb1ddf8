"""Opening a skill check on one's turn: its goal, its emotion and skill, and one's own cards."""

from dataclasses import replace
from functools import partial

from desktop.games.wildcard.prompts.give_cards import Laying
from desktop.games.wildcard.table.draft import Draft
from desktop.table.choosing import handles_for
from desktop.table.frame import Prompt
from desktop.table.intents import Action, Edit, Intent, Refusal
from desktop.table.presenter import DropResult
from engines.core.cards import Handle
from engines.games.wildcard.ai.skill_checks import approaches, needed_cards
from engines.games.wildcard.content.vocabulary import Emotion
from engines.games.wildcard.rules import checks
from engines.games.wildcard.rules.board import Check
from engines.games.wildcard.rules.legality import obstacle_to
from engines.games.wildcard.rules.moves import Attempt, Discard, Move
from engines.games.wildcard.text.wording import fall_warning, goal_text


class Attempting(Laying):
    def check_of(self, draft: Draft) -> Check | None:
        return checks.opened(self.board, draft.move) if isinstance(draft.move, Attempt) else None

    def attempt(self, challenge: int | None) -> Intent:
        """By the most promising approach."""
        _, best = approaches(self.view, challenge)[0]
        obstacle = obstacle_to(self.view, best)
        return Refusal.of(obstacle) if obstacle else Edit(self.stated(best))

    def stated(self, attempt: Attempt) -> Draft:
        """With the cards that it needs already on the tray."""
        cards = needed_cards(self.view, checks.opened(self.board, attempt), self.board.asked)
        return Draft(self.moment, self.who, attempt, handles_for(cards, self.held))

    def attempt_with(self, draft: Draft, card: Handle, challenge: int) -> DropResult:
        """By the approach in hand, or else the most promising for which this card counts."""
        if (check := self.check_of(draft)) and check.challenge == challenge:
            return self.give(draft, check, card)
        for _, attempt in approaches(self.view, challenge):
            if obstacle := obstacle_to(self.view, attempt):
                return DropResult(Refusal.of(obstacle))
            opened = Draft(self.moment, self.who, attempt)
            if (
                drop_result := self.give(opened, checks.opened(self.board, attempt), card)
            ).is_legal:
                break
        return drop_result

    def attempt_prompt(self, draft: Draft, attempt: Attempt, clear: Action) -> Prompt:
        setting, check = self.board.setting, checks.opened(self.board, attempt)
        answers: list[Move] = [attempt]
        if check.target is not None and self.view.hand(self.who):
            answers.append(Discard(self.faces(draft)))
        skills = sorted({way.skill for _, way in approaches(self.view, attempt.challenge)})
        ways = [(each.title(), replace(attempt, emotion=each)) for each in Emotion]
        ways += [(setting.skills[each], replace(attempt, skill=each)) for each in skills]
        is_own = attempt.challenge is None
        risk, name = self.risk_of(check, draft), self.board.asked.name
        warning = fall_warning(name, risk, shows_odds=self.context.shows_odds)
        return Prompt(
            "A goal of your own" if is_own else goal_text(setting, check),
            ("Say the goal aloud. " if is_own else "")
            + (warning or "State an emotion and a skill."),
            Action("Make the check", partial(self.commit, *answers)),
            (clear,),
            tuple(
                Action(name, partial(self._restate, way), is_on=way == attempt)
                for name, way in ways
            ),
        )

    def _restate(self, attempt: Attempt) -> Edit:
        return Edit(self.stated(attempt))
