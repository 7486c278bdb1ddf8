"""Dealing the first hands, beginning and ending turns, and ending the match."""

from engines.core.decision import Outcome, Result
from engines.games.locus.content.encounter import role_id
from engines.games.locus.content.vocabulary import Duration, Trigger
from engines.games.locus.rules import effects, events, stats
from engines.games.locus.rules.board import Phase, Player
from engines.games.locus.rules.chain import Chain
from engines.games.locus.rules.events import Ending, Why
from engines.games.locus.rules.state import HAND, hand_of

QUIET_ROUNDS = 10
MOST_ROUNDS = 100


def deal_hands(chain: Chain) -> None:
    """The first characters make their entrances only now, when all are there to be met."""
    for player in chain.board.clockwise_from(chain.board.first):
        chain.draw(player.index, HAND)
        for character in player.characters:
            chain.trigger(Trigger.PLAY, character, [character])
    _begin_turn(chain, chain.board.players[chain.board.first])


def end_turn(chain: Chain) -> None:
    board = chain.board
    if _interrupt(chain):
        return
    for player in board.players:
        # Twists in an opening hand count as drawn in their owner's first turn.
        if player.has_had_turn:
            hand = zip(*chain.state.pile(hand_of(player.index)), strict=True)
            twists = [handle for handle, face in hand if face in board.matchup.twists]
            chain.discard(player.index, twists, Why.LAPSED)
    board.expire(Duration.TURN)
    board.combat = None
    for player in board.clockwise_from((board.active + 1) % len(board.players)):
        if player.index == board.first:
            is_stalled = board.round >= board.last_low + QUIET_ROUNDS
            if board.round >= MOST_ROUNDS or (is_stalled and board.matchup.ends_when_stalled):
                _end_by_stall(chain)
                return
            board.round += 1
        # What lasts until a player's next turn lapses then, even if that player is out.
        board.expire(Duration.ROUND, player.index)
        if not player.is_out:
            _begin_turn(chain, player)
            return


def end_match(chain: Chain, best: list[int], ending: Ending) -> None:
    """One best player wins, and several draw."""
    board = chain.board
    top = Result.WIN if len(best) == 1 else Result.DRAW
    results = tuple(top if player.index in best else Result.LOSS for player in board.players)
    fates = {role_id(each.index): "out" if each.is_out else "standing" for each in board.players}
    board.outcome = Outcome(results, ending.value, fates)
    chain.log.append(events.Ended(board.outcome.winner, ending))


def _interrupt(chain: Chain) -> bool:
    """Whoever has drawn out of turn may play Twists before they lapse, whatever they drew."""
    board, owner = chain.board, chain.board.turn_owner
    for player in board.clockwise_from(owner):
        is_owed, player.has_drawn_out_of_turn = player.has_drawn_out_of_turn, False
        if is_owed and not player.is_out and chain.state.cards[hand_of(player.index)]:
            board.interrupted, board.active, board.phase = owner, player.index, Phase.CONSOLIDATE
            return True
    board.interrupted, board.active = None, owner
    return False


def _begin_turn(chain: Chain, player: Player) -> None:
    board = chain.board
    board.active, board.phase, board.deeds = player.index, Phase.ENFORCEMENT, 0
    player.has_had_turn = True
    chain.log.append(events.TurnBegan(player.index, board.round))
    for anyone in board.players:
        for each in anyone.permanents:
            each.is_retired, each.used = False, ()
    for character in player.characters:
        character.fixity = stats.full_fixity(board, character)
    chain.tell_side(Trigger.SURVEY, player)
    effects.run(chain)
    chain.draw(player.index, HAND - len(chain.state.cards[hand_of(player.index)]))


def _end_by_stall(chain: Chain) -> None:
    players = chain.board.players
    standings = [each.standing for each in players]
    end_match(
        chain, [i for i, each in enumerate(standings) if each == max(standings)], Ending.STALL
    )
