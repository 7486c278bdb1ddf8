"""What a play is about, as a puzzle's theme."""

from engines.games.valoria.rules import moves
from engines.games.valoria.rules.board import Question
from engines.games.valoria.rules.moves import Move
from engines.games.valoria.rules.state import View


def theme_of(view: View, move: Move) -> str:
    if view.board.decision is None or view.board.decision.question != Question.TURN:
        return ""
    match move:
        case moves.Attack():
            return "weapons and targets"
        case moves.Cast():
            return "spells"
        case moves.Walk(to):
            actor = view.board.actor
            spaces = [each.space for each in view.board.standing(actor.side.other)]
            then, now = (min(abs(at - space) for space in spaces) for at in (to, actor.space))
            return "closing in" if then < now else "keeping away"
        case moves.Plain.END:
            return "standing firm"
    return "defence and support"
