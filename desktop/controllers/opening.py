"""Beginning, resuming and watching matches."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from desktop.controllers.match_controller import MatchController, Watching
from desktop.table.presenter import Presenting
from engines.core.game import AnyGame
from engines.core.match import Match, Setup
from engines.files import autosave
from engines.files.autosave import Autosave
from engines.files.journal import Journal
from engines.files.preferences import Settings


def fresh_seed() -> int:
    return secrets.randbits(48)


@dataclass(frozen=True, slots=True)
class Opener:
    presenting: Callable[[AnyGame], Presenting]
    settings: Settings
    notify: Callable[[str], None]
    """Told of anything amiss with a save."""

    def begin(self, setup: Setup) -> MatchController:
        return self._autosaved(Match.begin(setup, fresh_seed()))

    def resume(self, path: Path) -> MatchController:
        """Go on with an autosave, in its own file."""
        return self.open(autosave.resume(path), path)

    def open(self, found: Journal, autosave_path: Path | None = None) -> MatchController:
        """A named save is left as it is: play goes on in a new autosave."""
        if found.notice:
            self.notify(found.notice)
        return self._autosaved(found.match, autosave_path)

    def watch(self, match: Match, watching: Watching) -> MatchController:
        return MatchController(match, self.presenting(match.game), self.settings, watching)

    def _autosaved(self, match: Match, path: Path | None = None) -> MatchController:
        Autosave(match, self.notify, path)
        return MatchController(match, self.presenting(match.game), self.settings)
