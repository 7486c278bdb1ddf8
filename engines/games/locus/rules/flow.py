"""What comes next: running the match on until a player must decide."""

from engines.core.decision import Decision
from engines.games.locus.rules import combat, effects, events, succession, turns
from engines.games.locus.rules.board import Board, Phase
from engines.games.locus.rules.chain import Chain
from engines.games.locus.rules.events import Ending
from engines.games.locus.rules.legality import dying, possible_claims
from engines.games.locus.rules.moves import Question


def advance(chain: Chain) -> None:
    """The decision is worked out afresh from the board, and rests on public facts alone."""
    board = chain.board
    board.decision = None
    while board.outcome is None and board.decision is None:
        if chain.waiting:
            effects.run(chain)
        board.decision = _step(chain)


def _step(chain: Chain) -> Decision | None:
    board, left = chain.board, []
    for player in board.players:
        for character in player.characters:
            if character.health <= 0:
                return _next_death(chain)
        if player.locus:
            left.append(player.index)

    active = board.players[board.active]
    if len(left) == 1:
        turns.end_match(chain, left, Ending.LAST_STANDING)
    elif not left:
        # The last to fall draw. No claim can come between them, so they are all in this log.
        last = [each.player for each in chain.log if isinstance(each, events.LocusFell)]
        turns.end_match(chain, last, Ending.ALL_OUT)
    elif board.combat and (fought := board.active_combat):
        return combat.step(chain, fought)
    elif board.phase is Phase.SETTING_UP:
        return _setting_up(chain)
    elif active.is_out or (board.combat and _has_lost_the_attacker(board)):
        turns.end_turn(chain)
    elif board.phase is Phase.ENFORCEMENT:
        return Decision(active.seat, Question.ENFORCE, needs_secrets=True)
    else:
        return Decision(active.seat, Question.CONSOLIDATE, needs_secrets=chain.holds_cards)
    return None


def _next_death(chain: Chain) -> Decision | None:
    """Deaths are dealt with one at a time, clockwise from the active player."""
    board = chain.board
    dead = next(filter(None, map(dying, board.clockwise_from(board.active))))
    player, fought = board.players[dead.owner], board.active_combat
    if fought and any(each.character == dead.handle for each in fought.fighters):
        combat.break_off(chain, fought)
    if possible_claims(board, player):
        return Decision(player.seat, Question.CLAIM, dead.face)
    succession.bury(chain, dead)
    return None


def _has_lost_the_attacker(board: Board) -> bool:
    combat = board.combat if board.interrupted is None else None
    return combat is not None and not board.find(combat.fighters[0].character)


def _setting_up(chain: Chain) -> Decision | None:
    board = chain.board
    for player in board.clockwise_from(board.first):
        if not player.characters and not player.is_out:
            board.active = player.index
            if len(faces := board.matchup.faces[player.index][0]) > 1:
                return Decision(player.seat, Question.LEAD)
            succession.lead(chain, player, faces[0])
            return None
    turns.deal_hands(chain)
    return None
