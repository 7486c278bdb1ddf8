"""Reading dice notation. Whatever is not understood is refused, and never taken for a label."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import replace

from engines.core.dice.rolls import FUDGE, Group, Keep, Relation, Roll, Target
from engines.core.errors import FacedownError
from engines.core.phrases import shortened

MOST_DICE = 1000
MOST_SIDES = 10_000
MOST_BONUS = 1_000_000
LONGEST = 200

_EXAMPLES = "Write a roll such as 3d6+2, d%, 4dF, 4d6kh3, 2d6! or 5d6>=5."
_SIGNS = str.maketrans({"−": "-", "–": "-", "≥": ">=", "≤": "<="})
_COMMAND = r"/ ?r(?:oll)?"
_DICE = r"([0-9]*) ?d ?([0-9]+|%|f)"
_KEEP = r"(?:(k)(?: ?([hl]))?|d ?([hl]))(?![^\W\d])(?: ?([0-9]+))?"
_TARGET = r"([<>] ?=?|= ?=?) ?(-? ?[0-9]+)"
_WORD = r" (?!k ?[hl]\b)[^\W\d_]{2,}(?!\w)"


def read_roll(text: str) -> Roll:
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_SIGNS).split())
    if len(text) > LONGEST:
        raise FacedownError(f"A roll may be {LONGEST} characters long, with its label.")
    notation, _, label = text.partition("#")
    roll = _Reader(notation.rstrip()).roll()
    if roll.dice > MOST_DICE:
        raise FacedownError(f"That is {roll.dice:,} dice. A roll may have {MOST_DICE:,} at most.")
    if abs(roll.bonus) > MOST_BONUS:
        raise FacedownError(f"A roll may add or subtract {MOST_BONUS:,} at most.")
    return replace(roll, label=f"{roll.label} {label.strip()}".strip())


def with_die(text: str, sides: int) -> str:
    """The roll with one more die in it. Text that is not a roll is started afresh."""
    roll, one = _so_far(text), Group(1, sides)
    groups = list(roll.groups)
    for index, group in enumerate(groups):
        if (group.sides, group.sign) == (sides, 1):
            groups[index] = replace(group, count=group.count + 1)
            break
    else:
        groups.append(one)
    return str(replace(roll, groups=tuple(groups)))


def with_bonus(text: str, more: int) -> str:
    roll = _so_far(text)
    return str(replace(roll, bonus=roll.bonus + more)) if roll.groups else text


def _so_far(text: str) -> Roll:
    with suppress(FacedownError):
        return read_roll(text)
    return Roll(())


class _Reader:
    def __init__(self, text: str) -> None:
        self._rest = text

    def roll(self) -> Roll:
        self._take(_COMMAND)
        if not self._rest:
            raise FacedownError(_EXAMPLES)
        groups, bonus, target = [], 0, None
        sign = self._sign() or 1
        while sign and not target:
            if dice := self._take(_DICE):
                groups.append(self._group(dice, sign))
            elif number := self._take("[0-9]+"):
                bonus += sign * int(number[0])
                target = self._target()
            else:
                raise self._puzzled()
            sign = 0 if target else self._sign()
        if self._rest and not (self._take(":") or re.match(_WORD, self._rest, re.IGNORECASE)):
            raise self._puzzled(" To make it a label, put # before it.")
        if not groups:
            raise FacedownError(f"There are no dice in that. {_EXAMPLES}")
        return Roll(tuple(groups), bonus, target, self._rest.strip())

    def _group(self, dice: re.Match[str], sign: int) -> Group:
        count, kind = int(dice[1] or 1), dice[2].lower()
        sides = FUDGE if kind == "f" else 100 if kind == "%" else int(kind)
        if kind != "f" and not 1 <= sides <= MOST_SIDES:
            raise FacedownError(f"A die has from 1 to {MOST_SIDES:,} sides.")
        if not count:
            raise FacedownError("Roll at least one die of each kind.")
        explodes, keep = bool(self._take("!")), self._keep(count)
        explodes = explodes or bool(self._take("!"))
        group = Group(count, sides, sign, explodes, keep, self._target())
        _require_sense(group)
        return group

    def _keep(self, dice: int) -> Keep | None:
        if not (found := self._take(_KEEP)):
            return None
        number = int(found[4] or 1)
        if found[1]:
            keep = Keep(number, (found[2] or "h").lower() == "h")
        else:
            keep = Keep(dice - number, found[3].lower() == "l")
        if not 1 <= keep.count <= dice:
            verb = "keep" if found[1] else "drop"
            raise FacedownError(f"You cannot {verb} {number:,} of {dice:,}.")
        return keep

    def _target(self) -> Target | None:
        if not (found := self._take(_TARGET)):
            return None
        relation, number = (part.replace(" ", "") for part in found.groups())
        return Target(Relation(relation.replace("==", "=")), int(number))

    def _sign(self) -> int:
        found = self._take("[+-]")
        return int(f"{found[0]}1") if found else 0

    def _take(self, pattern: str) -> re.Match[str] | None:
        rest = self._rest.lstrip()
        if found := re.match(pattern, rest, re.IGNORECASE):
            self._rest = rest[found.end() :]
        return found

    def _puzzled(self, advice: str = f" {_EXAMPLES}") -> FacedownError:
        if rest := self._rest.strip():
            return FacedownError(f"“{shortened(rest, 24)}” is not dice notation.{advice}")
        return FacedownError("Dice or a number must follow the last sign.")


def _require_sense(group: Group) -> None:
    if group.explodes and group.sides == 1:
        raise FacedownError("A one-sided die would explode for ever.")
    if group.explodes and group.sides == FUDGE:
        raise FacedownError("Fudge dice do not explode.")
    if group.explodes and group.keep and group.target:
        raise FacedownError("Exploding dice can be kept or counted, but not both.")
    if group.target and not any(map(group.target.is_met_by, group.faces)):
        raise FacedownError(
            f"No one of those dice can show {group.target.words}. To test their total, "
            f"write {replace(group, target=None)}+0{group.target}."
        )
