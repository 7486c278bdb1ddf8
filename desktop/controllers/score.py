"""Keeping score: the entry that is being filled in, and the match that it goes into."""

from dataclasses import replace

from PySide6.QtCore import Signal

from desktop.controllers.log_cache import LogCache
from desktop.controllers.rulings import RulingSource
from desktop.table.intents import Refusal
from engines.core.log import LogLine
from engines.core.seats import Onlooker
from engines.dice.rolls import Roll
from engines.dice.throws import Throw
from engines.files.library import Library
from engines.matches.match import Match, Setup
from engines.rulings.moves import SCENE, Ruling
from engines.scorekeeping import foes_chance, scorekeeping
from engines.scoring.entries import Entry
from engines.scoring.form import Assistance
from engines.scoring.sheet import Roster, ScoreSheet, Unanswered


class ScoreController(RulingSource):
    """Its `changed` is also emitted as the sheet is filled in."""

    refused = Signal(object)

    def __init__(self, match: Match, library: Library) -> None:
        self._game = scorekeeping(match.game)
        super().__init__(self._game.refereed, match, library)
        self.setup = match.setup
        self.entry_number = 0
        """It changes whenever the sheet is to be filled in afresh."""
        self._log_cache = LogCache(match)
        self._players_log_cache = LogCache(match, lambda: self.concealment)
        self._turn: dict[str, str] = {}
        self._ruling: Entry | None = None
        """One that waits for its dice. The turn's answers are kept meanwhile."""
        self._is_open = False
        self.foes_switch, self.wound_forms = self._game.foes_switch, self._game.wound_forms
        self.plays_foes = True
        self._follow()

    # What to show

    @property
    def is_ruling(self) -> bool:
        return self._ruling is not None

    def log(self) -> list[LogLine]:
        return self._log_cache.lines(Onlooker.PUBLIC, self._view)

    def players_log(self) -> list[LogLine]:
        return self._players_log_cache.lines(Onlooker.PUBLIC, self._view)

    def players_roster(self) -> Roster:
        return self._game.players_roster(self._view, self.concealment)

    def result(self) -> str:
        """Of a scene that is over, in the words that a ruling would end it with."""
        match = self.match
        winner = match.outcome.winner if match.outcome else None
        if winner is None or not match.position:
            return "The scene is over"
        ruling_options = self._game.ruling_options(
            match.view_at(match.position - 1, Onlooker.PUBLIC)
        )
        return [*ruling_options.results.values()][winner] if ruling_options else ""

    def sequel(self) -> Setup | None:
        """For the refereed game, since the next scene may be played either way."""
        sequel = self.match.sequel()
        return sequel and replace(sequel, game=self.game)

    # The sheet

    def set_plays_foes(self, plays_foes: bool) -> None:
        if plays_foes != self.plays_foes:
            self.plays_foes = plays_foes
            self._start_sheet(self._turn, self._ruling)

    def answer(self, key: str, text: str) -> None:
        if self._ruling:
            self._ruling = Entry({**self._ruling.answers, key: text}, self._ruling.ruling)
        else:
            self._turn[key] = text
        self._fill_in()

    def apply(self) -> None:
        if self.sheet.obstacle is None:
            ruling = self._ruling.ruling if self._ruling else None
            self.match.play(Entry(self.sheet.answers, ruling), stop=True)
            self._start_sheet(self._turn if ruling else {})

    def withdraw(self) -> None:
        self._start_sheet(self._turn)

    # The GM's hand

    def turn_to(self, who: str) -> None:
        self._who, self._is_open = who, True
        self._follow()

    def put_away(self) -> None:
        self._who, self._is_open = SCENE, False
        self._follow()

    def rule(self, ruling: Ruling) -> None:
        sheet = self._sheet_of(entry := Entry(ruling=ruling))
        if sheet.obstacle and not isinstance(sheet.obstacle, Unanswered):
            self.refused.emit(Refusal.of(sheet.obstacle))
        elif not all(each.is_rolled for each in sheet.fields):
            self._start_sheet(self._turn, entry)
        else:
            whose = self.roster.status, [e.id for e in self.roster.standings if e.is_acting]
            self.match.play(Entry(sheet.answers, ruling), stop=True)
            roster = self._game.roster(self.match.view(Onlooker.PUBLIC))
            if whose != (roster.status, [e.id for e in roster.standings if e.is_acting]):
                self._start_sheet({})
            elif self._ruling:
                self._start_sheet(self._turn)
            else:
                self._follow()

    # The match

    def undo(self) -> None:
        """An entry comes back onto the sheet, to be put right."""
        if (target := self.match.undo_target) is not None:
            entry = self._game.parse_move(self.match.moves[target].move)
            self.match.go_to(target)
            self._start_sheet(self._turn if entry.ruling else self._as_typed(entry))

    def redo(self) -> None:
        if (target := self.match.redo_target) is not None:
            self.match.go_to(target)
            is_ruling = self.match.moves[-1].seat is None
            self._start_sheet(self._turn if is_ruling else {})

    def roll(self, roll: Roll, *, is_secret: bool) -> Throw:
        thrown = self.match.roll(roll, is_secret=is_secret)
        self.changed.emit()
        return thrown

    def _as_typed(self, entry: Entry) -> dict[str, str]:
        """Facedown's own rolls are left out. They fall the same again, and suit a changed pool."""
        self._view = self.match.view(Onlooker.PUBLIC)
        rolled = {each.key for each in self._sheet_of(entry).fields if each.is_rolled}
        return {key: answer for key, answer in entry.answers.items() if key not in rolled}

    def _sheet_of(self, entry: Entry) -> ScoreSheet:
        chance = foes_chance(self.match, entry) if self.plays_foes else None
        return self._game.sheet(self._view, entry, Assistance(chance))

    def _start_sheet(self, turn: dict[str, str], ruling: Entry | None = None) -> None:
        self._turn, self._ruling = turn, ruling
        self.entry_number += 1
        self._follow()

    def _follow(self) -> None:
        self._view = self.match.view(Onlooker.PUBLIC)
        self.roster, self.trackers = (
            self._game.roster(self._view),
            self._game.ruling_options(self._view),
        )
        self._show_ruling_options(self.trackers if self._is_open else None)
        self._fill_in()

    def _fill_in(self) -> None:
        self.sheet = self._sheet_of(self._ruling or Entry(self._turn))
        self.changed.emit()
