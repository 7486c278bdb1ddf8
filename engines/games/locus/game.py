"""Locus, fitted to the game contract."""

from collections.abc import Sequence

from engines.core.log import LogLine
from engines.core.records import Codec
from engines.core.seats import Role, Seating
from engines.games.locus.ai import adept, legal_actions
from engines.games.locus.ai.evaluator import LocusEvaluator
from engines.games.locus.ai.master.choices import candidates, master
from engines.games.locus.ai.novice import novice
from engines.games.locus.content.cards import Card, CardSet
from engines.games.locus.content.decks import Deck
from engines.games.locus.content.encounter import Encounter, ready_encounters
from engines.games.locus.content.imports import TABLES, LocusListing
from engines.games.locus.rules import apply, legality, views
from engines.games.locus.rules.events import Event
from engines.games.locus.rules.moves import Move
from engines.games.locus.rules.state import State, View
from engines.games.locus.rules.turns import role_id
from engines.games.locus.text import narration, notation, report
from engines.games.locus.workshop.encounter_rules import LocusEncounterRules
from engines.games.locus.workshop.rulings import LocusRulings
from engines.games.locus.workshop.scorer import LocusScorer
from engines.refereed import Refereed


class Locus(Refereed[Encounter, None, State, View, Move, Event]):
    id = "locus"

    is_forced = staticmethod(legal_actions.is_forced)
    check_player_move = staticmethod(legality.check)
    apply_player_move = staticmethod(apply.apply)
    parse_player_move = staticmethod(notation.parse_move)
    preview = staticmethod(legality.preview)
    random_move = staticmethod(legal_actions.random_move)
    candidates = staticmethod(candidates)
    view = staticmethod(View.of)
    borrow_view = staticmethod(View.borrowed_from)
    visible_event = staticmethod(views.visible_event)
    discloses = staticmethod(views.discloses)
    sample = staticmethod(View.sample)
    report = staticmethod(report.report)

    def __init__(self) -> None:
        self.encounter_type = Encounter
        self.content = {"deck": Deck, "card": Card, "cards": CardSet}
        self.listing, self.tables = LocusListing(), TABLES
        self.carries = Codec(None)
        self.states = Codec(State)
        self.events = Codec(Event)
        self.agents = {"novice": novice, "adept": adept.adept, "master": master}
        self.evaluator = LocusEvaluator()
        self.encounter_rules = LocusEncounterRules()
        self.rulings: LocusRulings = LocusRulings(self)
        self.scorer = LocusScorer(self, self.rulings)

    def start(
        self, matchup: Encounter, seating: Seating, seed: int, carry: None = None
    ) -> tuple[State, list[Event]]:
        return apply.start(matchup, seating, seed)

    def carry_over(self, state: State) -> None:
        return None

    def narrate(self, view: View, event: Event) -> Sequence[LogLine]:
        return narration.narrate(view.board, event)

    def encounters(self) -> Sequence[Encounter]:
        return ready_encounters()

    def sides(self, encounter: Encounter) -> Sequence[str]:
        return encounter.names()

    def roles(self, encounter: Encounter) -> Sequence[Role]:
        return [Role(role_id(side), name, side) for side, name in enumerate(self.sides(encounter))]


LOCUS = Locus()
