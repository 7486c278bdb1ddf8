"""Reading a move from its text form."""

import re

from engines.core.errors import not_a_move
from engines.core.pack import parse_card
from engines.valoria import moves
from engines.valoria.checks import parse_difficulty
from engines.valoria.moves import Move, Plain, Refresh
from engines.valoria.solo import Likelihood
from engines.valoria.terms import Attribute, Side, Skill

_USING = " [using ABILITY...]"
_FORMS = {
    "move": "move SPACE",
    "attack": f"attack WHO WEAPON{_USING}",
    "cast": f"cast CARD WHO [to SPACE]{_USING}",
    "assist": "assist WHO",
    "item": "item ITEM WHO",
    "tend": f"tend WHO{_USING}",
    "reload": "reload WEAPON",
    "attempt": f"attempt WHO{_USING}",
    "use": "use ABILITY",
    **{word.value: word.value for word in (*Plain, *Refresh)},
    "check": "check WHO SKILL DIFFICULTY [ATTRIBUTE]",
    "oracle": "oracle likely|even|unlikely",
    "wounds": "wounds WHO NUMBER",
    "end-scene": "end-scene party|foes|draw",
}
_WINNERS = {"party": Side.PARTY, "foes": Side.FOES, "draw": None}
_is_number = re.compile(r"[0-9]{1,3}").fullmatch


def parse_move(text: str) -> Move:
    words = text.lower().split()
    if (move := _with_a_roll(words) or _without_one(words) or _ruling(words)) is None:
        raise not_a_move(text, _FORMS)
    return move


def _with_a_roll(words: list[str]) -> Move | None:
    # Somebody may be called "Using", so the keyword is looked for only after the names.
    least = 3 if words[:1] in (["attack"], ["cast"]) else 2
    cut = words.index("using", least) if "using" in words[least:-1] else len(words)
    using = tuple(words[cut + 1 :])
    match words[:cut]:
        case ["attack", target, weapon]:
            return moves.Attack(target, weapon, using)
        case ["cast", card, target]:
            return moves.Cast(parse_card(card).face, target, None, using)
        case ["cast", card, target, "to", space] if _is_number(space):
            return moves.Cast(parse_card(card).face, target, int(space), using)
        case ["tend", target]:
            return moves.Tend(target, using)
        case ["attempt", who]:
            return moves.Attempt(who, using)
    return None


def _without_one(words: list[str]) -> Move | None:
    match words:
        case [word] if word in tuple(Plain):
            return Plain(word)
        case ["move", space] if _is_number(space):
            return moves.Walk(int(space))
        case ["assist", target]:
            return moves.Assist(target)
        case ["item", item, target]:
            return moves.UseItem(item, target)
        case ["reload", weapon]:
            return moves.Reload(weapon)
        case ["use", ability]:
            return moves.Invoke(ability)
    return None


def _ruling(words: list[str]) -> Move | None:
    match words:
        case [word] if word in tuple(Refresh):
            return Refresh(word)
        case ["check", who, skill, needed] if skill in tuple(Skill):
            return moves.CallCheck(who, Skill(skill), parse_difficulty(needed))
        case ["check", who, skill, needed, by] if skill in tuple(Skill) and by in tuple(Attribute):
            return moves.CallCheck(who, Skill(skill), parse_difficulty(needed), Attribute(by))
        case ["oracle", likelihood] if likelihood in tuple(Likelihood):
            return moves.Consult(Likelihood(likelihood))
        case ["wounds", who, number] if _is_number(number):
            return moves.SetWounds(who, int(number))
        case ["end-scene", winner] if winner in _WINNERS:
            return moves.EndScene(_WINNERS[winner])
    return None
