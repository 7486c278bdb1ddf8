"""What a play is about, as a puzzle's theme."""

from engines.games.locus.content.cards import Kind
from engines.games.locus.rules.moves import Attack, Move, Play, Question, Use
from engines.games.locus.rules.state import View


def theme_of(view: View, move: Move) -> str:
    decision = view.board.decision
    if decision is None or decision.question not in (Question.ENFORCE, Question.CONSOLIDATE):
        return ""
    match move:
        case Play(card) if view.board.matchup.cards[card.face].kind in (Kind.ABILITY, Kind.TWIST):
            return "ability cards"
        case Play():
            return "building up"
        case Use():
            return "abilities in play"
        case Attack():
            return "attacking"
    return "holding back"
