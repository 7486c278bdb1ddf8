"""T13 Ordeals, fitted to the game contract."""

from collections.abc import Sequence

from engines.core.log import LogLine
from engines.games.t13.ai import adept, random_play
from engines.games.t13.ai.novice import novice
from engines.games.t13.ai.position_evaluator import T13Evaluator
from engines.games.t13.content.characters import Character, Roster
from engines.games.t13.content.encounter import Encounter, ready_encounters
from engines.games.t13.content.imports import SPREADSHEETS
from engines.games.t13.rules import apply, legality, preview, views
from engines.games.t13.rules.events import Event
from engines.games.t13.rules.moves import Move
from engines.games.t13.rules.start import carry_over, start
from engines.games.t13.rules.state import CarryOver, State, View
from engines.games.t13.text import narration, notation, report
from engines.games.t13.workshop.encounter_rules import T13EncounterRules
from engines.games.t13.workshop.quest_rules import T13QuestRules
from engines.games.t13.workshop.rulings import T13Rulings
from engines.games.t13.workshop.scorer import ScoringRulings, T13Scorer
from engines.refereed import Refereed


class T13Ordeals(Refereed[Encounter, CarryOver, State, View, Move, Event]):
    id = "t13"

    encounters = staticmethod(ready_encounters)
    start = staticmethod(start)
    carry_over = staticmethod(carry_over)
    is_forced = staticmethod(apply.is_forced)
    check_player_move = staticmethod(legality.check)
    apply_player_move = staticmethod(apply.apply)
    apply_trusted = staticmethod(apply.apply_trusted)
    parse_player_move = staticmethod(notation.parse_move)
    preview = staticmethod(preview.preview)
    random_move = staticmethod(random_play.random_move)
    candidates = staticmethod(adept.candidates)
    view = staticmethod(views.view)
    borrow_view = staticmethod(views.borrow_view)
    visible_event = staticmethod(views.visible_event)
    discloses = staticmethod(views.discloses)
    sample = staticmethod(views.sample)
    report = staticmethod(report.report)

    def __init__(self) -> None:
        super().__init__(Encounter, CarryOver, State, Event)
        self.content = {"character": Character, "roster": Roster}
        self.spreadsheets = SPREADSHEETS
        self.agents = {"novice": novice, "adept": adept.adept}
        self.evaluator = T13Evaluator()
        self.encounter_rules = T13EncounterRules()
        self.quest_rules = T13QuestRules()
        self.rulings: T13Rulings = T13Rulings(self)
        self.scorer = T13Scorer(self, ScoringRulings(self))

    def narrate(self, view: View, event: Event) -> Sequence[LogLine]:
        return narration.narrate(view.board.with_departed(), event)


T13 = T13Ordeals()
