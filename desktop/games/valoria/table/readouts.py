"""A roll's odds and arithmetic, for the side panel and for the tag on a piece in the air."""

from collections.abc import Iterator

from desktop.table.frame import Gauge, Readout
from engines.core.phrases import capitalised, counted, figured
from engines.core.preview import Step
from engines.games.valoria.content.checks import percent
from engines.games.valoria.content.gear import UNARMED
from engines.games.valoria.content.rule_links import Rule
from engines.games.valoria.content.spells import effect_of
from engines.games.valoria.rules.board import Board, Purpose
from engines.games.valoria.rules.damage import blow, weapon_of
from engines.games.valoria.rules.dice_pools import Terms, total
from engines.games.valoria.rules.preview import Prospect, steps_of
from engines.games.valoria.rules.rolling import Venture


def readout_of(board: Board, prospect: Prospect, shows_odds: bool) -> Readout:
    venture, terms = prospect.venture, prospect.terms
    heading = f"{venture.who.name}: {subject_of(board, prospect)}"
    if terms is None:
        return Readout(heading, "✓", "No roll is needed")
    if venture.purpose is Purpose.ATTACK:
        title, rule = f"dice against {venture.against}", Rule.ATTACKS
    else:
        title, rule = f"dice, needing {venture.against}", Rule.CHECKS
    steps = (*steps_of(terms, rule), *_edges(venture))
    return Readout(
        heading,
        str(total(terms)),
        title.replace("dice", "die") if total(terms) == 1 else title,
        steps=steps,
        gauge_heading="Chances",
        gauges=_gauges(prospect) if shows_odds else (),
    )


def subject_of(board: Board, prospect: Prospect) -> str:
    venture = prospect.venture
    if venture.purpose is Purpose.ATTACK:
        return (weapon_of(venture.who.sheet, venture.means) or UNARMED).name
    if venture.purpose is Purpose.CAST:
        return board.setting.spells.castings[venture.means].spell.name
    return venture.skill.title()


def tag_of(board: Board, prospect: Prospect, shows_odds: bool) -> tuple[str, str]:
    """What it would do, and the working."""
    venture, terms = prospect.venture, prospect.terms
    pool = counted(total(terms), "die", "dice") if terms else ""
    working = f"{pool}, needing {venture.against}" if terms else "no roll is needed"
    if venture.purpose is Purpose.ATTACK:
        sheet = venture.who.sheet
        damage = blow(sheet, venture.target.sheet, weapon_of(sheet, venture.means) or UNARMED)
        result = counted(prospect.wounds[0], "wound")
        dice = figured(total(terms or []), "die", "dice")
        working = f"{dice} against {venture.against} · {in_words(damage)}"
    elif venture.purpose is Purpose.CAST:
        result = effect_of(board.setting.spells.castings[venture.means].spell)
    else:
        result = "heal 1" if venture.purpose is Purpose.TEND else "success"
    tag = f"{percent(prospect.odds.success)}: {result}" if shows_odds else capitalised(result)
    return tag, working


def in_words(terms: Terms) -> str:
    steps = steps_of(terms, Rule.DAMAGE)
    return " ".join(f"{step.amount} {step.label.lower()}" for step in steps)


def _edges(venture: Venture) -> Iterator[Step]:
    edge = venture.edge
    if edge.has_advantage:
        yield Step("Advantage", "best of 2", Rule.ABILITIES)
    if edge.defence_has_advantage:
        yield Step("Their Advantage", "best of 2", Rule.ABILITIES)
    if edge.defence_bonus:
        yield Step(
            "Their defence",
            f"+ {figured(edge.defence_bonus, 'success', 'successes')}",
            Rule.ABILITIES,
        )


def _gauges(prospect: Prospect) -> tuple[Gauge, ...]:
    success, critical, botch = prospect.odds
    if prospect.venture.purpose is Purpose.ATTACK:
        plain, clean = (counted(each, "wound") for each in prospect.wounds)
        rows = [
            (f"Hit: {plain}", success, Rule.ATTACKS),
            (f"Clean hit: {clean}", critical, Rule.DAMAGE),
        ]
    else:
        rows = [
            ("Success", success, Rule.CHECKS),
            ("Critical success", critical, Rule.CRITICALS),
            ("Critical failure", botch, Rule.CRITICALS),
        ]
    return tuple(Gauge(label, part, percent(part), rule) for label, part, rule in rows)
