"""WildCard, fitted to the game contract."""

from collections.abc import Sequence

from engines.core.log import LogLine
from engines.games.wildcard.ai import adept, random_play
from engines.games.wildcard.ai.novice import novice
from engines.games.wildcard.ai.position_evaluator import WildCardEvaluator
from engines.games.wildcard.content import migration
from engines.games.wildcard.content.actions import Action, ActionSet
from engines.games.wildcard.content.decks import Deck, Roster
from engines.games.wildcard.content.encounter import Encounter, ready_encounters
from engines.games.wildcard.content.imports import SPREADSHEETS, WildCardDeckListFormat
from engines.games.wildcard.rules import apply, legality, preview, views
from engines.games.wildcard.rules.events import Event
from engines.games.wildcard.rules.moves import Move
from engines.games.wildcard.rules.start import carry_over, start
from engines.games.wildcard.rules.state import CarryOver, State, View
from engines.games.wildcard.text import narration, notation, report
from engines.games.wildcard.workshop.encounter_rules import WildCardEncounterRules
from engines.games.wildcard.workshop.quest_rules import WildCardQuestRules
from engines.games.wildcard.workshop.rulings import WildCardRulings
from engines.games.wildcard.workshop.scorer import WildCardScorer
from engines.refereed import Refereed


class WildCard(Refereed[Encounter, CarryOver, State, View, Move, Event]):
    id = "wildcard"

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
    migrate = staticmethod(migration.migrate)

    def __init__(self) -> None:
        super().__init__(Encounter, CarryOver, State, Event)
        self.content = {"deck": Deck, "action": Action, "actions": ActionSet, "roster": Roster}
        self.deck_list_format = WildCardDeckListFormat()
        self.spreadsheets = SPREADSHEETS
        self.agents = {"novice": novice, "adept": adept.adept}
        self.evaluator = WildCardEvaluator()
        self.encounter_rules = WildCardEncounterRules()
        self.quest_rules = WildCardQuestRules()
        self.rulings: WildCardRulings = WildCardRulings(self)
        self.scorer = WildCardScorer(self, self.rulings)

    def narrate(self, view: View, event: Event) -> Sequence[LogLine]:
        return narration.narrate(view.board.with_departed(), event)


WILDCARD = WildCard()
