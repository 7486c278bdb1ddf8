"""What a move would do, and its arithmetic. The table and `facedown explain` both ask here."""

from collections.abc import Sequence

from engines.core.cards import Handle
from engines.core.chance import Chance
from engines.core.errors import FacedownError
from engines.core.performance import immutable
from engines.core.phrases import counted, slug
from engines.core.preview import Calculation, Preview, Step
from engines.core.seats import SeatId
from engines.games.wildcard.content.rule_links import Rule
from engines.games.wildcard.content.vocabulary import parse_emotion
from engines.games.wildcard.rules import apply, arithmetic, moves, turns
from engines.games.wildcard.rules.board import Board, Combatant, Fate
from engines.games.wildcard.rules.events import Log
from engines.games.wildcard.rules.legality import obstacle_to, targets_of
from engines.games.wildcard.rules.moves import (
    Flee,
    Move,
    Pass,
    Play,
    PlayPart,
    PushThrough,
    Question,
)
from engines.games.wildcard.rules.names import place_name
from engines.games.wildcard.rules.state import View
from engines.games.wildcard.rules.views import sample, view

Direct = Play | Pass | PushThrough | Flee
"""An action that is over as soon as it is made."""


@immutable
class ActionPreview:
    board: Board
    """Once the cost is paid, and before the draw."""
    events: Log
    """Any cards that are crowded out are made up: only their number is right."""
    risk: float
    """That the actor then falls."""


def preview_action(seen: View, move: Direct) -> ActionPreview:
    """By the real rules, on a made-up deal: no hidden card changes what an action does."""
    state = sample(seen, Chance(0))
    log: Log = []
    turns.act(state, move, log)
    risk = view(state, seen.viewer).risk(seen.board.actor, 0)
    return ActionPreview(state.board, log, 0.0 if isinstance(move, Flee) else risk)


def change_of(view: View, after: Combatant) -> str:
    """What a play would do to one creature, leaving out the actor's cost."""
    before, parts = view.board[after.id], []
    if after.fate is not before.fate:
        return "flees" if after.fate is Fate.FLED else "falls"
    if wounds := after.wounds - before.wounds:
        parts.append(f"{wounds:+} Wound{'s' if abs(wounds) > 1 else ''}")
    if guard := after.guard - before.guard:
        parts.append(f"{guard:+} guard")
    if after.ip != before.ip and after.id != view.board.actor:
        parts.append(f"{after.ip - before.ip:+} IP")
    changes = [part.replace("-", "−") for part in parts]
    if after.zone != before.zone:
        changes.append(f"to {place_name(view.board.setting, after.zone)}")
    if after.driven is not before.driven:
        changes.append(after.driven.title() if after.driven else "not Driven")
    if after.held_by != before.held_by:
        changes.append("grabbed" if after.held_by else "freed")
    if after.poison > before.poison:
        changes.append("poisoned")
    return ", ".join(changes)


def sure_to_follow(seen: View, answers: Sequence[Move]) -> list[tuple[SeatId, Move]]:
    """After these answers, those of the next helpers whose hands are in view and of no use."""
    state = sample(seen, Chance(0))
    found: list[tuple[SeatId, Move]] = []
    for move in answers:
        if obstacle_to(state, move):
            return []
        apply.apply(state, move)
    while (asked := state.board.decision) and asked.question == Question.HELP:
        if not (seen.sees(state.board.asked.id) and apply.is_forced(state)):
            break
        found.append((asked.seat, moves.Discard()))
        apply.apply(state, moves.Discard())
    return found


def cost_calculation(actor: Combatant, move: Direct) -> Calculation:
    cost = turns.cost_of(actor, move)
    match move:
        case Pass(cards):
            title = "Pass"
            steps = [Step(f"Discard {counted(len(cards), 'card')}", f"{cost} IP", Rule.PASSING)]
        case PushThrough():
            title, steps = "Push through", [Step("Discard one Wound", f"{cost} IP", Rule.PUSHING)]
        case Flee():
            title, steps = "Flee", [Step("Leave the scene", f"{cost} IP", Rule.MOVING)]
        case Play(parts):
            costs: dict[str, list[int]] = {}
            for part in parts:
                card = actor.deck.printed.get(part.card)
                name, each = (card.name, card.cost) if card else ("Move", arithmetic.MOVE_COST)
                costs.setdefault(name, []).append(each)
            title = "Multitask" if len(costs) > 1 else next(iter(costs))
            rule = Rule.MULTITASKING if len(costs) > 1 else Rule.PLAYING
            steps = [Step(n, " + ".join(map(str, c)) + " IP", rule) for n, c in costs.items()]
    return Calculation(cost, title, tuple(steps))


def preview(seen: View, draft: Move) -> Preview:
    """Cards can go to a creature, by its id, or to "discards"."""
    board, obstacle = seen.board, obstacle_to(seen, draft)
    if obstacle or not board.decision or board.decision.question in (Question.TIE, Question.TARGET):
        return Preview({}, {}, obstacle)
    actor, hand = board.asked, seen.holdings[board.asked.id].hand
    additions: dict[str, tuple[Handle, ...]] = {}
    for handle, face in zip(hand.handles, hand.faces, strict=False):
        for place, larger in _extensions(board, actor, draft, face):
            if obstacle_to(seen, larger) is None:
                additions[place] = (*additions.get(place, ()), handle)
    costs = {"cost": cost_calculation(actor, draft)} if isinstance(draft, Direct) else {}
    return Preview(additions, costs, None)


def _extensions(board: Board, actor: Combatant, draft: Move, face: str) -> list[tuple[str, Move]]:
    if isinstance(draft, Pass | moves.Discard):
        return [("discards", type(draft)((*draft.cards, face)))]
    if not isinstance(draft, Play):
        return []
    targets = targets_of(board, actor, actor.deck.printed[face], zone_after(actor, draft.parts))
    return [(each.id, Play((*draft.parts, PlayPart(face, each.id)))) for each in targets]


def zone_after(actor: Combatant, parts: Sequence[PlayPart]) -> int:
    return next((part.zone for part in reversed(parts) if part.zone), actor.zone)


def explain_check(
    emotion: str, skill: str, own: Sequence[str], helpers: Sequence[str] = ()
) -> Calculation:
    """The points of a skill check, from cards that are written as "fear/stealth"."""
    wanted, steps, total = parse_emotion(emotion), [], 0
    for index, card in enumerate((*own, *helpers)):
        if len(parts := card.split("/")) not in (2, 4):
            raise FacedownError(f"Write a card as EMOTION/SKILL, like fear/stealth, not '{card}'.")
        has_emotion, has_skill = parse_emotion(parts[-2]) is wanted, slug(parts[-1]) == slug(skill)
        if index < len(own):
            label, points = f"Own {card}", arithmetic.checker_points(has_emotion, has_skill)
            reason = f"{card} has neither the emotion nor the skill."
        else:
            label, points = f"Helper’s {card}", arithmetic.helper_points(has_emotion)
            reason = f"A helper’s card must have the emotion, and {card} has not."
        if not points:
            return Calculation(None, "Not allowed", reason=reason)
        steps.append(Step(label, f"+ {points}", Rule.CHECKS))
        total += points
    return Calculation(total, f"{wanted.title()} + {skill.title()}", tuple(steps))
