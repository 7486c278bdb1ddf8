"""Plain words that change a roll: "with advantage", "drop the lowest", "halved", "vs 15"."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

from engines.core.errors import FacedownError
from engines.dice import groups
from engines.dice.labels import doubt
from engines.dice.rolls import Division, Group, Keep, Relation, Roll, Target
from engines.dice.scanner import END_OF_WORD, NUMBER, Scanner, number_of

_Rule: TypeAlias = Callable[[Roll, re.Match[str]], Roll]

_LEAD = r"(?:(?:and|then|with|at|w/) ?)*"
_HIGH = "highest|higher|high|best|better|top|largest|biggest"
_END = rf"(?:{_HIGH}|lowest|lower|low|worst|worse|bottom|smallest)\b"
_WHICH = (
    rf"(?: the)?(?: (?P<before>{NUMBER}))?(?: ?(?P<end>{_END}))?(?: ?(?P<after>{NUMBER}))?"
    r"(?(before)|(?(end)|(?(after)|(?!))))(?: (?:die|dice|rolls?|results?)\b)?(?: of\b)?"
)
_ALONE = r"(?! (?!(?:damage|dmg|dice|and|then|keep|drop|plus|minus|round\w*|vs|dc|d)\b)[^\W\d]+\b)"
"""Before another word, as in "exploding barrel" or "half plate", it may be part of a name."""
_FACE = rf"(?:{NUMBER}|ones|twos)(?:['’]?s)?"
_FACTORS = {"d": 2, "t": 3, "q": 4}


@dataclass(frozen=True, slots=True)
class Instruction:
    found: re.Match[str]
    rule: _Rule

    @property
    def words(self) -> str:
        return self.found[0]

    @property
    def is_for_dice(self) -> bool:
        """For one group of them, rather than for the roll as a whole."""
        return self.rule in (_keep, _explode, _reroll)

    @property
    def is_last(self) -> bool:
        """Whether it is about the total, so that nothing can be added after it."""
        return self.rule in (_multiply, _halve, _test)

    @property
    def is_test(self) -> bool:
        return self.rule is _test

    def applied(self, roll: Roll) -> Roll:
        return self.rule(roll, self.found)


def take_instruction(text: Scanner) -> Instruction | None:
    for pattern, rule in _RULES:
        if found := text.take(f"{_LEAD}(?:{pattern}){END_OF_WORD}"):
            return Instruction(found, rule)
    return None


def _advantage(roll: Roll, found: re.Match[str]) -> Roll:
    d20s = [group for group in roll.groups if group.sides == 20]
    keep = Keep(1, is_highest=not found["dis"])
    if len(d20s) != 1 or d20s[0].count > 2 or d20s[0].keep not in (None, keep):
        raise doubt(found[0], "It needs one d20. For other dice write a roll such as 2d6kh1.")
    twice = replace(d20s[0], count=2, keep=keep)
    return replace(roll, groups=tuple(twice if g is d20s[0] else g for g in roll.groups))


def _only_group(roll: Roll, found: re.Match[str]) -> Group:
    if len(roll.groups) != 1:
        raise doubt(found[0], "Mark the dice that it is for, as in 1d8+4d6kh3 or 1d8+2d6!.")
    return roll.groups[0]


def _keep(roll: Roll, found: re.Match[str]) -> Roll:
    group, is_kept = _only_group(roll, found), not found.groupdict().get("drop")
    is_highest = bool(re.fullmatch(_HIGH, found["end"].lower())) if found["end"] else is_kept
    number = number_of(found["before"] or found["after"] or "1")
    if (found["before"] and found["after"]) or (is_kept and number == group.count):
        raise doubt(found[0], "Give all the dice and how many count, as in 2d20 keep highest 1.")
    kept = groups.keeping(group, number, is_kept=is_kept, is_highest=is_highest)
    return replace(roll, groups=(kept,))


def _explode(roll: Roll, found: re.Match[str]) -> Roll:
    group = _only_group(roll, found)
    if found["face"] and number_of(found["face"]) != group.sides:
        raise FacedownError("Dice explode only on their top face.")
    return replace(roll, groups=(replace(group, explodes=True),))


def _reroll(roll: Roll, found: re.Match[str]) -> Roll:
    group = _only_group(roll, found)
    if not (found["once"] or found["always"]):
        raise FacedownError(
            f"Say how often: write “{found[0]} once”, or “{found[0]} always” to go on "
            "until none is left."
        )
    for face in re.findall(r"[0-9]+|\b(?!and|or|s\b)[a-z]+?(?=s?\b)", found["faces"].lower()):
        faces = Target(Relation.EXACTLY, number_of(face))
        group = groups.rerolling(group, faces, is_once=bool(found["once"]))
    return replace(roll, groups=(group,))


def _require_one_total(roll: Roll, found: re.Match[str]) -> None:
    if len(roll.groups) > 1 and roll.label:
        raise doubt(found[0], "Put brackets round what it is for, as in (1d8+2d6)/2.")


def _multiply(roll: Roll, found: re.Match[str]) -> Roll:
    _require_one_total(roll, found)
    return roll.times(_FACTORS[found["factor"][0].lower()])


def _halve(roll: Roll, found: re.Match[str]) -> Roll:
    _require_one_total(roll, found)
    return roll.divided(2)


def _round(roll: Roll, found: re.Match[str]) -> Roll:
    if not (division := roll.division):
        raise doubt(found[0], "Nothing is divided.")
    return replace(roll, division=Division(division.by, bool(found["up"]), division.bonus))


def _test(roll: Roll, found: re.Match[str]) -> Roll:
    sides = {group.sides for group in roll.groups}
    if roll.target:
        raise FacedownError("A roll can have only one target.")
    if 100 in sides and not found["named"]:
        raise doubt(found[0], "Say which way it succeeds, as in d100+0<=45 or d100+0>=45.")
    if 20 not in sides and re.search(r"\bsav(?:e|ing)\b", roll.label.lower()):
        raise doubt(found[0], "It seems to be for a saving throw, and not for these dice.")
    return replace(roll, target=Target(Relation.AT_LEAST, int(found["number"])))


_RULES: tuple[tuple[str, _Rule], ...] = (
    (r"(?P<dis>disadvantage|disadv|disad|dis)|advantage|adv", _advantage),
    (rf"(?P<drop>drop(?:ping)?|discard(?:ing)?){_WHICH}", _keep),
    (rf"(?P<drop>minus|less|remove|ignore)(?=(?: the)?(?: {NUMBER})? {_END}){_WHICH}", _keep),
    (rf"keep(?:ing)?{_WHICH}", _keep),
    (rf"(?:tak(?:e|ing)|use|pick)(?=(?: the)?(?: {NUMBER})? {_END}){_WHICH}", _keep),
    (rf"(?=(?:highest|lowest)\b|{_END} {NUMBER}){_WHICH}{_ALONE}", _keep),
    (rf"explod(?:e|es|ing)(?: on)?(?: (?P<face>[0-9]+)(?:['’]?s)?\b(?! ?d))?{_ALONE}", _explode),
    (
        rf"re-?roll(?:ing)? (?:any |all )?(?P<faces>{_FACE}(?:(?:,| and| or| &) {_FACE})*)"
        r"(?:,? (?:(?P<once>once)|(?P<always>always)))?",
        _reroll,
    ),
    ("(?P<factor>doubled|tripled|trebled|quadrupled)", _multiply),
    (rf"halved|half of|half damage|half\b(?!-){_ALONE}", _halve),
    (r"round(?:ed|ing)? (?:(?P<up>up)|down)", _round),
    (
        r"(?=[vadt])(?:(?:vs?\.?|versus|against) ?)?(?P<named>(?:dc|ac|target)[ :]*)?"
        r"(?P<number>[0-9]+)(?![0-9]| ?d ?[0-9])",
        _test,
    ),
)
