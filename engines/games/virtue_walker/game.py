"""Virtue-Walker, fitted to the game contract."""

from collections.abc import Sequence

from engines.core.delta import patched
from engines.core.log import LogLine
from engines.core.records import Json
from engines.games.virtue_walker.ai import adept, random_play
from engines.games.virtue_walker.ai.master.choices import candidates, master
from engines.games.virtue_walker.ai.novice import novice
from engines.games.virtue_walker.ai.position_evaluator import VirtueWalkerEvaluator
from engines.games.virtue_walker.content.characters import Character, Deck, Roster
from engines.games.virtue_walker.content.encounter import Encounter, ready_encounters
from engines.games.virtue_walker.content.imports import SPREADSHEETS, VirtueWalkerDeckListFormat
from engines.games.virtue_walker.rules import apply, legality, preview, views
from engines.games.virtue_walker.rules.events import Event
from engines.games.virtue_walker.rules.moves import Move
from engines.games.virtue_walker.rules.start import carry_over, start
from engines.games.virtue_walker.rules.state import CarryOver, State, View
from engines.games.virtue_walker.text import narration, notation, report
from engines.games.virtue_walker.workshop.encounter_rules import VirtueWalkerEncounterRules
from engines.games.virtue_walker.workshop.quest_rules import VirtueWalkerQuestRules
from engines.games.virtue_walker.workshop.rulings import VirtueWalkerRulings
from engines.games.virtue_walker.workshop.scorer import VirtueWalkerScorer
from engines.refereed import Refereed


class VirtueWalker(Refereed[Encounter, CarryOver, State, View, Move, Event]):
    id = "virtue-walker"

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
    candidates = staticmethod(candidates)
    view = staticmethod(views.view)
    borrow_view = staticmethod(views.borrow_view)
    visible_event = staticmethod(views.visible_event)
    discloses = staticmethod(views.discloses)
    sample = staticmethod(views.sample)
    report = staticmethod(report.report)

    def __init__(self) -> None:
        super().__init__(Encounter, CarryOver, State, Event)
        self.content = {"character": Character, "roster": Roster, "deck": Deck}
        self.deck_list_format = VirtueWalkerDeckListFormat()
        self.spreadsheets = SPREADSHEETS
        self.agents = {"novice": novice, "adept": adept.adept, "master": master}
        self.evaluator = VirtueWalkerEvaluator()
        self.encounter_rules = VirtueWalkerEncounterRules()
        self.quest_rules = VirtueWalkerQuestRules()
        self.rulings: VirtueWalkerRulings = VirtueWalkerRulings(self)
        self.scorer = VirtueWalkerScorer(self, self.rulings)

    def migrate(self, version: int, kind: str, content: Json) -> Json:
        """A game begun in format 1 goes on with that format's healing, which is now two options."""
        match version, kind, content:
            case 1, "state", {"board": {"setting": {"options": dict()}}}:
                path = ["board", "setting", "options"]
                options = "harmless_healers", "patients_offer"
                return patched(content, [[[*path, each], True] for each in options])
        return content

    def narrate(self, view: View, event: Event) -> Sequence[LogLine]:
        return narration.narrate(view.board.with_departed(), event)


VIRTUE_WALKER = VirtueWalker()
