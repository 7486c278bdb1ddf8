"""Chronicles of Valoria, fitted to the game contract."""

from collections.abc import Sequence

from engines.core.chance import Chance
from engines.core.game import Decision, Game, LogLine, Outcome, Preview
from engines.core.records import Codec, Json
from engines.core.rulings.moves import Ruling
from engines.core.rulings.notation import parse_ruling
from engines.core.seats import Role, Seating, Viewer
from engines.valoria import (
    events,
    legality,
    narration,
    notation,
    play,
    prospects,
    random_play,
    scenes,
    tactics,
    views,
)
from engines.valoria.clerk import ValoriaClerk
from engines.valoria.director import ValoriaDirector
from engines.valoria.encounter import GM, Encounter, ready_encounters
from engines.valoria.events import Event
from engines.valoria.exchange import TABLES
from engines.valoria.gavel import ValoriaGavel
from engines.valoria.moves import Move
from engines.valoria.novice import novice
from engines.valoria.sheets import Foe, Hero, Roster
from engines.valoria.spells import Spellbook
from engines.valoria.state import CarryOver, State, View
from engines.valoria.terms import Side
from engines.valoria.tutor import ValoriaTutor


class Valoria(Game[Encounter, CarryOver, State, View, Move, Event]):
    id = "valoria"
    name = "Chronicles of Valoria"

    def __init__(self) -> None:
        self.encounter_type = Encounter
        self.content = {"hero": Hero, "foe": Foe, "roster": Roster, "spells": Spellbook}
        self.tables = TABLES
        self.carries, self.states, self.events = Codec(CarryOver), Codec(State), Codec(Event)
        self.tactics = {"novice": novice, "adept": tactics.adept}
        self.tutor = ValoriaTutor()
        self.director = ValoriaDirector()
        self.gavel: ValoriaGavel = ValoriaGavel(self)
        self.clerk = ValoriaClerk(self, self.gavel)

    def encounters(self) -> Sequence[Encounter]:
        return ready_encounters()

    def sides(self, encounter: Encounter) -> Sequence[str]:
        return ("Party", "GM")

    def roles(self, encounter: Encounter) -> Sequence[Role]:
        heroes = list(encounter.cast().items())[: len(encounter.party)]
        return [*(Role(*hero, Side.PARTY) for hero in heroes), Role(GM, "The GM", Side.FOES)]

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
        return prospects.preview(view, draft)

    def random_move(self, view: View, chance: Chance) -> Move:
        return random_play.random_move(view, chance)

    def candidates(self, view: View) -> Sequence[Move]:
        return tactics.candidates(view)

    def view(self, state: State, viewer: Viewer) -> View:
        return views.view(state, viewer)

    def witness(self, view: View, event: Event) -> Event:
        return event

    def discloses(self, event: Event) -> bool:
        return events.discloses(event)

    def sample(self, view: View, chance: Chance) -> State:
        return views.sample(view, chance)

    def narrate(self, view: View, event: Event) -> Sequence[LogLine]:
        return narration.narrate(view.board.with_departed(), event)

    def report(self, view: View) -> Json:
        return views.report(view)


VALORIA = Valoria()
