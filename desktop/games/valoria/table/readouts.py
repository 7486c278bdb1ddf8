"""A roll's odds and arithmetic, for the side panel and for the tag on a piece in the air."""

from collections.abc import Iterator

from desktop.table.frame import Gauge, Readout
from engines.core.percentages import percent
from engines.core.phrases import capitalised, counted, figured
from engines.core.preview import Step
from engines.games.valoria.content.gear import UNARMED
from engines.games.valoria.content.rule_links import Rule
from engines.games.valoria.content.spells import effect_of
from engines.games.valoria.rules.board import Board, Purpose
from engines.games.valoria.rules.damage import blow, weapon_of
from engines.games.valoria.rules.dice_pools import Terms, total
from engines.games.valoria.rules.foe_abilities import caught_beside, would_grab, would_poison
from engines.games.valoria.rules.preview import RollPreview, steps_of
from engines.games.valoria.rules.rolling import RollRequest


def readout_of(board: Board, roll_preview: RollPreview, shows_odds: bool) -> Readout:
    request, terms = roll_preview.request, roll_preview.terms
    heading = f"{request.who.name}: {subject_of(board, roll_preview)}"
    if terms is None:
        return Readout(heading, "✓", "No roll is needed")
    if request.purpose is Purpose.ATTACK:
        title, rule = f"dice against {request.against}", Rule.ATTACKS
    else:
        title, rule = f"dice, needing {request.against}", Rule.CHECKS
    steps = (*steps_of(terms, rule), *_edges(request))
    return Readout(
        heading,
        str(total(terms)),
        title.replace("dice", "die") if total(terms) == 1 else title,
        steps=steps,
        gauge_heading="Chances",
        gauges=_gauges(roll_preview) if shows_odds else (),
    )


def subject_of(board: Board, roll_preview: RollPreview) -> str:
    request = roll_preview.request
    if request.purpose is Purpose.ATTACK:
        return (weapon_of(request.who.sheet, request.means) or UNARMED).name
    if request.purpose is Purpose.CAST:
        return board.setting.spells.castings[request.means].spell.name
    return request.skill.title()


def tag_of(board: Board, roll_preview: RollPreview, shows_odds: bool) -> tuple[str, str]:
    """What it would do, and the working."""
    request, terms = roll_preview.request, roll_preview.terms
    pool = counted(total(terms), "die", "dice") if terms else ""
    working = f"{pool}, needing {request.against}" if terms else "no roll is needed"
    if request.purpose is Purpose.ATTACK:
        sheet = request.who.sheet
        damage = blow(sheet, request.target.sheet, weapon_of(sheet, request.means) or UNARMED)
        result = ", ".join([counted(roll_preview.wounds[0], "wound"), *_after_hit(board, request)])
        dice = figured(total(terms or []), "die", "dice")
        working = f"{dice} against {request.against} · {in_words(damage)}"
    elif request.purpose is Purpose.CAST:
        result = effect_of(board.setting.spells.castings[request.means].spell)
    else:
        result = "heal 1" if request.purpose is Purpose.TEND else "success"
    tag = f"{percent(roll_preview.odds.success)}: {result}" if shows_odds else capitalised(result)
    return tag, working


def _after_hit(board: Board, request: RollRequest) -> Iterator[str]:
    who, target = request.who, request.target
    if who.grabbed_by == target.id:
        yield "gets free"
    if would_grab(who, target, request.skill):
        yield "grabs"
    if would_poison(who, target):
        yield "poisons"
    if caught := caught_beside(board, who, target):
        yield f"1 to {counted(len(caught), 'other')}"


def in_words(terms: Terms) -> str:
    steps = steps_of(terms, Rule.DAMAGE)
    return " ".join(f"{step.amount} {step.label.lower()}" for step in steps)


def _edges(request: RollRequest) -> Iterator[Step]:
    edge = request.edge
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


def _gauges(roll_preview: RollPreview) -> tuple[Gauge, ...]:
    success, critical, botch = roll_preview.odds
    if roll_preview.request.purpose is Purpose.ATTACK:
        plain, clean = (counted(each, "wound") for each in roll_preview.wounds)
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
