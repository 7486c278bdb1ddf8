"""Reading some dice of one kind, with the marks that dice rollers put after them: `4d6ro1kh3`."""

import re
from dataclasses import replace

from engines.core.errors import FacedownError
from engines.dice.rolls import FUDGE, Group, Keep, Relation, Reroll, Target
from engines.dice.scanner import END_OF_WORD, NUMBER, RELATION, Scanner, number_of, target_of

MOST_SIDES = 10_000
DICE = rf"({NUMBER})? ?d ?([0-9]+|%|f)"

_KEEP = rf"(?:(k)(?: ?([hl]))?|[dp] ?([hl])){END_OF_WORD}(?: ?([0-9]+))?"
_REROLL = rf"(r[ro]?) ?({RELATION})? ?([0-9]+)"


def read_group(text: Scanner) -> Group | None:
    if not (dice := text.take(DICE)):
        return None
    count, kind = number_of(dice[1] or "1"), dice[2].lower()
    sides = FUDGE if kind == "f" else 100 if kind == "%" else int(kind)
    if kind != "f" and not 1 <= sides <= MOST_SIDES:
        raise FacedownError(f"A die has from 1 to {MOST_SIDES:,} sides.")
    if not count:
        raise FacedownError("Roll at least one die of each kind.")
    group = Group(count, sides)
    while marked := _with_next_mark(group, text):
        group = marked
    # Roll20 marks the criticals of a d20 with the "cs" by which Foundry counts successes.
    if count > 1 and sides != 20:
        text.take("cs(?=[<>=])")
    return replace(group, target=text.target())


def keeping(group: Group, number: int, *, is_kept: bool, is_highest: bool) -> Group:
    """`number` of the highest or the lowest are kept, or else dropped."""
    if group.keep:
        raise FacedownError("Dice can be kept or dropped only once.")
    keep = Keep(number, is_highest) if is_kept else Keep(group.count - number, not is_highest)
    if not 1 <= keep.count <= group.count:
        verb = "keep" if is_kept else "drop"
        raise FacedownError(f"You cannot {verb} {number:,} of {group.count:,}.")
    return replace(group, keep=keep)


def rerolling(group: Group, faces: Target, *, is_once: bool) -> Group:
    """A second reroll widens the first, as in `ro1ro2`."""
    if old := group.reroll:
        if old.is_once != is_once or (faces.relation, group.sides) == (Relation.EXACTLY, FUDGE):
            raise FacedownError("Dice can have only one kind of reroll.")
        both = [f for f in group.faces if old.faces.is_met_by(f) or faces.is_met_by(f)]
        if not both or both != list(group.faces[: len(both)]):
            raise FacedownError("Give the faces to roll again as one range, as in 2d6ro<=2.")
        faces = Target(Relation.AT_MOST, both[-1])
    return replace(group, reroll=Reroll(faces, is_once))


def require_sense(group: Group) -> None:
    if group.explodes and group.sides == 1:
        raise FacedownError("A one-sided die would explode for ever.")
    if group.explodes and group.sides == FUDGE:
        raise FacedownError("Fudge dice do not explode.")
    if group.explodes and group.keep and group.target:
        raise FacedownError("Exploding dice can be kept or counted, but not both.")
    if group.explodes and group.reroll:
        raise FacedownError("Dice can explode or be rolled again, but not both.")
    if (reroll := group.reroll) and not any(map(reroll.faces.is_met_by, group.faces)):
        raise FacedownError(f"No one of those dice can show {reroll.faces.words}.")
    if not group.final_faces:
        raise FacedownError("Those dice would be rolled again for ever.")
    if group.target and not any(map(group.target.is_met_by, group.faces)):
        raise FacedownError(
            f"No one of those dice can show {group.target.words}. To test their total, "
            f"write {replace(group, target=None)}+0{group.target}."
        )


def _with_next_mark(group: Group, text: Scanner) -> Group | None:
    if not group.explodes and _takes_explosion(group, text):
        return replace(group, explodes=True)
    if found := text.take(_KEEP):
        end = (found[2] or found[3] or "h").lower()
        return keeping(group, int(found[4] or 1), is_kept=bool(found[1]), is_highest=end == "h")
    if found := text.take_joined("d([0-9]+)") or text.take("d(1)(?![0-9])"):
        return keeping(group, int(found[1]), is_kept=False, is_highest=False)
    if found := text.take(_REROLL):
        return _with_reroll(group, found)
    return None


def _takes_explosion(group: Group, text: Scanner) -> bool:
    top = rf"=?{group.sides}(?![0-9])"
    if found := text.take_joined(f"x{top}"):
        raise FacedownError(
            f"“{found[0]}” multiplies for some, and explodes in Foundry. "
            f"Write {group}*{group.sides} or {group}!."
        )
    if text.sees(r"!! ?[<>=]|[xe]o?[<>]"):
        raise FacedownError("Dice explode only on their top face, as in 2d6! or 5d6!>=5.")
    return bool(
        text.take(rf"!!?(?:{group.sides}(?![0-9]))?")
        or text.take_joined(rf"e{top}|x(?=k|d[hl]|cs)|[xe](?!\w| ?[0-9(]| {NUMBER})")
    )


def _with_reroll(group: Group, found: re.Match[str]) -> Group:
    kind, faces = found[1].lower(), target_of(found[2], found[3])
    if kind == "r":
        written = found[0][1:].strip()
        raise FacedownError(
            f"“{found[0]}” rolls again once in Foundry, and as often as it takes in Roll20. "
            f"Write ro{written} for once, or rr{written} for as often as it takes."
        )
    if faces == Target(Relation.UNDER, 2):
        raise FacedownError(
            f"“{found[0]}” takes in a 2 in Roll20, and not elsewhere. Write {kind}<=2 or {kind}1."
        )
    return rerolling(group, faces, is_once=kind == "ro")
