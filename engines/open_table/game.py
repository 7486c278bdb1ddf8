"""The open table under the game contract, so that it is saved, undone and shown like any game.

It never ends, and the one decision is always that of whoever has the machine.
"""

from collections.abc import Sequence

from pydantic import Field

from engines.core.chance import Chance, Stream
from engines.core.decision import Decision
from engines.core.encounter import Scene
from engines.core.errors import IllegalMove
from engines.core.log import LogLine, Tone
from engines.core.phrases import numbered
from engines.core.preview import Preview
from engines.core.records import Codec, Json, Name
from engines.core.seats import Hands, Player, Role, SeatId, Seating, Viewer
from engines.game import Game
from engines.matches.match import Setup
from engines.open_table import apply, moves
from engines.open_table.imports import SPREADSHEETS
from engines.open_table.moves import Move, Told
from engines.open_table.packs import OwnDeck
from engines.open_table.random_play import random_move
from engines.open_table.state import Board, State, View, sample, view_of
from engines.open_table.things import HIDDEN, Stack

MOST_PLAYERS = 8


class Players(Scene):
    players: tuple[Name, ...] = Field(min_length=1, max_length=MOST_PLAYERS)


class OpenTable(Game[Players, None, State, View, Move, Told]):
    id = "open-table"
    is_refereed = False
    encounter_type = Players

    def __init__(self) -> None:
        self.content, self.agents = {"deck": OwnDeck}, {}
        self.spreadsheets = SPREADSHEETS
        self.carries, self.states, self.events = Codec(None), Codec(State), Codec(Told)

    def setup(self, company: Players, hands: Hands) -> Setup:
        players = [Player(name) for name in self.sides(company)]
        roles = self.roles(company)
        seating = Seating.arrange(roles, {role.id: players[role.side] for role in roles}, hands)
        return Setup(self, company, seating)

    @property
    def name(self) -> str:
        return "Open table"

    def encounters(self) -> Sequence[Players]:
        return [Players(name=self.name, players=("Player 1", "Player 2"))]

    def sides(self, encounter: Players) -> Sequence[str]:
        return numbered([name[:38] for name in encounter.players])

    def roles(self, encounter: Players) -> Sequence[Role]:
        sides = enumerate(self.sides(encounter))
        return [Role(f"player-{side + 1}", name, side) for side, name in sides]

    def start(
        self, encounter: Players, seating: Seating, seed: int, carry: None = None
    ) -> tuple[State, list[Told]]:
        table = Board(seating, SeatId(1), dict.fromkeys(seating.ids, ()))
        return State(table, Chance.seeded(seed, Stream.DEAL)), []

    def outcome(self, state: State) -> None:
        return None

    def carry_over(self, state: State) -> None:
        return None

    def decision(self, state: State) -> Decision:
        return Decision(state.table.actor, "anything")

    def is_forced(self, state: State) -> bool:
        return False

    def check(self, view: View, move: Move) -> None:
        apply.apply(sample(view, Chance(0)), move)

    def apply(self, state: State, move: Move) -> list[Told]:
        return apply.apply(state, move)

    def copy(self, state: State) -> State:
        return State(state.table.copy(), state.chance.copy())

    def parse_move(self, text: str) -> Move:
        return moves.parse_move(text)

    def is_ruling(self, move: Move) -> bool:
        return False

    def preview(self, view: View, draft: Move) -> Preview:
        try:
            self.check(view, draft)
        except IllegalMove as obstacle:
            return Preview({}, {}, obstacle)
        return Preview({}, {}, None)

    def random_move(self, view: View, chance: Chance) -> Move:
        return random_move(view.table, chance)

    def candidates(self, view: View) -> Sequence[Move]:
        return [moves.Sit(seat=seat) for seat in view.table.seating.ids]

    def view(self, state: State, viewer: Viewer) -> View:
        return view_of(state.table, viewer)

    def visible_event(self, view: View, event: Told) -> Told:
        return event

    def discloses(self, event: Told) -> bool:
        return event.discloses

    def sample(self, view: View, chance: Chance) -> State:
        return sample(view, chance)

    def narrate(self, view: View, event: Told) -> Sequence[LogLine]:
        tone = Tone.HEADING if event.is_heading else Tone.PLAIN
        return [LogLine(event.text, tone=tone)] if event.text else []

    def report(self, view: View) -> Json:
        table = view.table

        def pile(cards: Sequence[int]) -> Json:
            names = None if HIDDEN in cards else [table.faces[card].name for card in cards]
            return {"count": len(cards), "cards": names}

        unlisted = {"height", "shuffles", "throws"}
        return {
            "hands": [
                {"seat": seat, "name": table.name_of(seat), **pile([held.card for held in hand])}
                for seat, hand in table.hands.items()
            ],
            "things": [
                {"number": number, **thing.model_dump(mode="json", exclude=unlisted)}
                | (pile(thing.cards) if isinstance(thing, Stack) else {})
                for number, thing in sorted(table.things.items())
            ],
        }


OPEN_TABLE = OpenTable()
