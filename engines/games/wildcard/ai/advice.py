"""A move in a player's words, with the reason for it, as a hint or a review gives it."""

from engines.core.evaluator import Advice
from engines.core.phrases import capitalised, listed
from engines.games.wildcard.ai.skill_checks import margin
from engines.games.wildcard.content.encounter import USUAL_TARGET
from engines.games.wildcard.rules import checks, moves, turns
from engines.games.wildcard.rules.board import Board, Check
from engines.games.wildcard.rules.moves import Move, PlayPart
from engines.games.wildcard.rules.names import place_name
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
    if isinstance(move, moves.PushThrough):
        sentences.append("It makes room in the hand.")
    following = listed([each.name for each in foreseen.board.leaders()] or ["nobody"], "or")
    sentences.append(f"It costs {turns.cost_of(actor, move)} IP, and {following} is next.")
    if foreseen.risk:
        sentences.append(fall_warning(actor.name, foreseen.risk, shows_odds=False))
    return " ".join(sentences)


def _gift(board: Board, check: Check, faces: tuple[str, ...]) -> Advice:
    giver = board.asked
    points = check.points + sum(check.worth(giver.deck.printed[each], giver.id) for each in faces)
    tally = f"{points} of the {check.target} points needed"
    if not faces:
        return Advice("Give no card", f"You keep your hand, and the check stays at {tally}.")
    return Advice(f"Give {_names(board, faces)}", f"That makes {tally}.")


def _names(board: Board, faces: tuple[str, ...]) -> str:
    return listed(board.asked.deck.printed[face].name for face in faces)
