"""How `adept` attacks, defends, adds and deflects. It all rests on public facts."""

from engines.core.cards import Handle
from engines.games.locus.ai.adept_effect_values import (
    after_ward,
    death_of,
    effects_on_dying,
    is_last,
    loss_of,
)
from engines.games.locus.ai.adept_values import (
    DEFEAT,
    HEALING,
    fighting_ranks,
    worth_in_play,
    worth_of_one_use,
)
from engines.games.locus.ai.legal_actions import assign
from engines.games.locus.content.vocabulary import FOES, Ability, Action, Stat, Target, Trigger
from engines.games.locus.rules import stats
from engines.games.locus.rules.board import Board, Combat, Combatant, Permanent, Player
from engines.games.locus.rules.combat_odds import (
    Might,
    Odds,
    Tally,
    is_worth_adding,
    odds,
    odds_of,
    rounds_of,
    winner_of,
)
from engines.games.locus.rules.legality import able_to_deflect, combat_of, ready_allies
from engines.games.locus.rules.moves import PASS, Add, Attack, Defend, Deflect
from engines.games.locus.rules.state import Position

WORTH_ATTACKING = -0.1

_WOUND = 1.3
"""An ally that is worth less than this dies in place of a point of damage."""
_RESPITE = 0.4
"""Of living on within reach of a foe's printed ability, which the foe must at least use."""
_PATIENCE = 2
"""Quiet rounds after which it attacks at any odds, unless a stall would favour it."""
_MOST_SURPLUS = 5
"""A greater surplus of what allies can add is weighed as this one."""
_FAR_FROM_DEATH = 4
"""With so much health left, the foes' printed abilities are not looked at."""
_WIN, _OPENINGS = Trigger.WIN, (Trigger.ATTACK, Trigger.DEFEND)


def is_worth_attacking(board: Board, gain: float) -> bool:
    """`gain` is as `best_attacks` gives it."""
    return gain > WORTH_ATTACKING or must_force(board)


def must_force(board: Board) -> bool:
    """Whether the match is drifting to a stall that the deciding player would not win."""
    if board.round - board.last_low <= _PATIENCE:
        return False
    player = board.decider
    return any(player.standing <= foe.standing for foe in board.foes_of(player.index))


def rank_as_foe(board: Board, player: int) -> tuple[int, int]:
    """Lowest first: most Locus, and then the next to play, so that no seat is picked on."""
    return -board.players[player].locus, (player - board.active) % len(board.players)


def fighting_order(board: Board, player: Player) -> list[Permanent]:
    """Those that bear equipment or add most, and then those that can best be spared."""
    allies = ready_allies(player)
    if len(allies) > 1:
        ranks, holders = fighting_ranks(board.matchup), [each.holder for each in player.equipment]
        allies.sort(key=lambda each: (each.handle not in holders, ranks[each.face]))
    return allies


def expected_odds(board: Board, move: Attack | Defend) -> Odds:
    return odds_of(board, expected_combat(board, move))


def expected_combat(board: Board, move: Attack | Defend) -> Combat:
    """Against an attack, the defender is taken to assign all that it can."""
    combat = combat_of(board, move)
    if isinstance(move, Attack):
        _assign(board, combat, 1)
    return combat


def _assign(board: Board, combat: Combat, side: int) -> None:
    assign(board, combat, side, fighting_order(board, board.players[combat.fighters[side].player]))


def best_attacks(board: Board) -> list[tuple[float, Attack]]:
    """Best first, each with its mean gain in points of health."""
    player, ranked = board.decider, []
    foes = sorted(board.foes_of(player.index), key=lambda each: rank_as_foe(board, each.index))
    for character in player.characters:
        for foe in foes:
            for target in foe.characters:
                own = Combatant(player.index, character.handle)
                combat = Combat((own, Combatant(foe.index, target.handle)))
                _assign(board, combat, 0)
                _assign(board, combat, 1)
                attack = Attack(target.handle, character.handle, own.allies)
                # Among several foes, the one with most Locus is the one to wear down.
                ranked.append((_gain(board, combat) + 0.01 * (foe.locus - player.locus), attack))
    return sorted(ranked, key=lambda each: -each[0])


def best_defences(board: Board) -> list[Defend]:
    defences = []
    for each in board.decider.characters:
        combat = combat_of(board, Defend(each.handle))
        _assign(board, combat, 1)
        defences.append(Defend(each.handle, combat.fighters[1].allies))
    if len(defences) > 1:
        defences.sort(key=lambda each: _gain(board, combat_of(board, each)))
    return defences


def _gain(board: Board, combat: Combat) -> float:
    """The attacker's, with what the combat triggers and the deaths that it may bring."""
    ours, theirs = Might.of(board, combat, 0), Might.of(board, combat, 1)
    found = odds(_net(ours, theirs), _net(theirs, ours), rounds_of(board, combat))
    return _gain_of(board, combat, 0, found.win, found.defender_damage) - _gain_of(
        board, combat, 1, found.loss, found.attacker_damage
    )


def _net(own: Might, other: Might) -> Might:
    """What both sides have is taken to cancel out, so that few odds need ever be worked out."""
    dice, can_roll_criticals, bonus, allies, power, guard = own
    surplus = min(_MOST_SURPLUS, max(0, allies - other.allies))
    return Might(dice, can_roll_criticals, max(0, bonus - other.bonus), surplus, power, guard)


def _gain_of(board: Board, combat: Combat, side: int, chance: float, dealt: float) -> float:
    """For one side, from its chance of winning and the mean damage that it deals."""
    rival, prize = board[combat.fighters[1 - side].character], spoils(board, combat, side, _WIN)
    gain = dealt + chance * prize + spoils(board, combat, side, _OPENINGS[side])
    if chance and dealt / chance + prize + 0.5 >= rival.health:
        gain += chance * death_of(board, rival) / 2
    return gain


def spoils(board: Board, combat: Combat, side: int, trigger: Trigger) -> float:
    """The worth of what one side's cards do on a trigger."""
    return sum(map(worth_of_one_use, triggered(board, combat, side, trigger)))


def triggered(board: Board, combat: Combat, side: int, trigger: Trigger) -> list[Ability]:
    if not (faces := board.matchup.triggered[trigger]):
        return []
    character = board[combat.fighters[side].character]
    return [
        ability
        for source in stats.sources_for(board, character, combat)
        if source.face in faces
        for _, ability in board.card(source).triggered_by(trigger)
        if stats.holds(board, ability.condition, character, combat)
    ]


def additions(board: Board, combat: Combat) -> list[Add]:
    """Best first."""
    side = combat.to_add
    if not (able := stats.able_to_add(board, combat, side)):
        return [PASS]
    ours, theirs = stats.score(board, combat, side), stats.score(board, combat, 1 - side)
    amounts = [stats.support(board, each, combat) for each in able]
    add = Add(able[amounts.index(min(amounts))].handle)
    is_moot = (theirs if side else ours).is_critical
    is_worth_it = not is_moot and is_worth_adding(ours.total - theirs.total, sum(amounts))
    return [add, PASS] if is_worth_it else [PASS, add]


def best_deflection(position: Position, combat: Combat) -> Deflect:
    """Allies die only if they are worth less than what they save, once all that follows is met."""
    board = position.board
    side = combat.side_of(board.decider.index) or 0
    fighter = combat.fighters[side]
    character = board[fighter.character]
    losses = {each.handle: loss_of(position, each) for each in able_to_deflect(board, fighter)}
    allies = sorted(losses, key=losses.__getitem__)[: fighter.damage]
    health = character.health - fighter.damage
    missing = board.card(character).profile.health - character.health
    spent, costs = 0.0, [_harm(board, combat, side, health, [])]
    for count, ally in enumerate(allies, 1):
        # What a dying ally heals is counted in the health, where it may come to nothing.
        healed = min(missing, _healing(board, board[ally], character))
        health, missing = health + 1 + healed, missing - healed
        spent += losses[ally] + HEALING * healed
        costs.append(spent + _harm(board, combat, side, health, allies[:count]))
    return Deflect(tuple(allies[: costs.index(min(costs))]))


def _harm(board: Board, combat: Combat, side: int, health: int, gone: list[Handle]) -> float:
    """Of being left with so much health and without some allies, before the foes' cards act."""
    fighter = combat.fighters[side]
    if health >= _FAR_FROM_DEATH:
        return -_WOUND * health
    if health > 0 and any(board.matchup.standing[fighter.player][Stat.WARD]):
        # Ward may come from those allies, or from being wounded.
        board = board.copy()
        board[fighter.character].health, player = health, board.players[fighter.player]
        player.allies = [each for each in player.allies if each.handle not in gone]
        player.equipment = [each for each in player.equipment if each.holder not in gone]
    character = board[fighter.character]
    left = health - _damage_for_winning(board, combat, side) if health > 0 else 0
    if left > 0 and left > _printed_damage(board, character):
        return -_WOUND * health
    # No ally is worth keeping in a match that is lost.
    if is_last(board, character):
        return 10 * DEFEAT if left <= 0 else DEFEAT - _WOUND * health
    death = (death_of(board, character) + worth_in_play(board, character) / 2) / 2
    return death if left <= 0 else death - _RESPITE


def _healing(board: Board, ally: Permanent, character: Permanent) -> int:
    effects = effects_on_dying(board, ally, character)
    return sum([e.amount for e in effects if e.action is Action.HEAL and e.target is Target.YOU])


def _damage_for_winning(board: Board, combat: Combat, side: int) -> int:
    """What the other side's cards will deal to this one, if the other has won."""
    if winner_of(Tally.of(combat.played)) != 1 - side:
        return 0
    character = board[combat.fighters[side].character]
    abilities = triggered(board, combat, 1 - side, _WIN)
    return sum([_damage_of(board, each, character) for each in abilities])


def _printed_damage(board: Board, character: Permanent) -> int:
    """What the cards that foes have in play can deal to it in their next turns, with no roll."""
    total, faces = 0, board.matchup.triggered
    faces_that_act = faces[Trigger.ACTIVATE] | faces[Trigger.SURVEY]
    for foe in board.foes_of(character.owner):
        for source in foe.permanents:
            if source.face in faces_that_act:
                total += max(
                    _damage_of(board, each, character) if _is_at_hand(board, foe, each) else 0
                    for each in board.card(source).abilities
                )
    return total


def _is_at_hand(board: Board, player: Player, ability: Ability) -> bool:
    actor, cost = player.characters[0], ability.cost
    return (
        ability.trigger in (Trigger.ACTIVATE, Trigger.SURVEY)
        and cost.sacrifice <= len(player.allies)
        and cost.health < actor.health
        and cost.fixity <= board.card(actor).profile.fixity
        and stats.holds(board, ability.condition, actor, None)
    )


def _damage_of(board: Board, ability: Ability, victim: Permanent) -> int:
    return sum([
        after_ward(board, victim, each.amount)
        for each in ability.effects
        if each.action is Action.DAMAGE and each.target in FOES
    ])  # fmt: skip
