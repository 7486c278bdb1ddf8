"""Virtue-Walker, fitted to the game contract."""

from collections.abc import Sequence

from engines.core.chance import Chance
from engines.core.game import Decision, Game, LogLine, Outcome, Preview
from engines.core.records import Codec, Json
from engines.core.rulings.moves import Ruling
from engines.core.rulings.notation import parse_ruling
from engines.core.seats import Role, Seating, Viewer
from engines.virtue_walker import (
    drafts,
    legality,
    narration,
    notation,
    play,
    random_play,
    report,
    sampling,
    scenes,
    tactics,
    views,
)
from engines.virtue_walker.clerk import WalkerClerk
from engines.virtue_walker.content import Character, Deck, Roster
from engines.virtue_walker.director import WalkerDirector
from engines.virtue_walker.encounter import WORLD, Encounter, ready_encounters
from engines.virtue_walker.events import Event
from engines.virtue_walker.exchange import TABLES, VyozhaListing
from engines.virtue_walker.gavel import WalkerGavel
from engines.virtue_walker.master.choices import master, planned_move
from engines.virtue_walker.moves import Move, Side
from engines.virtue_walker.novice import novice
from engines.virtue_walker.state import CarryOver, State, View
from engines.virtue_walker.tutor import WalkerTutor


class VirtueWalker(Game[Encounter, CarryOver, State, View, Move, Event]):
    id = "virtue-walker"
    name = "Virtue-Walker"

    def __init__(self) -> None:
        self.encounter_type = Encounter
        self.content = {"character": Character, "roster": Roster, "deck": Deck}
        self.listing, self.tables = VyozhaListing(), TABLES
        self.carries = Codec(CarryOver)
        self.states = Codec(State)
        self.events = Codec(Event)
        self.tactics = {"novice": novice, "adept": tactics.adept, "master": master}
        self.tutor = WalkerTutor()
        self.director = WalkerDirector()
        self.gavel: WalkerGavel = WalkerGavel(self)
        self.clerk = WalkerClerk(self, self.gavel)

    def encounters(self) -> Sequence[Encounter]:
        return ready_encounters()

    def sides(self, encounter: Encounter) -> Sequence[str]:
        return ("Party", "Dealer")

    def roles(self, encounter: Encounter) -> Sequence[Role]:
        party = zip(encounter.hero_ids(), encounter.party, strict=True)
        heroes = [Role(who, sheet.name, Side.PARTY) for who, sheet in party]
        return [*heroes, Role(WORLD, "The Dealer", Side.DEALER)]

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
            legality.checked(view, move)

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
        return drafts.preview(view, draft)

    def random_move(self, view: View, chance: Chance) -> Move:
        return random_play.random_move(view, chance)

    def candidates(self, view: View) -> Sequence[Move]:
        moves, planned = tactics.candidates(view), planned_move(view)
        return moves if planned in moves else [*moves, planned]

    def view(self, state: State, viewer: Viewer) -> View:
        return views.view(state, viewer)

    def witness(self, view: View, event: Event) -> Event | None:
        return views.witness(event)

    def discloses(self, event: Event) -> bool:
        return views.discloses(event)

    def sample(self, view: View, chance: Chance) -> State:
        return sampling.sample(view, chance)

    def narrate(self, view: View, event: Event) -> Sequence[LogLine]:
        return narration.narrate(view.board.with_departed(), event)

    def report(self, view: View) -> Json:
        return report.report(view)


VIRTUE_WALKER = VirtueWalker()
