"""A move in a player's words, with the reason for it, as a hint or a review gives it."""

from engines.core.evaluator import Advice
from engines.core.phrases import counted, listed
from engines.games.locus.ai import adept_combat
from engines.games.locus.rules import stats
from engines.games.locus.rules.board import Board
from engines.games.locus.rules.combat_odds import Might, rounds_of
from engines.games.locus.rules.moves import (
    Add,
    Attack,
    CardAction,
    Claim,
    Defend,
    Deflect,
    End,
    Lead,
    Move,
    Play,
)
from engines.games.locus.rules.state import View
from engines.games.locus.text.wording import ability_text, rules_text


def advice_on(view: View, move: Move) -> Advice:
    board, cards = view.board, view.board.matchup.cards
    match move:
        case Lead(face):
            profile = cards[face].profile
            reason = f"{profile.fixity} Fixity a turn, to get a full hand onto the table."
            return Advice(f"Lead with {cards[face].name}", reason)
        case Attack() | Defend():
            return _combat(board, move)
        case Add(ally) if board.combat:
            side = board.combat.to_add
            ours, theirs = (stats.score(board, board.combat, n).total for n in (side, 1 - side))
            if ally is None:
                return Advice(
                    "Pass",
                    f"It stands {ours} to {theirs}, and an ally not spent now can add later.",
                )
            amount = stats.support(board, board[ally], board.combat)
            return Advice(
                f"Add {board.card(board[ally]).name}",
                f"It makes it {ours + amount} to {theirs}.",
            )
        case Deflect(allies) if allies:
            names = listed(board.card(board[each]).name for each in allies)
            return Advice(f"Deflect with {names}", "Allies are free to replace, and health is not.")
        case Deflect():
            return Advice("Take the damage", "Your allies live to add in every combat to come.")
        case Claim(pairs):
            names = (
                listed(board.card(board[each]).name for each, _ in pairs) if pairs else "nothing"
            )
            return Advice(f"Claim {names}", "Whatever is not claimed is discarded.")
        case End(discard) if discard:
            names = listed(cards[each.face].name for each in discard)
            return Advice(f"End the turn, discarding {names}", "You draw back up to seven.")
        case End() if board.interrupted is not None:
            return Advice("Play no more", "Any Twist that you hold is discarded.")
        case End():
            return Advice("End the turn", "Your hand keeps for the next.")
    return _action(board, move) if isinstance(move, CardAction) else Advice("A ruling", "")


def _combat(board: Board, move: Attack | Defend) -> Advice:
    """It gives no odds: the readout does that, if chances are on show."""
    combat, side = adept_combat.expected_combat(board, move), int(isinstance(move, Defend))
    ours, theirs = Might.of(board, combat, side), Might.of(board, combat, 1 - side)
    company = f"with {counted(len(move.allies), 'ally', 'allies')}" if move.allies else "alone"
    action = (
        f"Attack {board.card(board[move.target]).name}" if isinstance(move, Attack) else "Defend"
    )
    own, other = (counted(each.dice, "die", "dice") for each in (ours, theirs))
    rounds = counted(rounds_of(board, combat), "round")
    return Advice(f"{action} {company}", f"You roll {own} against {other}, for {rounds}.")


def _action(board: Board, action: CardAction) -> Advice:
    target = f" on {board.card(board[action.terms.target]).name}" if action.terms.target else ""
    if isinstance(action, Play):
        card = board.matchup.cards[action.card.face]
        return Advice(f"Play {card.name}{target}", " ".join(rules_text(card)))
    card = board.card(board[action.source])
    return Advice(f"Use {card.name}{target}", ability_text(card, card.abilities[action.ability]))
