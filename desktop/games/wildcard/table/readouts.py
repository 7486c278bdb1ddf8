"""The arithmetic of a draft, for the side panel and for the tag on a piece in the air."""

from dataclasses import replace

from desktop.games.wildcard.art.clock import minus
from desktop.table.frame import Gauge, Readout
from engines.core.percentages import percent
from engines.core.phrases import possessive, signed
from engines.core.preview import Step
from engines.games.wildcard.ai.skill_checks import useful_cards
from engines.games.wildcard.content.rule_links import Rule
from engines.games.wildcard.rules import checks, events
from engines.games.wildcard.rules.arithmetic import (
    DRIVEN_BONUS,
    UNSUITED_EMOTION,
    UNSUITED_SKILL,
    discard_cost,
)
from engines.games.wildcard.rules.board import Check, Combatant
from engines.games.wildcard.rules.preview import ActionPreview, Direct, change_of, cost_calculation
from engines.games.wildcard.rules.state import View
from engines.games.wildcard.text.wording import approach_text


def at_rest(view: View) -> Readout | None:
    return Readout("Dealer’s notes", note=view.notes) if view.notes else None


def of_initiative(actor: Combatant) -> Readout:
    note = "Every move costs IP, and whoever has the most left acts next."
    return Readout(f"{possessive(actor.name)} IP", minus(actor.ip), "initiative points", note)


def of_action(view: View, move: Direct, foreseen: ActionPreview, *, shows_odds: bool) -> Readout:
    actor, after = view.board.asked, foreseen.board
    cost = cost_calculation(actor, move)
    steps = list(cost.steps)
    driven = sum(isinstance(event, events.Used) and event.is_driven for event in foreseen.events)
    if driven and actor.driven:
        bonus = " ".join([f"+{DRIVEN_BONUS}"] * driven)
        steps.append(Step(f"Driven by {actor.driven.title()}", bonus, Rule.DRIVEN))
    for who, each in after.creatures.items():
        if change := change_of(view, each):
            steps.append(Step(view.board[who].name, change, Rule.EFFECTS))
    if leaders := after.leaders():
        following = leaders[0].name if len(leaders) == 1 else f"{len(leaders)} are tied"
        steps.append(Step("Next", following, Rule.INITIATIVE))
    figure = f"{minus(actor.ip)} → {minus(after[actor.id].ip)}"
    return _with_risk(
        Readout(f"{possessive(actor.name)} IP", figure, cost.title, steps=tuple(steps)),
        foreseen.risk if shows_odds else 0,
    )


def of_check(view: View, check: Check, risk: float = 0.0) -> Readout:
    """`risk` is the chance of falling, if it is to be shown."""
    board, steps = view.board, []
    if check.challenge is not None:
        challenge = board.setting.challenges[check.challenge]
        suits_emotion, suits_skill = checks.suits(challenge, check.emotion, check.skill)
        parts = [
            challenge.target,
            0 if suits_emotion else UNSUITED_EMOTION,
            0 if suits_skill else UNSUITED_SKILL,
        ]
        label = "Target" if suits_emotion and suits_skill else "Target, ill suited"
        steps.append(Step(label, " + ".join(str(part) for part in parts if part), Rule.CHALLENGES))
    if check.bonus:
        steps.append(Step("The Dealer’s ruling", signed(check.bonus), Rule.RULINGS))
    for who, cards, points in check.gifts:
        is_own = who == check.who
        cost = (
            f", for {discard_cost(cards.size)} IP"
            if is_own and board.in_initiative and not check.is_called
            else ""
        )
        steps.append(
            Step(board[who].name + cost, f"+ {points}", Rule.CHECKS if is_own else Rule.HELPING)
        )
    waiting = [each for each in checks.yet_to_give(board, check) if each.id != check.who]
    if not check.is_met and (seen := [each for each in waiting if view.sees(each.id)]):
        hope = sum(points for each in seen for points, _ in useful_cards(view, check, each))
        steps.append(Step("Friends could add", str(hope), Rule.HELPING))
    figure = f"{check.points}/{check.target or '?'}"
    title = approach_text(board.setting, check)
    return _with_risk(Readout("Skill check", figure, title, steps=tuple(steps)), risk)


def _with_risk(readout: Readout, risk: float) -> Readout:
    gauge = Gauge("Falls", risk, percent(risk), Rule.FALLING)
    return replace(readout, gauge_heading="The next draw", gauges=(gauge,)) if risk else readout
