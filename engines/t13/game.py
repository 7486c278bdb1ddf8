"""T13 Ordeals, fitted to the game contract."""

from collections.abc import Sequence

from engines.core.chance import Chance
from engines.core.game import Decision, Game, LogLine, Outcome, Preview
from engines.core.records import Codec, Json
from engines.core.rulings.moves import Ruling
from engines.core.rulings.notation import parse_ruling
from engines.core.seats import Role, Seating, Viewer
from engines.t13 import (
    legality,
    narration,
    notation,
    play,
    random_play,
    reckoning,
    report,
    scenes,
    tactics,
    views,
)
from engines.t13.clerk import CountingGavel, OrdealClerk
from engines.t13.content import Character, Roster
from engines.t13.director import OrdealDirector
from engines.t13.encounter import REFEREE, Encounter, ready_encounters
from engines.t13.events import Event
from engines.t13.exchange import TABLES
from engines.t13.gavel import OrdealGavel
from engines.t13.moves import FOES, PARTY, Move
from engines.t13.novice import novice
from engines.t13.state import CarryOver, State, View
from engines.t13.tutor import OrdealTutor


class Ordeals(Game[Encounter, CarryOver, State, View, Move, Event]):
    id = "t13"
    name = "T13 Ordeals"

    def __init__(self) -> None:
        self.encounter_type = Encounter
        self.content = {"character": Character, "roster": Roster}
        self.tables = TABLES
        self.carries = Codec(CarryOver)
        self.states = Codec(State)
        self.events = Codec(Event)
        self.tactics = {"novice": novice, "adept": tactics.adept}
        self.tutor = OrdealTutor()
        self.director = OrdealDirector()
        self.gavel: OrdealGavel = OrdealGavel(self)
        self.clerk = OrdealClerk(self, CountingGavel(self))

    def encounters(self) -> Sequence[Encounter]:
        return ready_encounters()

    def sides(self, encounter: Encounter) -> Sequence[str]:
        return ("Party", "Referee")

    def roles(self, encounter: Encounter) -> Sequence[Role]:
        party = list(encounter.cast().items())[: len(encounter.party)]
        heroes = [Role(who, name, PARTY) for who, (name, _) in party]
        return [*heroes, Role(REFEREE, "The Referee", FOES)]

    def start(
        self, encounter: Encounter, seating: Seating, seed: int, carry: CarryOver | None = None
    ) -> tuple[State, list[Event]]:
        return scenes.start(encounter, seating, seed, carry)

    def outcome(self, state: State) -> Outcome | None:
        return state.board.outcome

    def carry_over(self, state: State) -> CarryOver:
        return scenes.carry_over(state)

    def decision(self, state: State) -> Decision | None:
        return state.board.decision

    def is_forced(self, state: State) -> bool:
        return play.is_forced(state)

    def check(self, view: View, move: Move) -> None:
        if isinstance(move, Ruling):
            self.gavel.check(view, move)
        else:
            legality.check(view, move)

    def apply(self, state: State, move: Move) -> list[Event]:
        if isinstance(move, Ruling):
            return self.gavel.apply(state, move)
        return play.apply(state, move)

    def copy(self, state: State) -> State:
        return state.copy()

    def parse_move(self, text: str) -> Move:
        return parse_ruling(text) or notation.parse_move(text)

    def is_ruling(self, move: Move) -> bool:
        return isinstance(move, Ruling)

    def preview(self, view: View, draft: Move) -> Preview:
        return reckoning.preview(view, draft)

    def random_move(self, view: View, chance: Chance) -> Move:
        return random_play.random_move(view, chance)

    def candidates(self, view: View) -> Sequence[Move]:
        return tactics.candidates(view)

    def view(self, state: State, viewer: Viewer) -> View:
        return views.view(state, viewer)

    def witness(self, view: View, event: Event) -> Event:
        """No event names a card that is still hidden."""
        return event

    def discloses(self, event: Event) -> bool:
        return views.discloses(event)

    def sample(self, view: View, chance: Chance) -> State:
        return views.sample(view, chance)

    def narrate(self, view: View, event: Event) -> Sequence[LogLine]:
        return narration.narrate(view.board.with_departed(), event)

    def report(self, view: View) -> Json:
        return report.report(view)


T13 = Ordeals()
