"""Reading dice notation. Whatever is not understood is refused, and never taken for a label."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import replace

from engines.core.errors import FacedownError
from engines.core.phrases import shortened
from engines.dice import labels
from engines.dice.groups import DICE, read_group, require_sense
from engines.dice.instructions import Instruction, take_instruction
from engines.dice.labels import AS_LABEL, doubt
from engines.dice.rolls import Group, Roll
from engines.dice.scanner import NUMBER, Scanner, number_of

MOST_DICE = 1000
MOST_BONUS = 1_000_000
MOST_FACTOR = 10_000
LONGEST = 200

_EXAMPLES = "Write a roll such as 3d6+2, d%, 4dF, 4d6kh3, 2d6! or 5d6>=5."
_SIGNS = str.maketrans(
    {"≥": ">=", "≤": "<=", "⩾": ">=", "⩽": "<=", "\u2795": "+", "\ufe0f": "", "\u200b": ""}
    | dict.fromkeys("−–—\u2010\u2012\u2796", "-")
    | dict.fromkeys("✕✖\u2a2f⋅·\u2217", "×")
    | dict.fromkeys("÷➗\u2215", "/")
)
_COMMAND = r"(?:[/!] ?r(?:oll)?(?![a-ce-z])|roll\b)"
_INLINE = re.compile(r"\[\[(.*?)\]\]")
"""Roll20's and Foundry's roll within a line of text."""
_PLUS, _MINUS = r"\+|(?:(?:and|then) )?(?:plus|add)\b", r"-|(?:(?:and|then) )?(?:minus|subtract)\b"
_TIMES = rf"[*×]|x(?= ?[0-9(]| {NUMBER})|times\b|multipl(?:y|ied) by\b"
_OVER = r"/|divided? by\b"
_OPERAND = rf"{DICE}|{NUMBER}|\(|(?:floor|ceil)\("
_ASIDE = rf"\[[^\[\]]*\]|\((?! ?(?:{_OPERAND}|[+-]))[^()]*\)"
_WORD = r"(?:[^\W\d_]{2,}|[ai](?= [^\W\d])|[^\x00-\x7f\W\d])(?:['’/-][^\W\d_]+)*(?!\w)[!?.]*"
_PUNCTUATION = r"[,;:&\"'“”\u2018’]|[.?](?![0-9])|[\u2600-\u27bf\U0001f300-\U0001faff]"
_MOST_BRACKETS = 10


def read_roll(text: str) -> Roll:
    notation, _, label = " ".join(text.split()).partition("#")
    if len(notation) + len(label) > LONGEST:
        raise FacedownError(f"A roll may be {LONGEST} characters long, with its label.")
    roll = _Reader(_in_plain_signs(notation)).roll()
    if roll.dice > MOST_DICE:
        raise FacedownError(f"That is {roll.dice:,} dice. A roll may have {MOST_DICE:,} at most.")
    if max(abs(roll.bonus), abs(roll.division.bonus) if roll.division else 0) > MOST_BONUS:
        raise FacedownError(f"A roll may add or subtract {MOST_BONUS:,} at most.")
    if max(roll.division.by if roll.division else 1, *(g.times for g in roll.groups)) > MOST_FACTOR:
        raise FacedownError(f"A roll may multiply or divide by {MOST_FACTOR:,} at most.")
    for group in roll.groups:
        require_sense(group)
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
    return str(roll.plus(Roll((), more))) if roll.groups else text


def _so_far(text: str) -> Roll:
    with suppress(FacedownError):
        return read_roll(text)
    return Roll(())


def _in_plain_signs(text: str) -> str:
    text = re.sub(r"[*x×] ?(?:½|0?\.5(?![0-9]))", "/2", text.translate(_SIGNS))
    if odd := [each for each in text if unicodedata.category(each) == "No"]:
        raise FacedownError(f"“{odd[0]}” is not dice notation. Use whole numbers, as in 8d6/2.")
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    return " ".join(_INLINE.sub(r" \1 ", text, count=1).split())


class _Reader:
    """Terms are summed as arithmetic has it. Words may stand before the roll and after any term."""

    def __init__(self, text: str) -> None:
        self._text = Scanner(text)
        self._labels: list[str] = []
        self._obeyed: list[Instruction] = []
        self._waiting: list[Instruction] = []
        """Those that are carried out once all the terms are known."""
        self._groups = self._depth = 0
        self._closed_by = ""
        """Words about the total, which no term may follow."""

    def roll(self) -> Roll:
        text = self._text
        if found := text.take(r"/(?:gm?r(?:oll)?|[bs]r|blindroll|selfroll|w)\b"):
            raise FacedownError(f"Leave out “{found[0]}”. In secret, in the tray, hides a roll.")
        text.take(_COMMAND)
        if not text.rest:
            raise FacedownError(_EXAMPLES)
        text.rest = f" {text.rest}"
        self._words(Roll(()))
        text.take(_COMMAND)
        roll = self._sum() if text.rest else Roll(())
        if target := text.target():
            roll = self._words(replace(roll, target=target))
        if text.rest:
            raise self._puzzled()
        if not roll.groups:
            raise FacedownError(f"There are no dice in that. {_EXAMPLES}")
        return self._finished(replace(roll, label=", ".join(dict.fromkeys(self._labels))))

    def _finished(self, roll: Roll) -> Roll:
        labels.require_plain(roll.label)
        changes = [each for each in self._obeyed if not each.is_test]
        if changes and (found := labels.CONDITION.search(roll.label.lower())):
            raise doubt(changes[0].words, f"Beside “{found[0]}”, it is not clear that it applies.")
        for each in self._waiting:
            roll = each.applied(roll)
        return roll

    def _sum(self) -> Roll:
        total = self._product(is_first=True)
        while self._text.sees(f"{_PLUS}|{_MINUS}"):
            total = total.plus(self._product(is_first=False))
        return total

    def _product(self, *, is_first: bool) -> Roll:
        text, value = self._text, self._operand()
        while found := text.take(f"({_TIMES})|{_OVER}"):
            sign, other = found[0].lower(), self._operand()
            if not is_first and sign not in ("*", "/"):
                raise doubt(sign, "Put brackets round what it is for, as in (2d6+3)*2.")
            if other.groups and (value.groups or not found[1]):
                raise FacedownError("Dice can be multiplied or divided only by a number.")
            if other.groups and sign in ("x", "times"):
                raise FacedownError(
                    f"“{value.bonus} {sign}” may repeat the roll or multiply it. "
                    f"Roll again to repeat it, or write {value.bonus}* to multiply."
                )
            if other.groups:
                value, other = other, value
            value = value.times(other.bonus) if found[1] else value.divided(other.bonus)
        return value

    def _operand(self) -> Roll:
        text, sign = self._text, 1
        if self._closed_by:
            raise doubt(self._closed_by, "Put it last, after all the dice and numbers.")
        while found := text.take(f"({_MINUS})|{_PLUS}"):
            sign *= -1 if found[1] else 1
        if group := read_group(text):
            value, self._groups = Roll((group,)), self._groups + 1
        elif found := text.take(NUMBER):
            value = Roll((), number_of(found[0]))
        elif found := text.take(r"(floor|ceil)?\("):
            value = self._bracket((found[1] or "").lower())
        elif rest := text.rest.strip():
            raise FacedownError(
                f"“{shortened(rest, 24)}” is not dice notation: dice or a number must come here. "
                + (AS_LABEL if self._groups else _EXAMPLES)
            )
        else:
            raise FacedownError("Dice or a number must follow the last sign.")
        return self._words(value if sign > 0 else value.times(-1))

    def _bracket(self, rounding: str) -> Roll:
        self._depth += 1
        if self._depth > _MOST_BRACKETS:
            raise FacedownError(f"Brackets may be {_MOST_BRACKETS} deep at most.")
        value = self._sum()
        if not self._text.take(r"\)"):
            raise self._puzzled() if self._text.rest else FacedownError("A bracket is not closed.")
        self._depth -= 1
        if value.division and rounding == "ceil":
            return replace(value, division=replace(value.division, rounds_up=True))
        return value

    def _words(self, term: Roll) -> Roll:
        """Those after a term, up to the next sign. The term comes back as they leave it."""
        text, label = self._text, ""
        while text.rest:
            if instruction := take_instruction(text):
                term = self._obey(instruction, term)
            elif found := text.take(_ASIDE):
                self._note(label)
                label, outside, text.rest = "", text.rest, f" {found[0][1:-1]}"
                term = self._words(term)
                if text.rest.strip():
                    raise doubt(found[0], "Dice and numbers go outside it, each after its sign.")
                text.rest = f" {outside.lstrip()}".rstrip()
            elif text.sees(f"{_PLUS}|{_MINUS}|{_TIMES}|{_OVER}|{_OPERAND}"):
                break
            elif found := text.take_joined(f" ?(?:{_PUNCTUATION})") or (
                text.take_joined(f" ?{_WORD}" if label else f" {_WORD}")
            ):
                label += found[0]
            else:
                break
        self._note(label)
        return term

    def _note(self, label: str) -> None:
        if words := label.strip(" ,;:.&"):
            self._labels.append(words)

    def _obey(self, instruction: Instruction, term: Roll) -> Roll:
        self._obeyed.append(instruction)
        if instruction.is_for_dice and term.groups and self._groups == 1:
            return instruction.applied(term)
        if instruction.is_last and self._depth:
            raise doubt(instruction.words, "Put it last, outside the brackets.")
        if instruction.is_last and self._groups:
            self._closed_by = instruction.words
        self._waiting.append(instruction)
        return term

    def _puzzled(self) -> FacedownError:
        text, rest = self._text, self._text.rest.strip()
        labels.require_plain(" ".join([*self._labels, *re.findall(r"^[^\W\d]+", rest)]))
        if text.sees(r"[.,][0-9]"):
            return FacedownError("Use whole numbers, with no point or comma in them.")
        advice = "Put + or − before it, if it is part of the roll. " if text.sees(_OPERAND) else ""
        return FacedownError(f"“{shortened(rest, 24)}” is not dice notation. {advice}{AS_LABEL}")
