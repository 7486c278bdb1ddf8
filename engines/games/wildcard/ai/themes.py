"""What a play is about, as a puzzle's theme."""

from engines.games.wildcard.content.vocabulary import Kind
from engines.games.wildcard.rules.moves import Attempt, Move, Play, Question
from engines.games.wildcard.rules.state import View


def theme_of(view: View, move: Move) -> str:
    board = view.board
    if board.decision is None or board.decision.question != Question.TURN:
        return ""
    if not isinstance(move, Play):
        return "skill checks" if isinstance(move, Attempt) else "tending the hand"
    cards = [board.asked.deck.printed[part.card] for part in move.parts if part.card]
    kinds = {kind for card in cards for kind, _ in card.effects}
    if Kind.WOUND in kinds:
        return "attacks and targets"
    return "positioning" if kinds <= {Kind.MOVE} else "defence and support"
