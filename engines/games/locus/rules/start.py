"""Starting a match."""

from engines.core.cards import Cards
from engines.core.chance import Chance, Stream
from engines.core.seats import Seating
from engines.games.locus.content.encounter import Encounter, role_id
from engines.games.locus.rules import events
from engines.games.locus.rules.board import Board, Player
from engines.games.locus.rules.chain import Chain
from engines.games.locus.rules.events import Event
from engines.games.locus.rules.flow import advance
from engines.games.locus.rules.state import State, reserve_of, support_of


def start(
    encounter: Encounter, seating: Seating, seed: int, carry: None = None
) -> tuple[State, list[Event]]:
    chain = Chain(new_state(encounter, seating, seed))
    chain.log.append(events.Opened(encounter.text, chain.board.first))
    advance(chain)
    return chain.state, chain.log


def new_state(encounter: Encounter, seating: Seating, seed: int) -> State:
    chance, cards = Chance.seeded(seed, Stream.DEAL), Cards()
    players = []
    for index, name in enumerate(encounter.names()):
        players.append(
            Player(index, name, seating.seat_of(role_id(index)), encounter.decks[index].scale)
        )
        for zone, faces in zip(
            (reserve_of(index), support_of(index)), encounter.faces[index], strict=True
        ):
            cards.create(zone, faces)
            cards.shuffle(zone, chance)
    first = chance.below(len(players)) if encounter.first is None else encounter.first - 1
    return State(Board(encounter, seating, players, first, first), cards, chance)


def carry_over(state: State) -> None:
    """A match of Locus leaves nothing to the next."""
