"""T13 Ordeals, fitted to the game contract."""

from collections.abc import Sequence

from engines.core.records import Codec
from engines.core.refereed import Refereed, Rules, openly
from engines.core.seats import Role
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


class Ordeals(Refereed[Encounter, CarryOver, State, View, Move, Event]):
    id = "t13"
    name = "T13 Ordeals"
    rules = Rules(
        start=scenes.start,
        carry_over=scenes.carry_over,
        is_forced=play.is_forced,
        check=legality.check,
        apply=play.apply,
        parse_move=notation.parse_move,
        preview=reckoning.preview,
        random_move=random_play.random_move,
        candidates=tactics.candidates,
        view=views.view,
        glance=views.glance,
        witness=openly,
        discloses=views.discloses,
        sample=views.sample,
        narrate=lambda view, event: narration.narrate(view.board.with_departed(), event),
        report=report.report,
    )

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


T13 = Ordeals()
