"""A combat, from the assigning of allies to the damage."""

from engines.core.cards import Handle
from engines.core.decision import Decision
from engines.games.locus.content.vocabulary import Duration, Trigger
from engines.games.locus.rules import effects, events, stats
from engines.games.locus.rules.board import Board, Combat, CombatStep, Phase
from engines.games.locus.rules.chain import Chain
from engines.games.locus.rules.combat_odds import Force, Tally, damage, rounds_of, winner_of
from engines.games.locus.rules.events import Verdict, Why
from engines.games.locus.rules.legality import able_to_deflect, combat_of, ready_allies
from engines.games.locus.rules.moves import Attack, Defend, Question


def declare(chain: Chain, attack: Attack) -> None:
    board = chain.board
    board.combat, board.phase = combat_of(board, attack), Phase.COMBAT
    _tell_assignment(chain, board.combat, 0)


def defend(chain: Chain, defence: Defend) -> None:
    chain.board.combat = combat_of(chain.board, defence)
    _join_battle(chain, chain.board.combat)


def add(chain: Chain, combat: Combat, ally: Handle | None) -> None:
    if ally is None:
        combat.passes += 1
    else:
        helper = chain.board[ally]
        amount = stats.support(chain.board, helper, combat)
        helper.is_retired, combat.passes = True, 0
        combat.fighters[combat.to_add].added += amount
        chain.log.append(events.Added(helper.face, amount))
    combat.to_add, combat.is_fresh_roll = 1 - combat.to_add, False


def deflect(chain: Chain, combat: Combat, allies: tuple[Handle, ...]) -> None:
    fighter = combat.fighters[combat.side_of(chain.board.decider.index) or 0]
    fighter.damage, fighter.may_deflect = fighter.damage - len(allies), False
    chain.remove([chain.board[each] for each in allies], Why.DEFLECTED)


def break_off(chain: Chain, combat: Combat) -> None:
    """A fighter has died of something other than the dice."""
    chain.log.append(events.CombatDecided(_faces(chain.board, combat), Verdict.BROKEN_OFF, (0, 0)))
    _finish(chain.board, combat)


def step(chain: Chain, combat: Combat) -> Decision | None:
    """Ask whoever must decide, or else take the combat one step on."""
    board = chain.board
    if combat.step is CombatStep.ADD:
        return _step_of_round(chain, combat)
    if combat.step is CombatStep.ASSIGN:
        fighter = combat.fighters[1]
        player = board.players[fighter.player]
        can_assign = ready_allies(player) and stats.personality(
            board, board[fighter.character], combat
        )
        if can_assign or len(player.characters) > 1:
            return _ask(board, combat, 1, Question.DEFEND)
        _join_battle(chain, combat)
    else:
        for side, fighter in enumerate(combat.fighters):
            if fighter.may_deflect and fighter.damage and able_to_deflect(board, fighter):
                return _ask(board, combat, side, Question.DEFLECT)
        _land_blows(chain, combat)
    return None


def _step_of_round(chain: Chain, combat: Combat) -> Decision | None:
    board = chain.board
    if not combat.fighters[0].dice:
        chain.roll(0)
        chain.roll(1)
        combat.to_add, combat.passes, combat.is_fresh_roll = 0, 0, True
    while combat.passes < 2:
        if combat.is_fresh_roll or stats.able_to_add(board, combat, combat.to_add):
            may_play = combat.to_add == 0 and chain.holds_cards
            return _ask(board, combat, combat.to_add, Question.ADD, may_play)
        add(chain, combat, None)
    _settle_round(chain, combat)
    return None


def _ask(
    board: Board, combat: Combat, side: int, question: Question, needs_secrets: bool = False
) -> Decision:
    fighter = combat.fighters[side]
    seat = board.players[fighter.player].seat
    return Decision(seat, question, board[fighter.character].face, needs_secrets)


def _join_battle(chain: Chain, combat: Combat) -> None:
    board = chain.board
    combat.step, combat.rounds = CombatStep.ADD, rounds_of(board, combat)
    _tell_assignment(chain, combat, 1)
    for fighter, trigger in zip(combat.fighters, (Trigger.ATTACK, Trigger.DEFEND), strict=True):
        chain.tell_character(trigger, board[fighter.character], combat)


def _tell_assignment(chain: Chain, combat: Combat, side: int) -> None:
    board, fighter = chain.board, combat.fighters[side]
    allies = tuple(board[each].face for each in fighter.allies)
    against = None if side else combat.fighters[1].player
    chain.log.append(events.Assigned(board[fighter.character].face, allies, against))


def _settle_round(chain: Chain, combat: Combat) -> None:
    board = chain.board
    scores = stats.score(board, combat, 0), stats.score(board, combat, 1)
    combat.played += (scores,)
    chain.log.append(events.RoundSettled(_faces(board, combat), scores))
    tally = Tally.of(combat.played)
    if tally.is_hit or len(combat.played) == combat.rounds:
        blows = damage(tally, combat.rounds, Force.of(board, combat, 0), Force.of(board, combat, 1))
        chain.log.append(events.CombatDecided(_faces(board, combat), tally.verdict, blows))
        combat.step = CombatStep.DEFLECT
        for fighter, amount in zip(combat.fighters, blows, strict=True):
            fighter.damage, fighter.may_deflect = amount, True
    _clear_dice(board, combat)


def _land_blows(chain: Chain, combat: Combat) -> None:
    board = chain.board
    for fighter in combat.fighters:
        if fighter.damage:
            chain.hurt(board[fighter.character], fighter.damage, None)
    if (side := winner_of(Tally.of(combat.played))) is not None:
        chain.tell_character(Trigger.WIN, board[combat.fighters[side].character], combat)
    effects.run(chain)
    _finish(board, combat)


def _finish(board: Board, combat: Combat) -> None:
    _clear_dice(board, combat)
    combat.step, board.phase = CombatStep.DONE, Phase.CONSOLIDATE


def _clear_dice(board: Board, combat: Combat) -> None:
    for fighter in combat.fighters:
        fighter.dice, fighter.added = (), 0
    board.expire(Duration.ROLL)


def _faces(board: Board, combat: Combat) -> tuple[str, str]:
    attacker, defender = combat.fighters
    return board[attacker.character].face, board[defender.character].face
