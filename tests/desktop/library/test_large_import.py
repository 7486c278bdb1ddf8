"""An import that takes long enough to be watched."""

from desktop.library import importing
from desktop.widgets import progress
from engines.games.valoria.content.characters import Foe
from tests.desktop.screens.test_workshop import words
from tests.engines.simulation.test_forecast import VALORIA


def test_it_is_read_in_the_background_and_can_be_stopped_and_finished(app, tmp_path, monkeypatch):
    monkeypatch.setattr(importing, "LARGE_FILE", 10)
    monkeypatch.setattr(progress, "_UNANNOUNCED", 0)
    monkeypatch.setattr(progress, "_SLICE", 0)
    path = tmp_path / "foes.csv"
    path.write_text("Foe,Wounds,Protection\n" + "".join(f"Rat {n},3,0\n" for n in range(40)))
    app.workshop(VALORIA.name, "Foes").window.file_opener.open_path(path)
    app.wait_until(lambda: app.named("Import")).click("Import").click("Stop")
    count = len(app.window.library.items(VALORIA, Foe))
    assert 0 < count < 40 and f"You stopped it after {count} of 40" in words(app)
    app.click("OK").click("Import")
    app.wait_until(lambda: not app.named("Stop"))
    assert len(app.window.library.items(VALORIA, Foe)) == 40
