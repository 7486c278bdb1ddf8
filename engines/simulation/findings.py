"""What the games of an encounter show, in sentences. Nothing is said that could be noise."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from engines.core.decision import Result
from engines.core.phrases import capitalised, unnumbered
from engines.simulation.game_summaries import Fall, GameSummary
from engines.simulation.intervals import (
    Interval,
    difference_interval,
    is_clear,
    mean_interval,
    wilson_interval,
)

_FEWEST_GAMES = 10
_MOST_HABITS = 4
_LEAST_DIFFERENCE = 0.05


class Moment(NamedTuple):
    """A place in one of the games, from which it can be watched."""

    run: int
    position: int = 0


@dataclass(frozen=True, slots=True)
class Finding:
    says: str
    share: float
    interval: Interval
    example: Moment


def percent_range(interval: Interval) -> str:
    return f"{interval[0]:.0%} to {interval[1]:.0%}".replace("% to", " to")


def first_falls(games: Sequence[GameSummary], unit: str) -> list[Finding]:
    """Who tends to fall first, when, and to whom."""
    firsts = [(g.run, fall) for g in games for fall in [f for f in g.falls if f.is_hero][:1]]
    if len(firsts) < _FEWEST_GAMES:
        return []
    found = []
    if hero := _clear_leader(Counter(fall.name for _, fall in firsts)):
        firsts = [(run, fall) for run, fall in firsts if fall.name == hero]
    subject = f"{hero} is the first hero to fall" if hero else "A hero falls"
    even = "" if hero else " No one hero is clearly the first."
    found.append(_finding(f"{subject} in {{}} of games.{even}", firsts, len(games)))
    times = [fall.time for _, fall in firsts]
    low, high = mean_interval(times)
    typical = min(firsts, key=lambda each: abs(each[1].time - fmean(times)))
    when = f"On average that comes {fmean(times):.1f} {unit} in ({low:.1f} to {high:.1f})."
    found.append(Finding(when, fmean(times), (low, high), _moment(*typical)))
    if foe := _clear_leader(Counter(unnumbered(fall.by) for _, fall in firsts if fall.by)):
        blows = [(run, fall) for run, fall in firsts if unnumbered(fall.by) == foe]
        found.append(
            _finding(f"{_a(foe, blows)} strikes the blow {{}} of the time.", blows, len(firsts))
        )
    return found


def deaths(games: Sequence[GameSummary]) -> list[Finding]:
    return [
        _finding(
            f"{hero} dies in {{}} of games.",
            [(g.run, f) for g in games if hero in g.dead for f in g.falls if f.name == hero],
            len(games),
        )
        for hero, _ in Counter(name for game in games for name in game.dead).most_common()
    ]


def early_endings(games: Sequence[GameSummary]) -> list[Finding]:
    """The ways in which the party fails before all have fallen, such as flight."""
    found = []
    for ending, count in Counter(e.cut_short_by for e in games if e.cut_short_by).most_common():
        share, run = count / len(games), next(e.run for e in games if e.cut_short_by == ending)
        interval = wilson_interval(share, len(games))
        says = f"{share:.0%} of games ({percent_range(interval)}) end by “{ending}”."
        if interval[0] >= _LEAST_DIFFERENCE:
            found.append(Finding(says, share, interval, Moment(run)))
    return found


def winning_habits(games: Sequence[GameSummary]) -> list[Finding]:
    """What the party does more often in the games that it wins than in the others."""
    won = [(g.run, dict(_habits(g))) for g in games if g.result is Result.WIN]
    others = [dict(_habits(g)) for g in games if g.result is not Result.WIN]
    if min(len(won), len(others)) < _FEWEST_GAMES:
        return []
    in_wins = Counter(habit for _, habits in won for habit in habits)
    in_others = Counter(habit for habits in others for habit in habits)
    found = []
    for habit, count in in_wins.items():
        share, other = count / len(won), in_others[habit] / len(others)
        gap = difference_interval((share, len(won)), (other, len(others)), len(in_wins))
        if gap[0] > 0 and share - other >= _LEAST_DIFFERENCE:
            interval = wilson_interval(share, len(won))
            says = (
                f"In {share:.0%} of wins ({percent_range(interval)}) {habit}, against {other:.0%} "
                f"of the other games ({percent_range(wilson_interval(other, len(others)))})."
            )
            example = next(Moment(run, habits[habit]) for run, habits in won if habit in habits)
            found.append((share - other, Finding(says, share, interval, example)))
    return [each for _, each in sorted(found, key=lambda each: -each[0])[:_MOST_HABITS]]


def _habits(game: GameSummary) -> Iterator[tuple[str, int]]:
    for deed, position in game.deeds.items():
        yield f"{deed} before anyone falls", position
    foes = [fall for fall in game.falls if not fall.is_hero]
    if foes and foes[0] is game.falls[0]:
        name = foes[0].name
        who = name if unnumbered(name) == name else f"one {unnumbered(name)}"
        yield f"the party takes out {who} before anyone else falls", foes[0].position


def _clear_leader(counts: Counter[str]) -> str:
    """The commonest, if it is more common than the next by more than noise."""
    if not counts:
        return ""
    (name, most), (_, next_most) = [*counts.most_common(2), ("", 0)][:2]
    low, high = wilson_interval(most / (most + next_most), most + next_most, len(counts))
    return name if is_clear((low - 0.5, high - 0.5)) else ""


def _a(kind: str, blows: Sequence[tuple[int, Fall]]) -> str:
    return capitalised(kind if blows[0][1].by == kind else f"one {kind} or another")


def _moment(run: int, fall: Fall) -> Moment:
    return Moment(run, fall.position)


def _finding(sentence: str, cases: Sequence[tuple[int, Fall]], among: int) -> Finding:
    """The last `{}` of the sentence stands for the share, since a name may hold one too."""
    share = len(cases) / among
    interval = wilson_interval(share, among)
    before, _, after = sentence.rpartition("{}")
    says = f"{before}{share:.0%} ({percent_range(interval)}){after}"
    return Finding(says, share, interval, _moment(*cases[0]))
