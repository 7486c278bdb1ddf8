"""Asking who plays, before something that a GM has prepared is run."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.screens.navigator import Navigator
from desktop.screens.seats import SeatsPanel
from desktop.screens.workshop.picking import pick_party
from desktop.systems.system import System
from desktop.widgets.basics import Button, column, paragraph, row, scrolling
from desktop.widgets.sheets import Sheet as Dialog
from engines.core.adventure import Adventure, AnyAdventure
from engines.core.director import Sheet
from engines.core.errors import FacedownError
from engines.core.match import Setup
from engines.core.seats import Seating
from engines.core.staging import Staged
from engines.prep.course import campaigner_of
from engines.prep.expedition import Expedition
from engines.prep.lessons import solo
from engines.prep.outline import Outline


def ask_to_run(over: QWidget, navigator: Navigator, system: System, encounter: Staged) -> None:
    def begin(seating: Seating) -> None:
        navigator.begin(Setup(system.game, encounter, seating))

    setup = solo(system.game, encounter)
    ways = {"Keep score": lambda _: navigator.keep_score(setup), "Begin": begin}
    ask_who_plays(over, system, encounter.name, setup, ways)


def ask_to_set_out(
    over: QWidget,
    navigator: Navigator,
    system: System,
    adventure: AnyAdventure,
    party: Sequence[Sheet],
) -> None:
    def set_out(seating: Seating, keeps_score: bool = False) -> None:
        assert isinstance(theirs, Adventure)
        expedition = Expedition.set_out(navigator.library, game, theirs, seating)
        expedition.choose_table(keeps_score=keeps_score)
        navigator.travel(expedition)

    game, window = system.game, over.window()
    theirs = Outline(campaigner_of(game), adventure).with_party(party)
    again = partial(ask_to_set_out, window, navigator, system, adventure)
    another = partial(pick_party, window, system, navigator.library, again)
    setup = solo(game, muster(system, party))
    ways: dict[str, Callable[[Seating], object]] = {
        "Keep score": partial(set_out, keeps_score=True),
        "Set out": set_out,
    }
    ask_who_plays(over, system, adventure.name, setup, ways, another)


def muster(system: System, party: Sequence[Sheet]) -> Staged:
    """A scene that has every part in it, to hand out the seats for a whole adventure."""
    fight: Staged = campaigner_of(system.game).templates(party)["Fight"]
    return fight


def ask_who_plays(
    over: QWidget,
    system: System,
    title: str,
    setup: Setup,
    ways: Mapping[str, Callable[[Seating], object]],
    change_party: Callable[[], object] | None = None,
) -> None:
    """Each way to go on has a button, and the last is the main one."""

    def go(way: Callable[[Seating], object]) -> None:
        try:
            seating = seats.seating()
        except FacedownError as error:
            complaint.setText(str(error))
        else:
            leave(partial(way, seating))

    def leave(then: Callable[[], object]) -> None:
        dialog.dismiss()
        then()

    seats = SeatsPanel(setup, partial(system.desk().caption_of_role, setup.encounter))
    seats.show_roles(setup.game.roles(setup.encounter))
    complaint, last = paragraph(look="error"), [*ways][-1]
    buttons = [Button(n, partial(go, way), "main" if n == last else "") for n, way in ways.items()]
    if change_party:
        buttons.insert(0, Button("Another party…", partial(leave, change_party)))
    footer = row(complaint, *buttons)
    footer.setStretch(0, 1)
    dialog = Dialog(over, title, column(scrolling(column(seats)), footer), 600, 600)
    buttons[-1].setFocus()
