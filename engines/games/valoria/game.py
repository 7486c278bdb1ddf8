"""Chronicles of Valoria, fitted to the game contract."""

from collections.abc import Sequence

from engines.core.log import LogLine
from engines.core.records import Json
from engines.games.valoria.ai import adept, random_play
from engines.games.valoria.ai.novice import novice
from engines.games.valoria.ai.position_evaluator import ValoriaEvaluator
from engines.games.valoria.content.characters import Foe, Hero, Roster
from engines.games.valoria.content.departures import EVERY
from engines.games.valoria.content.encounter import Encounter, ready_encounters
from engines.games.valoria.content.imports import SPREADSHEETS
from engines.games.valoria.content.spells import Spellbook
from engines.games.valoria.rules import apply, legality, preview, views
from engines.games.valoria.rules.events import Event
from engines.games.valoria.rules.moves import Move
from engines.games.valoria.rules.start import carry_over, start
from engines.games.valoria.rules.state import CarryOver, State, View
from engines.games.valoria.text import narration, notation, report
from engines.games.valoria.workshop.encounter_rules import ValoriaEncounterRules
from engines.games.valoria.workshop.quest_rules import ValoriaQuestRules
from engines.games.valoria.workshop.rulings import ValoriaRulings
from engines.games.valoria.workshop.scorer import ValoriaScorer
from engines.refereed import Refereed


class Valoria(Refereed[Encounter, CarryOver, State, View, Move, Event]):
    id = "valoria"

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
        self.content = {"hero": Hero, "foe": Foe, "roster": Roster, "spells": Spellbook}
        self.spreadsheets = SPREADSHEETS
        self.agents = {"novice": novice, "adept": adept.adept}
        self.evaluator = ValoriaEvaluator()
        self.encounter_rules = ValoriaEncounterRules()
        self.quest_rules = ValoriaQuestRules()
        self.rulings: ValoriaRulings = ValoriaRulings(self)
        self.scorer = ValoriaScorer(self, self.rulings)

    def migrate(self, version: int, kind: str, content: Json) -> Json:
        """A scene that was begun in format 1 had every departure, and goes on as it began."""
        match version, kind, content:
            case 1, "state", {"board": {"setting": dict(setting)} as board}:
                setting = {"departures": EVERY.model_dump()} | setting
                return content | {"board": board | {"setting": setting}}
        return content

    def narrate(self, view: View, event: Event) -> Sequence[LogLine]:
        return narration.narrate(view.board.with_departed(), event)


VALORIA = Valoria()
