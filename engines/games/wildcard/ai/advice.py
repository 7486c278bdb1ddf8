"""A move in a player's words, with the reason for it, as a hint or a review gives it."""

from engines.core.evaluator import Advice
from engines.core.phrases import capitalised, counted, listed
from engines.games.wildcard.ai.adept_values import open_challenges, walk_to
from engines.games.wildcard.ai.skill_checks import margin
from engines.games.wildcard.content.encounter import USUAL_TARGET
from engines.games.wildcard.content.vocabulary import Side
from engines.games.wildcard.rules import checks, moves, turns
from engines.games.wildcard.rules.arithmetic import band_at
from engines.games.wildcard.rules.board import Board, Check, Progress
from engines.games.wildcard.rules.moves import Move, PlayPart
from engines.games.wildcard.rules.names import band_name, place_name
from engines.games.wildcard.rules.preview import Direct, change_of, preview_action
from engines.games.wildcard.rules.state import View
from engines.games.wildcard.text.wording import approach_text, fall_warning, goal_text


def advice_on(view: View, move: Move) -> Advice:
    board = view.board
    match move:
        case moves.Pass() if not board.in_initiative:
            return Advice("Wait", "Each challenge can be tried only once.")
        case moves.Play() | moves.Pass() | moves.PushThrough() | moves.Flee():
            return Advice(_title(board, move), _consequences(view, move))
        case moves.Attempt():
            check = checks.opened(board, move)
            target = check.target or USUAL_TARGET
            hope = target + margin(view, check, board.asked)
            reason = f"{approach_text(board.setting, check)} should make {hope:.0f} of {target}."
            return Advice(goal_text(board.setting, check), reason)
        case moves.Discard(faces) if board.check:
            return _gift(board, board.check, faces)
        case moves.GoFirst(who):
            is_friend = board[who].side is board.asked.side
            reason = "Strike before you are struck." if is_friend else "Let them commit first."
            return Advice(f"{board[who].name} goes first", reason)
        case moves.StateTarget(number):
            return Advice(f"Target Number {number}", f"The usual one is {USUAL_TARGET}.")
    return Advice("A ruling", "")


def _title(board: Board, move: Direct) -> str:
    match move:
        case moves.Play(parts):
            phrases = [_phrase(board, part) for part in parts]
            counts = {phrase: phrases.count(phrase) for phrase in phrases}
            return capitalised(listed(f"{p} ×{n}" if n > 1 else p for p, n in counts.items()))
        case moves.Pass(faces):
            return f"Pass, discarding {_names(board, faces)}" if faces else "Pass"
        case moves.PushThrough():
            return "Push through a Wound"
        case moves.Flee():
            return "Flee"


def _phrase(board: Board, part: PlayPart) -> str:
    name = board.asked.deck.printed[part.card].name if part.card else "Move"
    if not part.target:
        return f"{name} to {place_name(board.setting, part.zone)}"
    return name if part.target == board.asked.id else f"{name} on {board[part.target].name}"


def _consequences(view: View, move: Direct) -> str:
    actor, foreseen = view.board.asked, preview_action(view, move)
    changes = ((each.name, change_of(view, each)) for each in foreseen.board.creatures.values())
    sentences = [f"{name}: {change}." for name, change in changes if change]
    if isinstance(move, moves.Play) and not any(part.target for part in move.parts):
        sentences = [_approach(foreseen.board)]
    if isinstance(move, moves.PushThrough):
        sentences.append("It makes room in the hand.")
    following = listed([each.name for each in foreseen.board.leaders()] or ["nobody"], "or")
    sentences.append(f"It costs {turns.cost_of(actor, move)} IP, and {following} is next.")
    if foreseen.risk:
        sentences.append(fall_warning(actor.name, foreseen.risk, shows_odds=False))
    return " ".join(sentences)


def _approach(board: Board) -> str:
    """What a move would bring the actor near to."""
    actor, setting = board.asked, board.setting
    for challenge, progress in zip(setting.challenges, board.progress, strict=True):
        if actor.side is Side.PARTY and progress is Progress.OPEN and challenge.zone == actor.zone:
            return f"“{challenge.name}” can be tried there."
    if actor.side is Side.PARTY and (goals := open_challenges(board)):
        goal = min(goals, key=lambda each: walk_to(each, actor.zone))
        return f"“{goal.name}” is then {counted(walk_to(goal, actor.zone), 'zone')} away."
    if not (foes := board.foes_of(actor)):
        return "No foe is left."
    nearest = min(foes, key=lambda each: abs(each.zone - actor.zone))
    band = band_name(setting, band_at(nearest.zone - actor.zone))
    return f"That puts {nearest.name} at {band} range."


def _gift(board: Board, check: Check, faces: tuple[str, ...]) -> Advice:
    giver = board.asked
    points = check.points + sum(check.worth(giver.deck.printed[each], giver.id) for each in faces)
    tally = f"{points} of the {check.target} points needed"
    if not faces:
        return Advice("Give no card", f"You keep your hand, and the check stays at {tally}.")
    return Advice(f"Give {_names(board, faces)}", f"That makes {tally}.")


def _names(board: Board, faces: tuple[str, ...]) -> str:
    return listed(board.asked.deck.printed[face].name for face in faces)
