"""A skill check: its Target Number, who is asked for cards, and what comes of it."""

from dataclasses import replace

from engines.core.decision import Decision
from engines.core.phrases import slug
from engines.games.wildcard.content.encounter import USUAL_TARGET, Challenge
from engines.games.wildcard.content.vocabulary import Aim, Emotion
from engines.games.wildcard.rules import effects, events, hands, turns
from engines.games.wildcard.rules.arithmetic import discard_cost, target_number
from engines.games.wildcard.rules.board import Board, Check, Combatant, Gift, Progress
from engines.games.wildcard.rules.events import Log
from engines.games.wildcard.rules.moves import Attempt, Question
from engines.games.wildcard.rules.state import HAND, State


def suits(challenge: Challenge, emotion: Emotion, skill: str) -> tuple[bool, bool]:
    """Whether the emotion does, and whether the skill does."""
    return (
        not challenge.emotions or emotion in challenge.emotions,
        not challenge.skills or skill in map(slug, challenge.skills),
    )


def opened(board: Board, attempt: Attempt) -> Check:
    """Only a person as Dealer is asked for a Target Number, and only where none was prepared."""
    setting, target = board.setting, None
    if attempt.challenge is not None:
        challenge = setting.challenges[attempt.challenge]
        target = target_number(challenge.target, *suits(challenge, attempt.emotion, attempt.skill))
    elif setting.seating[setting.dealer].ai:
        target = USUAL_TARGET
    who, bonus = board.actor, board[board.actor].bonus
    return Check(
        who, attempt.emotion, attempt.skill, attempt.challenge, attempt.goal, target, bonus=bonus
    )


def yet_to_give(board: Board, check: Check) -> list[Combatant]:
    """The checker, and then each friend in order."""
    checker, done = board[check.who], [gift.who for gift in check.gifts]
    friends = [each for each in board.friends_of(checker) if each is not checker]
    return [each for each in (checker, *friends) if each.id not in done]


def next_question(state: State, check: Check) -> Decision | None:
    """Nobody is asked once the sizes of the hands, which all can see, have settled the check."""
    board = state.board
    if not board[check.who].is_standing or check.is_met:
        return None
    if check.target is None:
        return Decision(board.setting.dealer, Question.TARGET, check.who)
    held = [(each, len(state.cards[HAND + each.id])) for each in yet_to_give(board, check)]
    most = sum(count * (2 if each.id == check.who else 1) for each, count in held)
    if check.points + most < check.target:
        return None
    giver = next(each for each, count in held if count)
    question = Question.DISCARD if giver.id == check.who else Question.HELP
    return Decision(giver.seat, question, giver.id, needs_secrets=True)


def give(state: State, check: Check, faces: tuple[str, ...], log: Log) -> None:
    giver = state.board.asked
    points = sum(check.worth(giver.deck.printed[face], giver.id) for face in faces)
    gift = Gift(giver.id, hands.discard(state, giver.id, faces), points)
    state.board.check = replace(check, gifts=(*check.gifts, gift))
    log.append(events.Gave(gift, giver.id != check.who))


def settle(state: State, check: Check, log: Log) -> None:
    board, checker = state.board, state.board[check.who]
    board.check, checker.bonus = None, 0
    log.append(events.Checked(check))
    if check.is_called:
        for gift in check.gifts:
            hands.draw_up(state, board[gift.who], log)
        return
    if (index := check.challenge) is not None:
        board.waits = 0
        if check.is_met or not board.in_initiative:
            result = Progress.MET if check.is_met else Progress.FAILED
            board.progress = (*board.progress[:index], result, *board.progress[index + 1 :])
        if check.is_met:
            _reward(state, check, board.setting.challenges[index], log)
    own = sum(gift.cards.size for gift in check.gifts if gift.who == check.who)
    turns.end_action(state, checker, discard_cost(own), log)
    for gift in check.gifts:
        hands.check_fall(state, board[gift.who], log)
    turns.finish(state, log)


def _reward(state: State, check: Check, challenge: Challenge, log: Log) -> None:
    board, checker = state.board, state.board[check.who]
    for effect in challenge.reward:
        is_hostile = effect.kind.aim is Aim.FOE
        for each in board.foes_of(checker) if is_hostile else board.friends_of(checker):
            effects.befall(state, checker, each, effect.kind, effect.amount, check.emotion, log)
