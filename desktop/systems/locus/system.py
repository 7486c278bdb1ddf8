"""Locus's entry in the registry, and its `explain` topic."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from typing import TYPE_CHECKING

from desktop.systems.system import Answer, System, Topic
from engines.core.phrases import capitalised, counted

if TYPE_CHECKING:
    from desktop.systems.desk import Desk


def _configure_duel(parser: ArgumentParser) -> None:
    parser.add_argument("attacker", type=int, help="the attacker’s Combat Level, 1 to 4")
    parser.add_argument("defender", type=int, help="the defender’s")


def _explain_duel(arguments: Namespace) -> Answer:
    from engines.locus.duel import bare_odds

    odds = bare_odds(arguments.attacker, arguments.defender)
    figures = {
        "The attacker wins": f"{odds.win:.2%}",
        "The defender wins": f"{odds.loss:.2%}",
        "Mean damage to the attacker": f"{odds.attacker_damage:.4f}",
        "Mean damage to the defender": f"{odds.defender_damage:.4f}",
    }
    title = capitalised(f"{counted(odds.rounds, 'round')}, with no allies or cards")
    return Answer(asdict(odds), [title, *(f"  {k:<30}{v:>8}" for k, v in figures.items())])


def _desk() -> Desk:
    from desktop.systems.locus.desk import DESK

    return DESK


LOCUS_SYSTEM = System(
    id="locus",
    name="Locus",
    pitch="A collectible card game for two to four. Gather allies, arm a champion, and roll.",
    glyph="dice-multiple",
    author="Wiki User Wiki",
    topics=(Topic("duel", "The exact odds of a Locus combat.", _configure_duel, _explain_duel),),
    desk=_desk,
)
