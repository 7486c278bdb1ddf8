"""Kills a process that is saving, at each line of the code that writes, and looks at what is left.

It is a program of its own, since forking is unsafe in a test process that has started Qt.
"""

import os
import shutil
import signal
import sys
from itertools import count

from engines.ai.agents import play_on
from engines.files import autosave, disk, documents, folders
from engines.files.autosave import Autosave
from engines.files.library import Library
from engines.games.virtue_walker.content.characters import Character
from engines.matches.match import Match, Setup
from engines.registry import GAMES
from engines.simulation.simulate import ai_seating

GAME = GAMES["virtue-walker"]
WRITERS = ("write_whole", "append", "_write")


def die_at(line):
    lines = count()

    def trace(frame, event, _):
        if event == "line" and next(lines) == line:
            os.kill(os.getpid(), signal.SIGKILL)
        is_writer = frame.f_code.co_filename == disk.__file__ and frame.f_code.co_name in WRITERS
        return trace if is_writer else None

    sys.settrace(trace)


def main():
    os.fsync = os.fstat
    library, encounter = Library(sys.exit), GAME.encounters()[0]
    played = Match.begin(Setup(GAME, encounter, ai_seating(GAME, encounter, ["adept"])), 0)
    play_on(played, {1: "adept", 2: "adept"}, 2)
    for line in count():
        shutil.rmtree(folders.home(), ignore_errors=True)
        path = library.keep(GAME, Character(name="Eel", archetype="sage"), "Eel")
        keeper = Autosave(match := played.until(1), sys.exit)
        if os.fork() == 0:
            die_at(line)
            library.keep(GAME, Character(name="Eel", archetype="sage", level=2), "Eel", path)
            match.enter(played.moves[1])
            keeper.save()
            os._exit(0)
        _, status = os.wait()
        [eel], [recent] = library.items(GAME, Character).values(), autosave.recent()
        print(eel.level, documents.read_match(recent.path).match.position)
        if not os.WIFSIGNALED(status):
            return


if __name__ == "__main__":
    main()
