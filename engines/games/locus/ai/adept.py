"""The `adept` AI, and candidates for search. Neither uses chance.

It looks at its cards in a fixed order, best bargain first, and plays the first that is worth its
price on the table as it stands.
"""

from collections.abc import Iterator
from itertools import islice

from engines.core.cards import Handle
from engines.core.chance import Chance
from engines.games.locus.ai.adept_action_values import WORTH_DOING, ActionValue, Prospects
from engines.games.locus.ai.adept_combat import (
    additions,
    best_defences,
    best_deflection,
    is_worth_attacking,
)
from engines.games.locus.ai.adept_values import AT_ONCE, card_worths, lasting_worth
from engines.games.locus.ai.legal_actions import actor_for, completed, is_usable, open_demand
from engines.games.locus.ai.options import HeldOption, Option, options_of
from engines.games.locus.content.cards import Card, Kind
from engines.games.locus.content.vocabulary import Target
from engines.games.locus.rules.actions import Demand, candidates_for, free_allies
from engines.games.locus.rules.board import Board, Phase, Player
from engines.games.locus.rules.legality import possible_claims
from engines.games.locus.rules.moves import (
    CardAction,
    Claim,
    Deflect,
    End,
    Held,
    Lead,
    Move,
    Question,
)
from engines.games.locus.rules.state import Position, hand_of, held_by, support_of

_CANDIDATES = 5
_THIN_DECK = 14
_LONG_TURN = 24
"""After so many plays, cards must be bringing each other back, and only damage is worth more."""
_WITH_CARDS = (Question.ENFORCE, Question.ADD, Question.CONSOLIDATE)


def adept(position: Position, chance: Chance) -> Move:
    decision = position.board.decision
    if decision and decision.question in _WITH_CARDS:
        prospects = Prospects(position.board)
        action = next(_good_actions(position, prospects), None)
        return action or next(_moving_on(position, prospects))
    return candidates(position)[0]


def candidates(position: Position) -> list[Move]:
    """Best first."""
    board = position.board
    player, combat = board.decider, board.combat
    match board.decision.question if board.decision else "":
        case Question.DEFEND:
            return [*best_defences(board)]
        case Question.DEFLECT if combat:
            return [*dict.fromkeys([best_deflection(position, combat), Deflect()])]
        case Question.CLAIM:
            return [best_claim(board, player)]
        case Question.LEAD:
            faces, cards = board.matchup.faces[player.index][0], board.matchup.cards
            return [Lead(face) for face in sorted(faces, key=lambda each: -_opening(cards[each]))]
    prospects = Prospects(board)
    moves: list[Move] = [*islice(_good_actions(position, prospects), _CANDIDATES)]
    return moves if len(moves) == _CANDIDATES else [*moves, *_moving_on(position, prospects)]


def _opening(card: Card) -> float:
    """The most Fixity gets the most cards down while the hand is full."""
    return card.profile.fixity + card.profile.personality / 2


def _moving_on(position: Position, prospects: Prospects) -> Iterator[Move]:
    """The moves that play no card, best first."""
    board = position.board
    if combat := board.active_combat:
        yield from additions(board, combat)
        return
    attacks = prospects.attacks() if board.phase is Phase.ENFORCEMENT else []
    good = [attack for gain, attack in attacks if is_worth_attacking(board, gain)]
    yield from good[:2]
    yield _ending(position, board.decider)
    if attacks and not good:
        yield attacks[0][1]


def _good_actions(position: Position, prospects: Prospects) -> Iterator[CardAction]:
    if not (options := options_of(position)):
        return
    board = position.board
    player = board.players[board.active]
    fixity = max([each.fixity for each in player.characters])
    if board.deeds >= _LONG_TURN:
        options = [each for each in options if each[0].damage]
    for option, handle in _in_order(board, options):
        if option.fixity > fixity + len(player.allies):
            continue
        unlocked = 0.0
        if option.fixity_gain:
            unlocked = _unlocked(position, prospects, option, options, fixity)
        if not (demand := open_demand(board, player, option, handle)):
            continue
        if option.priority == AT_ONCE:
            yield option.action(handle)
        elif actor := actor_for(position, demand):
            worth, target = ActionValue(position, prospects, option, demand, actor).best(unlocked)
            if worth > WORTH_DOING:
                yield completed(position, option.action(handle), demand, target)


def _in_order(board: Board, options: list[HeldOption]) -> list[HeldOption]:
    """If the damage at hand could kill a foe, nothing else may use up the means to deal it."""
    if len(options) <= 1:
        return options
    if damage := sum([option.damage for option, _ in options]):
        foes = candidates_for(board, board.players[board.active], Target.FOES)
        if (health := min([each.health for each in foes])) <= damage:
            return sorted(options, key=lambda each: _rank_for_a_kill(each[0], health), reverse=True)
    return sorted(options, key=lambda each: each[0].priority, reverse=True)


def _rank_for_a_kill(option: Option, health: int) -> tuple[bool, bool, int, float]:
    """The killing blow, then what is free and may help to pay, and then the greatest damage."""
    is_free = option.index is None and option.card.kind in (Kind.ALLY, Kind.TWIST)
    return option.damage >= health, is_free, option.damage, option.priority


def _unlocked(
    position: Position, prospects: Prospects, gain: Option, options: list[HeldOption], fixity: int
) -> float:
    """What more Fixity is worth: the best action that only it would pay for."""
    board = position.board
    player = board.players[board.active]
    if gain.card.kind is Kind.TWIST:
        # It costs nothing, and cannot be kept.
        return 1.0 if sum([option.fixity for option, _ in options]) > fixity else 0.0
    best, payers = 0.0, len(free_allies(board, player))
    for option, handle in options:
        is_paid_by_allies = option.card.kind is Kind.ABILITY
        short = option.fixity - fixity - (payers if is_paid_by_allies else 0)
        net = gain.fixity_gain - gain.fixity - (gain.retires_ally and is_paid_by_allies)
        if 0 < short <= net and not option.fixity_gain:
            demand = open_demand(board, player, option, handle)
            if demand and _outlasts(position, gain, demand):
                value = ActionValue(position, prospects, option, demand, demand.actors[0])
                best = max(best, value.best()[0])
    return best


def _outlasts(position: Position, gain: Option, demand: Demand) -> bool:
    """Whether a card would still be in the hand, and affordable, after the discards for a gain."""
    faces = position.pile(hand_of(position.board.active)).faces
    worths = card_worths(position.board.matchup)
    spare = [face for face in faces if demand.source or worths[face] < worths[demand.card.face]]
    return len(spare) >= gain.cost.discard + demand.cost.discard


def best_claim(board: Board, player: Player) -> Claim:
    pairs: list[tuple[Handle, Handle]] = []
    ranked = sorted(
        possible_claims(board, player), key=lambda pair: -lasting_worth(board.card(board[pair[0]]))
    )
    for pair in ranked:
        if not any(set(pair) & set(taken) for taken in pairs):
            pairs.append(pair)
    return Claim(tuple(pairs))


def _ending(position: Position, player: Player) -> End:
    """Discard what this character cannot use, and while the deck is thick, a glut of the rest."""
    board = position.board
    if not board.may_discard:
        return End()
    left, encounter = position.deck_size(support_of(player.index)), board.matchup
    usable: list[Held] = []
    useless: list[Held] = []
    for held in held_by(position, player.index):
        if held.face not in encounter.twists:
            (usable if is_usable(board, player, encounter.cards[held.face]) else useless).append(
                held
            )
    worths = card_worths(encounter)
    usable.sort(key=lambda each: -worths[each.face])
    return End(tuple(useless + usable[3 if left > _THIN_DECK else 6 :])[:left])
