"""What a play is about, as a puzzle's theme."""

from engines.games.t13.rules.moves import Move, Play, Purpose, Question, Use
from engines.games.t13.rules.state import View


def theme_of(view: View, move: Move) -> str:
    decision = view.board.decision
    if decision is None or decision.question not in (Question.ACT, Question.PLAY):
        return ""
    if isinstance(move, Play) and len(set(move.targets)) > 1:
        return "splitting an attack"
    if isinstance(move, Play):
        return "attacking cards" if move.purpose is Purpose.ATTACK else "preparing and healing"
    return "choice of Annex" if isinstance(move, Use) else "timing"
