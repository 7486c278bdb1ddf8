"""How a match stands at a glance, and each move in a player's words."""

from collections.abc import Sequence
from math import log

from engines.core.chance import Chance
from engines.core.evaluator import Advice, Evaluator
from engines.core.phrases import counted, listed
from engines.games.locus.ai import adept
from engines.games.locus.ai.evaluation import card_worth, worth_in_play
from engines.games.locus.rules import stats
from engines.games.locus.rules.board import Board, Combat, Combatant, Phase, Player
from engines.games.locus.rules.combat_odds import Might, rounds_of
from engines.games.locus.rules.moves import (
    Add,
    Attack,
    Claim,
    Deed,
    Defend,
    Deflect,
    End,
    Lead,
    Move,
    Play,
)
from engines.games.locus.rules.state import State, View, hand_of, reserve_of, support_of
from engines.games.locus.text.wording import ability_text, rules_text

_OUT = -30.0


class LocusEvaluator(Evaluator[State, View, Move]):
    lookahead = 2
    weights = (0.79, 0.71, 0.67, 1.37, -0.04, 0.99, 0.09, 0.45, 1.46, 0.54)

    def clock(self, position: State | View) -> int:
        """The turn. Setting up is part of the first."""
        board = position.board
        count = len(board.players)
        turn = (board.round - 1) * count + (board.turn_owner - board.first) % count
        return 1 if board.phase is Phase.SETTING_UP else 1 + turn

    def deciding_side(self, view: View) -> int:
        return view.board.decider.index

    def features(self, state: State) -> Sequence[Sequence[float]]:
        return [_features(state, player) for player in state.board.players]

    def playout_move(self, state: State, chance: Chance) -> Move:
        return adept.adept(state, chance)

    def describe(self, view: View, move: Move) -> Advice:
        board, cards = view.board, view.board.matchup.cards
        match move:
            case Lead(face):
                profile = cards[face].profile
                reason = f"{profile.fixity} Fixity a turn, to get a full hand onto the table."
                return Advice(f"Lead with {cards[face].name}", reason)
            case Attack() | Defend():
                return _sally(board, move)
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
                return Advice(
                    f"Deflect with {names}", "Allies are free to replace, and health is not."
                )
            case Deflect():
                return Advice("Take the damage", "Your allies live to add in every combat to come.")
            case Claim(pairs):
                names = (
                    listed(board.card(board[each]).name for each, _ in pairs)
                    if pairs
                    else "nothing"
                )
                return Advice(f"Claim {names}", "Whatever is not claimed is discarded.")
            case End(discard) if discard:
                names = listed(cards[each.face].name for each in discard)
                return Advice(f"End the turn, discarding {names}", "You draw back up to seven.")
            case End() if board.interrupted is not None:
                return Advice("Play no more", "Any Twist that you hold is discarded.")
            case End():
                return Advice("End the turn", "Your hand keeps for the next.")
        return _deed(board, move) if isinstance(move, Deed) else Advice("A ruling", "")


def _features(state: State, player: Player) -> list[float]:
    board, cards, index = state.board, state.board.matchup.cards, player.index
    if not player.characters:
        # Before any character is chosen, all are alike.
        return [_OUT if player.is_out else log(player.locus)] + [0.0] * (
            len(LocusEvaluator.weights) - 1
        )
    waiting = [cards[face].profile for face in state.cards.faces_in(reserve_of(index))]
    health = sum(each.health for each in player.characters) + sum(each.health for each in waiting)
    fighter = Combatant(index, player.characters[0].handle)
    foe = next((each for each in board.foes_of(index) if each.characters), player)
    might = Might.of(board, Combat((fighter, Combatant(foe.index, foe.characters[0].handle))), 0)
    hand = state.cards.faces_in(hand_of(index))
    return [
        log(health),
        health / 10,
        log(1 + len(player.allies)),
        sum(worth_in_play(board, each) for each in player.allies) / 10,
        sum(worth_in_play(board, each) for each in player.characters) / 10,
        log(might.dice),
        float(might.bonus + might.power + might.guard),
        sum(card_worth(cards[face]) for face in hand) / 10,
        log(5 + len(state.cards[support_of(index)])),
        float(index == board.turn_owner),
    ]


def _sally(board: Board, move: Attack | Defend) -> Advice:
    """It gives no odds: the readout does that, if chances are on show."""
    combat, side = adept.expected_combat(board, move), int(isinstance(move, Defend))
    ours, theirs = Might.of(board, combat, side), Might.of(board, combat, 1 - side)
    company = f"with {counted(len(move.allies), 'ally', 'allies')}" if move.allies else "alone"
    deed = f"Attack {board.card(board[move.target]).name}" if isinstance(move, Attack) else "Defend"
    own, other = (counted(each.dice, "die", "dice") for each in (ours, theirs))
    rounds = counted(rounds_of(board, combat), "round")
    return Advice(f"{deed} {company}", f"You roll {own} against {other}, for {rounds}.")


def _deed(board: Board, deed: Deed) -> Advice:
    target = f" on {board.card(board[deed.terms.target]).name}" if deed.terms.target else ""
    if isinstance(deed, Play):
        card = board.matchup.cards[deed.card.face]
        return Advice(f"Play {card.name}{target}", " ".join(rules_text(card)))
    card = board.card(board[deed.source])
    return Advice(f"Use {card.name}{target}", ability_text(card, card.abilities[deed.ability]))
