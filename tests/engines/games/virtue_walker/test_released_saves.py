"""Games saved in format 1, each beside the log that it then had."""

from pathlib import Path

import pytest

from engines.core.chance import Chance
from engines.core.seats import Onlooker
from engines.files import journal
from engines.games.virtue_walker.content.encounter import Options
from engines.games.virtue_walker.rules.moves import Question

SAVES = sorted(Path(__file__).with_name("saves").glob("*.facedown"))


def opened(path):
    return journal.parse(path.read_text(encoding="utf-8"), path).match


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_the_log_is_as_it_was(path):
    told = [line.text for line in opened(path).log(Onlooker.PUBLIC)]
    assert told == path.with_suffix(".txt").read_text(encoding="utf-8").splitlines()


def test_play_goes_on_from_every_decision():
    questions = set()
    for match in map(opened, SAVES):
        for position in range(match.position):
            branch, chance = match.until(position), Chance(position)
            questions.add(branch.decision.question)
            for agent in (match.game.random_move, match.game.agents["adept"]):
                if decision := branch.decision:
                    branch.play(agent(branch.view(decision.seat), chance))
            assert branch.state_at(branch.position).board == branch.state.board
    assert questions == set(Question)


def test_a_released_game_keeps_the_healing_that_it_began_with():
    match = opened(SAVES[0])
    options = match.state.board.setting.options
    assert (options.harmless_healers, options.patients_offer) == (True, True)
    assert match.setup.encounter.options == Options()
