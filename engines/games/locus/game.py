"""Locus, fitted to the game contract."""

from collections.abc import Sequence

from engines.core.log import LogLine
from engines.games.locus.ai import adept, legal_actions, random_play
from engines.games.locus.ai.master.choices import candidates, master
from engines.games.locus.ai.novice import novice
from engines.games.locus.ai.position_evaluator import LocusEvaluator
from engines.games.locus.content.cards import Card, CardSet
from engines.games.locus.content.decks import Deck
from engines.games.locus.content.encounter import Encounter, ready_encounters
from engines.games.locus.content.imports import SPREADSHEETS, LocusDeckListFormat
from engines.games.locus.rules import apply, legality, preview, views
from engines.games.locus.rules.events import Event
from engines.games.locus.rules.moves import Move
from engines.games.locus.rules.start import carry_over, start
from engines.games.locus.rules.state import State, View
from engines.games.locus.text import narration, notation, report
from engines.games.locus.workshop.encounter_rules import LocusEncounterRules
from engines.games.locus.workshop.quest_rules import LocusQuestRules
from engines.games.locus.workshop.rulings import LocusRulings
from engines.games.locus.workshop.scorer import LocusScorer
from engines.refereed import Refereed


class Locus(Refereed[Encounter, None, State, View, Move, Event]):
    id = "locus"

    encounters = staticmethod(ready_encounters)
    start = staticmethod(start)
    carry_over = staticmethod(carry_over)
    is_forced = staticmethod(legal_actions.is_forced)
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
        super().__init__(Encounter, None, State, Event)
        self.content = {"deck": Deck, "card": Card, "cards": CardSet}
        self.deck_list_format = LocusDeckListFormat()
        self.spreadsheets = SPREADSHEETS
        self.agents = {"novice": novice, "adept": adept.adept, "master": master}
        self.evaluator = LocusEvaluator()
        self.encounter_rules = LocusEncounterRules()
        self.quest_rules = LocusQuestRules()
        self.rulings: LocusRulings = LocusRulings(self)
        self.scorer = LocusScorer(self, self.rulings)

    def narrate(self, view: View, event: Event) -> Sequence[LogLine]:
        return narration.narrate(view.board, event)


LOCUS = Locus()
