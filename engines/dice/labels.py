"""Which words may be a roll's label: none that would change the roll, were it obeyed."""

import re
from difflib import get_close_matches

from engines.core.errors import FacedownError
from engines.core.phrases import shortened

AS_LABEL = "To make it a label, put # before it."
NUMBER_WORDS = {
    word: number
    for number, word in enumerate(
        re.findall(
            r"\w+",
            "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
            "fifteen sixteen seventeen eighteen nineteen twenty",
        )
    )
}
CONDITION = re.compile(
    r"\b(?:no|not|non|never|without|if|unless|when|except|or|on(?= (?:a )?(?:sav|fail|miss|hit)))\b"
)
"""Beside one of these, words such as "advantage" may not be meant to apply."""

_ADVICE = {
    r"(?:dis)?(?:adv|advantage[ds]?)|dis|disad|ea|elven accuracy|emphasis": (
        "Write a roll such as d20+5 adv, d20+5 dis or 3d20kh1+5."
    ),
    r"keep(?:ing)?|kept|drop(?:ping|ped)?|discard(?:ing)?|ignor(?:e|ing)|remov(?:e|ing)|[kdp][hl]"
    r"|(?:high|low)(?:est|er)|(?:high|low|top|bottom)$|best|better|wors[et]|middle|median"
    r"|(?:larg|bigg|small|great)e(?:st|r$)|least": (
        "Say which dice count, as in 4d6 drop lowest or 4d6kh3."
    ),
    r"crit(?:s|ted|ical|ically)?": (
        "Games differ on criticals: write the dice, as in 4d6+3, or double all, as in (2d6+3)*2."
    ),
    r"re-?roll\w*|again|r[ro]|gwf|great weapon fighting|savage attacker": (
        "Write 2d6ro1 to roll each 1 again once, or 2d6rr1 to go on until none is left."
    ),
    r"explod(?:e[sd]?|ing)|ac(?:es|ing)|penetrating|compounding|imploding|open[- ]ended": (
        "Write 2d6! for dice that explode on their top face. No other kind is rolled."
    ),
    r"plus|minus|add(?:ed|ing)?|subtract\w*|less|negative": "Write it as in 2d6+3 or 2d6-1d4.",
    r"times|multipl(?:y|ied)|(?:doubl|tripl|trebl|quadrupl)(?:e[ds]?|ing)|twice|thrice|squared"
    r"|vulnerab\w+|each|per|repeat(?:ed)?": (
        "Write out all the dice, as in 4d6, or multiply the total, as in (2d6+3)*2."
    ),
    r"divided?|half|halve[ds]?|quarter(?:ed)?|resist(?:ed|ant)|with resistance|percent|rounded"
    r"|round (?:up|down)|floor(?=\()|ceil": "Divide the total as in (2d6+3)/2 or 8d6/2 round up.",
    r"mi|ma|min(?:imum)?|max(?:ed|imum|imi[sz]ed?)?|capped|average|avg|reliable talent": (
        "No least, greatest or average result can be set."
    ),
    r"success(?:es)?|hits|count(?:ing)?|failures|evens|odds|c[sf]": (
        "To count the dice that pass, write a roll such as 5d6>=5."
    ),
    r"(?:bonus|penalty|wild|extra|another) (?:die|dice)|boons?|with (?:bless|bane|guidance)": (
        "Write out all the dice, as in d20+1d4+5."
    ),
    r"ones|twos|threes|fours|fives|sixes|tens|(?:thir|for|fif|six|seven|eigh|nine)ty|hundred"
    r"|thousand|dozen": "Write numbers in figures, each after its sign.",
}
_OFTEN_MISSPELT = ("advantage", "disadvantage", "highest", "lowest", "reroll", "critical", "halved")


def require_plain(label: str) -> None:
    words = label.lower()
    for pattern, advice in _ADVICE.items():
        if found := re.search(rf"\b(?:{pattern})\b", words):
            raise doubt(found[0], advice)
    for word in re.findall(r"\w+", words):
        if near := get_close_matches(word, _OFTEN_MISSPELT, 1, 0.85):
            raise doubt(word, f"Did you mean “{near[0]}”?")


def doubt(words: str, advice: str) -> FacedownError:
    return FacedownError(
        f"“{shortened(words.strip(), 24)}” may change the roll. {advice} {AS_LABEL}"
    )
