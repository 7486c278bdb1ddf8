"""Asking who plays, before something that a GM has prepared is run."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.panels.seats import SeatsPanel
from desktop.registry import ui_of
from desktop.screens.navigator import Navigator
from desktop.screens.workshop.pickers import pick_party
from desktop.widgets.basics import Button, column, paragraph, row, scrolling
from desktop.widgets.dialogs import Dialog
from engines.adventures.editing import AdventureEditor
from engines.adventures.run import AdventureRun
from engines.adventures.scene_graph import adventure_rules_of
from engines.coaching.lessons import solo
from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import Sheet
from engines.core.errors import FacedownError
from engines.core.seats import Seating
from engines.matches.match import Setup
from engines.party.adventure import Adventure, AnyAdventure
from engines.registry import GameInfo


def ask_to_run(
    over: QWidget, navigator: Navigator, info: GameInfo, encounter: EncounterBase
) -> None:
    def begin(seating: Seating) -> None:
        navigator.begin(Setup(info.game, encounter, seating))

    setup = solo(info.game, encounter)
    ways = {"Keep score": lambda _: navigator.keep_score(setup), "Begin": begin}
    ask_who_plays(over, info, encounter.name, setup, ways)


def ask_to_set_out(
    over: QWidget,
    navigator: Navigator,
    info: GameInfo,
    adventure: AnyAdventure,
    party: Sequence[Sheet],
) -> None:
    def set_out(seating: Seating, keeps_score: bool = False) -> None:
        assert isinstance(theirs, Adventure)
        adventure_run = AdventureRun.set_out(navigator.library, game, theirs, seating)
        adventure_run.choose_table(keeps_score=keeps_score)
        navigator.travel(adventure_run)

    game, window = info.game, over.window()
    theirs = AdventureEditor(adventure_rules_of(game), adventure).with_party(party)
    again = partial(ask_to_set_out, window, navigator, info, adventure)
    another = partial(pick_party, window, info, navigator.library, again)
    setup = solo(game, muster(info, party))
    ways: dict[str, Callable[[Seating], object]] = {
        "Keep score": partial(set_out, keeps_score=True),
        "Set out": set_out,
    }
    ask_who_plays(over, info, adventure.name, setup, ways, another)


def muster(info: GameInfo, party: Sequence[Sheet]) -> EncounterBase:
    """A scene that has every part in it, to hand out the seats for a whole adventure."""
    fight: EncounterBase = adventure_rules_of(info.game).templates(party)["Fight"]
    return fight


def ask_who_plays(
    over: QWidget,
    info: GameInfo,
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

    seats = SeatsPanel(setup, partial(ui_of(info.id).caption_of_role, setup.encounter))
    seats.show_roles(setup.game.roles(setup.encounter))
    complaint, last = paragraph(look="error"), [*ways][-1]
    buttons = [Button(n, partial(go, way), "main" if n == last else "") for n, way in ways.items()]
    if change_party:
        buttons.insert(0, Button("Another party…", partial(leave, change_party)))
    footer = row(complaint, *buttons)
    footer.setStretch(0, 1)
    dialog = Dialog(over, title, column(scrolling(column(seats)), footer), 600, 600)
    buttons[-1].setFocus()
