"""The `adept` AI, and candidates for search. Neither uses chance."""

from engines.core.cards import Handle
from engines.core.chance import Chance
from engines.games.locus.ai.adept_action_values import action_values
from engines.games.locus.ai.adept_values import card_worth, lasting_worth, worth_in_play
from engines.games.locus.ai.legal_actions import aimed, is_usable, open_plans, with_allies
from engines.games.locus.content.cards import Card, Kind
from engines.games.locus.content.vocabulary import Stat, Trigger
from engines.games.locus.rules import stats
from engines.games.locus.rules.board import Board, Combat, Permanent, Phase, Player
from engines.games.locus.rules.combat_odds import Odds, is_worth_adding, odds_of
from engines.games.locus.rules.legality import (
    able_to_deflect,
    combat_of,
    possible_claims,
    ready_allies,
)
from engines.games.locus.rules.moves import (
    PASS,
    Add,
    Attack,
    CardAction,
    Claim,
    Defend,
    Deflect,
    End,
    Held,
    Lead,
    Move,
    Question,
)
from engines.games.locus.rules.state import Position, held_by, support_of

_CANDIDATES = 5
_WORTH_DOING = 0.04
WORTH_ATTACKING = -0.1
_WORTH_A_WOUND = 1.3
_PATIENCE = 2
"""Quiet rounds after which it attacks at any odds, unless a stall would favour it."""
_THIN_DECK = 14


def adept(position: Position, chance: Chance) -> Move:
    return candidates(position, 1)[0]


def candidates(position: Position, most: int = _CANDIDATES) -> list[Move]:
    """Best first."""
    board = position.board
    player, combat = board.decider, board.combat
    match board.decision.question if board.decision else "":
        case Question.LEAD:
            faces = board.matchup.faces[player.index][0]
            return [
                Lead(face)
                for face in sorted(faces, key=lambda f: -_opening(board.matchup.cards[f]))
            ]
        case Question.DEFEND:
            return [*best_defences(board)]
        case Question.DEFLECT if combat:
            return [*dict.fromkeys([best_deflection(board, combat), Deflect()])]
        case Question.CLAIM:
            return [best_claim(board, player)]
    moves: list[Move] = [*_best_actions(position, most)]
    if len(moves) >= most:
        return moves
    if board.active_combat:
        return [*moves, *additions(board, board.active_combat)]
    attacks = best_attacks(board) if board.phase is Phase.ENFORCEMENT else []
    good = [a for gain, a in attacks if is_worth_attacking(board, gain)]
    return [*moves, *good[:2], _ending(position, player), *[a for _, a in attacks[:1] if not good]]


def is_worth_attacking(board: Board, gain: float) -> bool:
    """`gain` is as `best_attacks` gives it."""
    return gain > WORTH_ATTACKING or must_force(board)


def must_force(board: Board) -> bool:
    """Whether the match is drifting to a stall that the deciding player would not win."""
    player = board.decider
    is_ahead = all(player.standing > foe.standing for foe in board.foes_of(player.index))
    return board.round - board.last_low > _PATIENCE and not is_ahead


def _opening(card: Card) -> float:
    """The most Fixity gets the most cards down while the hand is full."""
    return card.profile.fixity + card.profile.personality / 2


def _best_actions(position: Position, most: int) -> list[CardAction]:
    ranked = []
    for plan, demand in open_plans(position):
        targets: list[Permanent | None] = [*demand.targets] or [None]
        worths = action_values(position, plan, targets)
        if (worth := max(worths)) > _WORTH_DOING:
            target = targets[worths.index(worth)]
            # What costs no Fixity comes first, since it may help to pay for the rest.
            ranked.append((worth / (plan.cost.fixity + 0.2), plan, demand, target))
    ranked.sort(key=lambda each: -each[0])
    return [
        aimed(position, plan, demand, on) if on else plan.action
        for _, plan, demand, on in ranked[:most]
    ]


def fighting_order(board: Board, player: Player) -> list[Permanent]:
    """Those that add most or bear equipment, and then those that can best be spared."""

    def rank(ally: Permanent) -> tuple[bool, float]:
        is_champion = bool(player.held_by(ally)) or Stat.SUPPORT in board.card(ally).standing
        return not is_champion, worth_in_play(board, ally)

    return sorted(ready_allies(player), key=rank)


def expected_odds(board: Board, move: Attack | Defend) -> Odds:
    return odds_of(board, expected_combat(board, move))


def expected_combat(board: Board, move: Attack | Defend) -> Combat:
    """Against an attack, the defender is taken to assign all that it can."""
    combat = combat_of(board, move)
    if isinstance(move, Attack):
        defender = combat.fighters[1]
        most = stats.personality(board, board[defender.character], combat)
        allies = fighting_order(board, board.players[defender.player])[:most]
        defender.allies = tuple(each.handle for each in allies)
    return combat


def best_attacks(board: Board) -> list[tuple[float, Attack]]:
    player, ranked = board.decider, []
    allies = fighting_order(board, player)
    for character in player.characters:
        spoils = sum(
            len(board.card(each).triggered_by(Trigger.ATTACK)) for each in player.permanents
        )
        for foe in board.foes_of(player.index):
            for target in foe.characters:
                attack = with_allies(board, Attack(target.handle, character.handle), allies)
                odds = expected_odds(board, attack)
                # Among several foes, the one with most Locus is the one to wear down.
                gain = odds.defender_damage - odds.attacker_damage + 0.5 * spoils + 0.01 * foe.locus
                ranked.append((gain - 0.01 * player.locus, attack))
    return sorted(ranked, key=lambda each: -each[0])


def best_defences(board: Board) -> list[Defend]:
    def loss(defence: Defend) -> float:
        odds = expected_odds(board, defence)
        return odds.defender_damage - odds.attacker_damage

    allies = fighting_order(board, board.decider)
    defences = [
        with_allies(board, Defend(each.handle), allies) for each in board.decider.characters
    ]
    return sorted(defences, key=loss) if len(defences) > 1 else defences


def additions(board: Board, combat: Combat) -> list[Add]:
    """Best first. It rests on public facts alone."""
    side = combat.to_add
    if not (able := stats.able_to_add(board, combat, side)):
        return [PASS]
    ours, theirs = stats.score(board, combat, side), stats.score(board, combat, 1 - side)
    amounts = {each.handle: stats.support(board, each, combat) for each in able}
    add = Add(min(amounts, key=lambda handle: amounts[handle]))
    is_moot = (ours if side == 0 else theirs).is_critical
    is_worth_it = not is_moot and is_worth_adding(ours.total - theirs.total, sum(amounts.values()))
    return [add, PASS] if is_worth_it else [PASS, add]


def best_deflection(board: Board, combat: Combat) -> Deflect:
    fighter = combat.fighters[combat.side_of(board.decider.index) or 0]
    allies = sorted(able_to_deflect(board, fighter), key=lambda each: worth_in_play(board, each))
    cheap = sum(worth_in_play(board, each) < _WORTH_A_WOUND for each in allies)
    to_survive = fighter.damage - board[fighter.character].health + 1
    count = 0 if to_survive > len(allies) else min(fighter.damage, max(cheap, to_survive))
    return Deflect(tuple(each.handle for each in allies[:count]))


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
    left = position.deck_size(support_of(player.index))
    usable: list[Held] = []
    useless: list[Held] = []
    for held in held_by(position, player.index):
        card = board.matchup.cards[held.face]
        if card.kind is not Kind.TWIST:
            (usable if is_usable(board, player, card) else useless).append(held)
    usable.sort(key=lambda each: -card_worth(board.matchup.cards[each.face]))
    return End(tuple(useless + usable[3 if left > _THIN_DECK else 6 :])[:left])
