"""Locus, fitted to the game contract."""

from collections.abc import Sequence
from dataclasses import replace

from engines.core.chance import Chance
from engines.core.errors import IllegalMove
from engines.core.game import Decision, Game, LogLine, Outcome, Preview
from engines.core.records import Codec, Json
from engines.core.rulings.moves import Ruled, Ruling
from engines.core.rulings.notation import parse_ruling
from engines.core.seats import Role, Seating, Viewer
from engines.locus import events, legality, narration, notation, options, play, report, tactics
from engines.locus.cards import Card, CardSet
from engines.locus.clerk import LocusClerk
from engines.locus.decks import Deck
from engines.locus.deeds import demand_of
from engines.locus.director import LocusDirector
from engines.locus.events import Event
from engines.locus.exchange import TABLES, LocusListing
from engines.locus.gavel import LocusGavel
from engines.locus.master.choices import master, planned_move
from engines.locus.matchup import Matchup, ready_matchups
from engines.locus.moves import Deed, Move
from engines.locus.novice import novice
from engines.locus.state import State, View
from engines.locus.turns import role_id
from engines.locus.tutor import LocusTutor

_PUBLIC = (
    events.Opened, events.TurnBegan, events.Entered, events.Did, events.Affected, events.Lost,
    events.Recovered, events.Assigned, events.Rolled, events.Added, events.RoundSettled,
    events.CombatDecided, events.Claimed, events.LocusFell, events.Ended, Ruled,
)  # fmt: skip
"""An event that is not listed here is shown to nobody, so a new one is secret by default."""


class Locus(Game[Matchup, None, State, View, Move, Event]):
    id = "locus"
    name = "Locus"

    def __init__(self) -> None:
        self.encounter_type = Matchup
        self.content = {"deck": Deck, "card": Card, "cards": CardSet}
        self.listing, self.tables = LocusListing(), TABLES
        self.carries = Codec(None)
        self.states = Codec(State)
        self.events = Codec(Event)
        self.tactics = {"novice": novice, "adept": tactics.adept, "master": master}
        self.tutor = LocusTutor()
        self.director = LocusDirector()
        self.gavel: LocusGavel = LocusGavel(self)
        self.clerk = LocusClerk(self, self.gavel)

    def encounters(self) -> Sequence[Matchup]:
        return ready_matchups()

    def sides(self, encounter: Matchup) -> Sequence[str]:
        return encounter.names()

    def roles(self, encounter: Matchup) -> Sequence[Role]:
        return [Role(role_id(side), name, side) for side, name in enumerate(self.sides(encounter))]

    def start(
        self, encounter: Matchup, seating: Seating, seed: int, carry: None = None
    ) -> tuple[State, list[Event]]:
        return play.start(encounter, seating, seed)

    def outcome(self, state: State) -> Outcome | None:
        return state.board.outcome

    def carry_over(self, state: State) -> None:
        return None

    def decision(self, state: State) -> Decision | None:
        return state.board.decision

    def is_forced(self, state: State) -> bool:
        return options.is_forced(state)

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
        obstacle = legality.obstacle_to(view, draft)
        if not isinstance(draft, Deed):
            return Preview({}, {}, obstacle)
        try:
            demand = demand_of(view.board, draft)
        except IllegalMove:
            return Preview({}, {}, obstacle)
        places = {"target": demand.targets, "by": demand.actors, "retire": demand.payers}
        return Preview(
            {key: tuple(each.handle for each in row) for key, row in places.items()}, {}, obstacle
        )

    def random_move(self, view: View, chance: Chance) -> Move:
        return options.random_move(view, chance)

    def candidates(self, view: View) -> Sequence[Move]:
        return [*dict.fromkeys([*tactics.candidates(view), planned_move(view)])]

    def view(self, state: State, viewer: Viewer) -> View:
        return View.of(state, viewer)

    def witness(self, view: View, event: Event) -> Event | None:
        if isinstance(event, events.Drew):
            return event if view.sees(event.player) else replace(event, faces=())
        return event if isinstance(event, _PUBLIC) else None

    def discloses(self, event: Event) -> bool:
        if isinstance(event, Ruled):
            return event.discloses
        if isinstance(event, events.Lost):
            return event.why in (events.Why.MILLED, events.Why.FORCED)
        if isinstance(event, events.Entered):
            return not event.is_chosen
        return isinstance(event, events.Drew | events.Rolled)

    def sample(self, view: View, chance: Chance) -> State:
        return view.sample(chance)

    def narrate(self, view: View, event: Event) -> Sequence[LogLine]:
        return narration.narrate(view.board, event)

    def report(self, view: View) -> Json:
        return report.report(view)


LOCUS = Locus()
