"""What `facedown explain` can work out for Locus. It imports no Qt."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from desktop.game_ui.explain import Answer, Topic
from engines.core.phrases import capitalised, counted


def _configure_duel(parser: ArgumentParser) -> None:
    parser.add_argument("attacker", type=int, help="the attacker’s Combat Level, 1 to 4")
    parser.add_argument("defender", type=int, help="the defender’s")


def _explain_duel(arguments: Namespace) -> Answer:
    from engines.games.locus.rules.combat_odds import bare_odds

    odds = bare_odds(arguments.attacker, arguments.defender)
    figures = {
        "The attacker wins": f"{odds.win:.2%}",
        "The defender wins": f"{odds.loss:.2%}",
        "Mean damage to the attacker": f"{odds.attacker_damage:.4f}",
        "Mean damage to the defender": f"{odds.defender_damage:.4f}",
    }
    title = capitalised(f"{counted(odds.rounds, 'round')}, with no allies or cards")
    return Answer(asdict(odds), [title, *(f"  {k:<30}{v:>8}" for k, v in figures.items())])


TOPICS = (Topic("duel", "The exact odds of a Locus combat.", _configure_duel, _explain_duel),)
