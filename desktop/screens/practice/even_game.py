"""Setting up a game that is even for the user's rating."""

from PySide6.QtWidgets import QProgressBar, QWidget

from desktop.controllers.match_opener import fresh_seed
from desktop.screens.navigator import Navigator
from desktop.widgets.basics import Button, column, paragraph, row
from desktop.widgets.dialogs import Dialog
from desktop.widgets.job import Job
from engines.coaching.even_games import even_request
from engines.coaching.lessons import solo
from engines.core.seats import Player
from engines.game import AnyGame
from engines.simulation.generate import Generator, encounter_of
from engines.simulation.target_search import Proposal

CHECKING_GAMES = 300


def play_my_level(over: QWidget, navigator: Navigator, game: AnyGame, rating: float) -> None:
    def begin(found: Proposal | None) -> None:
        if found:
            dialog.dismiss()
            navigator.begin(solo(game, encounter_of(found), level))

    level, request = even_request(game, rating, fresh_seed())
    words = paragraph(
        f"You will meet the {Player.of_level(level).name}. Facedown is playing through new "
        "encounters, to find one whose odds make up the difference between you."
    )
    cancel = Button("Cancel", lambda: dialog.dismiss())
    body = column(words, QProgressBar(maximum=0, textVisible=False), row(None, cancel), spacing=12)
    dialog = Dialog(over, "Play my level", body, 480)
    job = Job(dialog)
    job.progressed.connect(begin)
    job.failed.connect(words.setText)
    dialog.closed.connect(job.cancel)
    job.start(lambda: Generator(request, CHECKING_GAMES).proposals(1))
