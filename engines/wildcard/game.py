"""WildCard, fitted to the game contract."""

from collections.abc import Sequence

from engines.core.chance import Chance
from engines.core.game import Decision, Game, LogLine, Outcome, Preview
from engines.core.records import Codec, Json
from engines.core.rulings.moves import Ruling
from engines.core.rulings.notation import parse_ruling
from engines.core.seats import Role, Seating, Viewer
from engines.wildcard import (
    forecast,
    legality,
    narration,
    notation,
    play,
    random_play,
    report,
    scenes,
    tactics,
    views,
)
from engines.wildcard.actions import Action, ActionSet
from engines.wildcard.clerk import WildCardClerk
from engines.wildcard.decks import Deck, Roster
from engines.wildcard.director import WildCardDirector
from engines.wildcard.encounter import DEALER, Encounter, ready_encounters
from engines.wildcard.events import Event
from engines.wildcard.exchange import TABLES, WildCardListing
from engines.wildcard.gavel import WildCardGavel
from engines.wildcard.moves import Move
from engines.wildcard.novice import novice
from engines.wildcard.state import CarryOver, State, View
from engines.wildcard.tutor import WildCardTutor
from engines.wildcard.vocabulary import Side


class WildCard(Game[Encounter, CarryOver, State, View, Move, Event]):
    id = "wildcard"
    name = "WildCard"

    def __init__(self) -> None:
        self.encounter_type = Encounter
        self.content = {"deck": Deck, "action": Action, "actions": ActionSet, "roster": Roster}
        self.listing, self.tables = WildCardListing(), TABLES
        self.carries = Codec(CarryOver)
        self.states = Codec(State)
        self.events = Codec(Event)
        self.tactics = {"novice": novice, "adept": tactics.adept}
        self.tutor = WildCardTutor()
        self.director = WildCardDirector()
        self.gavel: WildCardGavel = WildCardGavel(self)
        self.clerk = WildCardClerk(self, self.gavel)

    def encounters(self) -> Sequence[Encounter]:
        return ready_encounters()

    def sides(self, encounter: Encounter) -> Sequence[str]:
        return ("Party", "Dealer")

    def roles(self, encounter: Encounter) -> Sequence[Role]:
        heroes = encounter.cast()[: len(encounter.party)]
        party = [Role(who, name, side) for who, name, _, side in heroes]
        return [*party, Role(DEALER, "The Dealer", Side.DEALER)]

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
            legality.require_legal(view, move)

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
        return forecast.preview(view, draft)

    def random_move(self, view: View, chance: Chance) -> Move:
        return random_play.random_move(view, chance)

    def candidates(self, view: View) -> Sequence[Move]:
        return tactics.candidates(view)

    def view(self, state: State, viewer: Viewer) -> View:
        return views.view(state, viewer)

    def witness(self, view: View, event: Event) -> Event:
        return event

    def discloses(self, event: Event) -> bool:
        return views.discloses(event)

    def sample(self, view: View, chance: Chance) -> State:
        return views.sample(view, chance)

    def narrate(self, view: View, event: Event) -> Sequence[LogLine]:
        return narration.narrate(view.board.with_departed(), event)

    def report(self, view: View) -> Json:
        return report.report(view)


WILDCARD = WildCard()
