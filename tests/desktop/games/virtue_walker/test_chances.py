import pytest

from desktop.games.virtue_walker.table.readouts import Readouts
from engines.games.virtue_walker.ai.adept_offerings import ranked_offerings
from tests.engines.games.virtue_walker.scenes import Scene


@pytest.mark.parametrize("shows_odds", [True, False])
def test_a_healers_readout_speaks_of_chance_only_when_chances_are_on(shows_odds):
    scene = Scene().hurt("ann", injury=1).engage("ann heal-injury ann")
    view = scene.view(scene.board.decision.seat)
    [(_, offering)] = ranked_offerings(view, view.board["ann"])
    shown = repr(Readouts(view, shows_odds=shows_odds).of(offering))
    assert "To heal: 1 or more" in shown
    assert ("%" in shown, "Chance to beat" in shown) == (shows_odds, shows_odds)
