"""What a hint, a review and a balance cost, beside the last release."""

import json
import os
from pathlib import Path

from engines.registry import GAMES
from tests.benchmarks.report import Report
from tests.benchmarks.speed.measuring import compared
from tests.benchmarks.speed.release import RELEASE, command_seconds, figures, released
from tests.support.paths import ROOT

_GAME = """
import sys, time
from engines.ai.agents import play_on
from engines.registry import GAMES
game, count = GAMES[sys.argv[1]], int(sys.argv[2])
match = Match.begin(solo(game, game.encounters()[0]), 7001)
play_on(match, dict.fromkeys(match.seating.ids, "adept"))
own = [at for at, each in enumerate(match.moves) if each.seat in match.seating.people]
views = [match.view_at(at, match.moves[at].seat) for at in own]
views = [each for each in views if len(game.candidates(each)) > 1]
views = views[:: max(1, len(views) // count)][:count]

def cost(work, *arguments):
    started = time.process_time()
    work(*arguments)
    return time.process_time() - started
"""
_OURS = f"""
from engines.coaching.hints import hints
from engines.coaching.lessons import solo
from engines.coaching.reviews import Reviewer
from engines.matches.match import Match
{_GAME}
print(sum(cost(list, hints(game, view, 1)) for view in views) / len(views))
reviewer = Reviewer(match)
costs = [cost(list, reviewer.judge([at], 1)) for at in own]
behind = 0
for each in costs:
    behind = max(0, behind - float(sys.argv[3])) + each
print(behind)
"""
_RELEASED = f"""
from engines.core.match import Match
from engines.prep import coaching, workers
from engines.prep.lessons import solo
workers.results = lambda work, batches: (work(*each) for each in batches)
{_GAME}
print(sum(cost(coaching.hints, game, view) for view in views) / len(views))
choices = [*coaching.choices_of(match, frozenset(match.seating.people))]
print(cost(list, coaching.review(game, choices)) / 2)
"""
THINKING = 3
"""Seconds that a quick player takes over a decision."""
TARGET = 0.75


def waits(size):
    hints, games, rows = size(4), size(1000), []
    for game in GAMES.values():
        ours = figures(ROOT, _OURS, game.id, hints, THINKING)
        theirs = figures(released(), _RELEASED, game.id, hints)
        (balance, miss), (old_balance, _) = (_balance(r, game, games) for r in (ROOT, released()))
        rows += [
            [game.name, "A finished hint", *compared(ours[0], theirs[0], "s", most=1 / 3)],
            ["", "The wait for a review", *compared(ours[1], theirs[1], "s", most=0.1)],
            ["", f"A balance, {miss} points off", *compared(balance, old_balance, "s", most=0.25)],
        ]
    return Report(
        f"Each starter encounter is measured beside the last release ({RELEASE}). A hint is the "
        f"mean over {hints} decisions of one game between adepts, and its aim is a third. The "
        "wait for that game's review is the judging that is left if a decision is made every "
        f"{THINKING} seconds, "
        "against the release's whole review on two cores, and its aim is a tenth. A "
        f"balance is to {TARGET:.0%}, checked on {games:,} games, and its aim is a quarter.",
        ["Game", "Work", "Time", "The release", "Ratio"],
        rows,
    )


def _balance(root, game, games):
    output = Path(os.environ["FACEDOWN_HOME"], "balanced.json")
    output.unlink(missing_ok=True)
    flags = "--target", TARGET, "--games", games, "--jobs", 1, "--json", "-o", output
    seconds, printed = command_seconds(root, "balance", game.id, *flags)
    return seconds, f"{abs(json.loads(printed)['share'] - TARGET) * 100:.1f}"
