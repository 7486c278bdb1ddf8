"""Writing finished games and reviewed mistakes into the user's record."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QCoreApplication

from desktop.widgets.job import Job
from engines.ai.mistakes import Finding
from engines.coaching.even_games import chance_in
from engines.coaching.record import noted
from engines.core.errors import FacedownError
from engines.files.library import Library
from engines.matches.match import Match
from engines.puzzles.practice import with_mistakes

FORECASTS = True


def note_result(library: Library, match: Match) -> None:
    """The game counts at once. Its encounter is then forecast, to say for how much."""

    def note_chance(chance: float | None) -> None:
        if chance is not None:
            library.save_record(
                library.player_record().with_chance(match.game.id, match.seed, chance)
            )
            job.deleteLater()

    if match.outcome is None or (new := noted(old := library.player_record(), match)) == old:
        return
    library.save_record(new)
    if FORECASTS and new.games != old.games and new.games[-1].is_rated:
        application, seating = QCoreApplication.instance(), match.setup.seating
        assert application is not None
        job = Job(application)
        job.progressed.connect(note_chance)
        application.aboutToQuit.connect(job.cancel)
        job.start(partial(chance_in, match.setup, seating[seating.people[0]].side))


def note_mistakes(library: Library, match: Match, mistakes: Sequence[Finding]) -> None:
    """A game among friends has no one owner, so its mistakes are not kept."""
    seating = match.setup.seating
    own = [each for each in mistakes if match.moves[each.choice.position].seat in seating.people]
    if own and not seating.has_company:
        try:
            library.save_record(with_mistakes(library.player_record(), match, own, date.today()))
        except FacedownError as error:
            library.notify(str(error))
