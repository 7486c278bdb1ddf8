"""Locus, fitted to the game contract."""

from collections.abc import Sequence

from engines.core.log import LogLine
from engines.core.records import Codec
from engines.core.seats import Role, Seating
from engines.games.locus.ai import adept, legal_actions
from engines.games.locus.ai.evaluator import LocusTutor
from engines.games.locus.ai.master.choices import candidates, master
from engines.games.locus.ai.novice import novice
from engines.games.locus.content.cards import Card, CardSet
from engines.games.locus.content.decks import Deck
from engines.games.locus.content.encounter import Matchup, ready_matchups
from engines.games.locus.content.imports import TABLES, LocusListing
from engines.games.locus.rules import apply, legality, views
from engines.games.locus.rules.events import Event
from engines.games.locus.rules.moves import Move
from engines.games.locus.rules.state import State, View
from engines.games.locus.rules.turns import role_id
from engines.games.locus.text import narration, notation, report
from engines.games.locus.workshop.encounter_rules import LocusDirector
from engines.games.locus.workshop.rulings import LocusGavel
from engines.games.locus.workshop.scorer import LocusClerk
from engines.refereed import Refereed


class Locus(Refereed[Matchup, None, State, View, Move, Event]):
    id = "locus"

    is_forced = staticmethod(legal_actions.is_forced)
    check_player_move = staticmethod(legality.checked)
    apply_player_move = staticmethod(apply.apply)
    parse_player_move = staticmethod(notation.parse_move)
    preview = staticmethod(legality.preview)
    random_move = staticmethod(legal_actions.random_move)
    candidates = staticmethod(candidates)
    view = staticmethod(View.of)
    glance = staticmethod(View.at_a_glance)
    witness = staticmethod(views.witness)
    discloses = staticmethod(views.discloses)
    sample = staticmethod(View.sample)
    report = staticmethod(report.report)

    def __init__(self) -> None:
        self.encounter_type = Matchup
        self.content = {"deck": Deck, "card": Card, "cards": CardSet}
        self.listing, self.tables = LocusListing(), TABLES
        self.carries = Codec(None)
        self.states = Codec(State)
        self.events = Codec(Event)
        self.tactics = {"novice": novice, "adept": adept.adept, "master": master}
        self.tutor = LocusTutor()
        self.director = LocusDirector()
        self.gavel: LocusGavel = LocusGavel(self)
        self.clerk = LocusClerk(self, self.gavel)

    def start(
        self, matchup: Matchup, seating: Seating, seed: int, carry: None = None
    ) -> tuple[State, list[Event]]:
        return apply.start(matchup, seating, seed)

    def carry_over(self, state: State) -> None:
        return None

    def narrate(self, view: View, event: Event) -> Sequence[LogLine]:
        return narration.narrate(view.board, event)

    def encounters(self) -> Sequence[Matchup]:
        return ready_matchups()

    def sides(self, encounter: Matchup) -> Sequence[str]:
        return encounter.names()

    def roles(self, encounter: Matchup) -> Sequence[Role]:
        return [Role(role_id(side), name, side) for side, name in enumerate(self.sides(encounter))]


LOCUS = Locus()
