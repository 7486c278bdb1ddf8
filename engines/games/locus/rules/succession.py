"""Characters entering play and dying."""

from engines.core.cards import CardId
from engines.games.locus.content.cards import Card, Kind
from engines.games.locus.content.vocabulary import Trigger
from engines.games.locus.rules import events, stats
from engines.games.locus.rules.actions import can_use
from engines.games.locus.rules.board import Board, Permanent, Phase, Player
from engines.games.locus.rules.chain import Chain
from engines.games.locus.rules.events import Why
from engines.games.locus.rules.state import hand_of, reserve_of, table_of


def lead(chain: Chain, player: Player, face: str) -> None:
    cards, reserve = chain.state.cards, reserve_of(player.index)
    _enter(
        chain,
        player,
        next(card for card in cards[reserve] if cards.faces[card] == face),
        is_chosen=True,
    )
    cards.shuffle(reserve, chain.state.chance)
    turn_up(chain, player)


def turn_up(chain: Chain, player: Player) -> None:
    """Fill the player's empty places from the top, passing over any that cannot join."""
    cards, board = chain.state.cards, chain.board
    while len(player.characters) < board.matchup.characters_in_play:
        able = {
            cards.faces[card]: card
            for card in reversed(cards[reserve_of(player.index)])
            if _can_join(board, player, board.matchup.cards[cards.faces[card]])
        }
        if not able:
            return
        _enter(chain, player, able[chain.state.chance.turn_up([*able])], is_chosen=False)


def bury(chain: Chain, character: Permanent) -> None:
    board = chain.board
    player = board.players[character.owner]
    chain.remove([character], Why.DIED)
    player.locus -= board.card(character).profile.locus
    chain.log.append(events.LocusFell(player.index, player.locus))
    turn_up(chain, player)
    if player.is_out:
        chain.remove(player.allies + player.locations, Why.DROPPED)
        chain.discard(
            player.index, chain.state.cards.face_down(hand_of(player.index)).handles, Why.DROPPED
        )
    else:
        chain.remove(
            [each for each in player.allies + player.locations if not _can_stay(board, each)],
            Why.CLASHED,
        )
        chain.remove([each for each in player.equipment if not _can_stay(board, each)], Why.CLASHED)


def _enter(chain: Chain, player: Player, card: CardId, *, is_chosen: bool) -> None:
    cards, board = chain.state.cards, chain.board
    cards.conceal([card], reserve_of(player.index), table_of(player.index))
    face = cards.faces[card]
    encounter = board.matchup
    health = encounter.cards[face].profile.health - encounter.wounds_of(player.name, "damage")
    character = Permanent(cards.handles[card], face, Kind.CHARACTER, player.index, health, health)
    player.characters.append(character)
    character.fixity = stats.full_fixity(board, character)
    chain.log.append(events.Entered(player.index, face, is_chosen))
    if board.phase is not Phase.SETTING_UP:
        chain.trigger(Trigger.PLAY, character, [character])


def _can_join(board: Board, player: Player, card: Card) -> bool:
    others = [board.card(each) for each in player.characters]
    return not any(
        card.person == o.person or card.alignment.clashes_with(o.alignment) for o in others
    )


def _can_stay(board: Board, permanent: Permanent) -> bool:
    card = board.card(permanent)
    leaders = [board.card(each) for each in board.players[permanent.owner].characters]
    if any(card.alignment.clashes_with(each.alignment) for each in leaders):
        return False
    return card.kind is Kind.EQUIPMENT or any(can_use(each, card) for each in leaders)
