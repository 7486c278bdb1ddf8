"""Facedown: a desktop card table that knows the rules.

This module is the whole of the public interface. What it offers keeps working in every later
release. Importing it does not import Qt.
"""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from engines.core.errors import FacedownError
from engines.version import __version__

if TYPE_CHECKING:
    from engines.core.preview import Calculation

__all__ = [
    "CheckOdds",
    "Contents",
    "DuelOdds",
    "Explanation",
    "FacedownError",
    "RollOdds",
    "Simulation",
    "Wounds",
    "__version__",
    "explain_check",
    "explain_duel",
    "explain_offering",
    "explain_roll",
    "explain_skill",
    "explain_wounds",
    "load",
    "main",
    "simulate",
]


@dataclass(frozen=True)
class Contents:
    """What a file holds."""

    kind: str
    system: str | None
    format: int
    content: dict[str, Any]
    """As `facedown check --json` prints it."""


@dataclass(frozen=True)
class Simulation:
    """The result of many games."""

    games: int
    wins: tuple[int, ...]
    """By side, or by AI if sides were swapped."""
    draws: int
    share: float
    """The first of `wins` as a fraction of the games, with a draw shared among the sides."""
    interval: tuple[float, float]
    """The 95% Wilson interval of `share`."""
    decisions: int
    seconds: float


@dataclass(frozen=True)
class Explanation:
    """A value with its working, or no value and the reason."""

    value: int | None
    steps: tuple[tuple[str, str], ...]
    reason: str | None


@dataclass(frozen=True)
class DuelOdds:
    """The exact odds of a Locus combat with no allies or cards."""

    rounds: int
    win: float
    loss: float
    """Both are the attacker's."""
    attacker_damage: float
    defender_damage: float
    """The mean that each takes."""


@dataclass(frozen=True)
class CheckOdds:
    """The exact odds of a Valoria check. `success` includes critical successes."""

    success: float
    critical_success: float
    critical_failure: float


@dataclass(frozen=True)
class Wounds:
    """What a T13 attack deals, before any defence."""

    wounds: tuple[str, ...]
    extra_cards: int
    steps: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class RollOdds:
    """How a roll of dice is read, and its odds."""

    reading: str
    mean: float
    lowest: int | None
    highest: int | None
    """None where exploding dice leave no bound."""
    success: float | None
    """None unless the total has a target, as in `d20+5>=15`."""
    chances: dict[int, float]
    exact: bool
    """Whether `chances` and `success` are worked out, and not estimated. The mean always is."""


def load(what: str | os.PathLike[str]) -> Contents:
    """Read any Facedown file. A game's id stands for its starter encounter."""
    from engines.files import documents

    return Contents(**documents.summary(documents.resolve(what)))


def simulate(
    what: str | os.PathLike[str],
    *,
    games: int = 1000,
    seed: int = 0,
    ai: Sequence[str] = ("adept",),
    swap: bool = False,
    jobs: int | None = None,
) -> Simulation:
    """Play an encounter or an adventure many times, with one AI level for all sides or for each.

    Unless `jobs` is 1 it starts processes: a script calls it under `if __name__ == "__main__"`.
    """
    from engines.files import documents
    from engines.simulation.forecast import simulate_plan

    game, plan = documents.plan_in(documents.resolve(what), what)
    levels = ai.split(",") if isinstance(ai, str) else ai
    run = simulate_plan(game, plan, levels, games=games, seed=seed, swap=swap, jobs=jobs)
    return Simulation(
        run.games, run.wins, run.draws, run.share, run.interval, run.decisions, run.seconds
    )


def explain_offering(cards: Sequence[str], archetype: str, *, traits: int = 0) -> Explanation:
    """Value a Virtue-Walker offering, such as `["blue-7", "branch"]`."""
    from engines.games.virtue_walker.rules.calculation import explain

    return _explanation(explain(_listed(cards), archetype, traits))


def explain_duel(attacker: int, defender: int) -> DuelOdds:
    """The odds of a Locus combat between two Combat Levels."""
    from engines.games.locus.rules.combat_odds import bare_odds

    odds = bare_odds(attacker, defender)
    return DuelOdds(odds.rounds, odds.win, odds.loss, odds.attacker_damage, odds.defender_damage)


def explain_skill(
    emotion: str, skill: str, cards: Sequence[str], *, helpers: Sequence[str] = ()
) -> Explanation:
    """The points of a WildCard skill check, from cards such as `["fear/stealth"]`."""
    from engines.games.wildcard.rules.preview import explain_check

    return _explanation(explain_check(emotion, skill, _listed(cards), _listed(helpers)))


def explain_check(dice: int, difficulty: int | str = 2) -> CheckOdds:
    """The odds of a Valoria check. A difficulty is a number of successes, or its name."""
    from engines.games.valoria.content.checks import explain

    odds = explain(dice, difficulty)
    return CheckOdds(odds.success, odds.critical_success, odds.critical_failure)


def explain_wounds(cards: Sequence[str], *, stakes: str = "high", levels: int = 0) -> Wounds:
    """The wounds from T13 cards played through a Power, such as `["10D", "JOKER"]`."""
    from engines.games.t13.rules import preview

    found = preview.explain_wounds(_listed(cards), stakes, levels)
    steps = tuple((step.label, step.amount) for step in found.steps)
    return Wounds(found.wounds, found.extra_cards, steps)


def explain_roll(roll: str) -> RollOdds:
    """Read dice notation, such as `"4d6kh3"`, and give its odds."""
    from engines.dice.notation import read_roll
    from engines.dice.odds import odds_of

    odds = odds_of(read := read_roll(roll))
    chances, exact = dict(odds.chances), not odds.trials
    return RollOdds(
        read.reading, odds.mean, odds.lowest, odds.highest, odds.success, chances, exact
    )


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    from desktop.cli.main import run

    return run(argv)


def _explanation(found: "Calculation") -> Explanation:
    steps = tuple((step.label, step.amount) for step in found.steps)
    return Explanation(found.value, steps, found.reason or None)


def _listed(cards: Sequence[str]) -> Sequence[str]:
    return cards.split() if isinstance(cards, str) else cards


if __name__ == "__main__":
    sys.exit(main())
