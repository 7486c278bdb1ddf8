"""Reading a move from its text form."""

import re

from engines.core.errors import not_a_move
from engines.core.pack import parse_card
from engines.games.valoria.content.checks import parse_difficulty
from engines.games.valoria.content.vocabulary import Skill
from engines.games.valoria.rules import moves
from engines.games.valoria.rules.moves import Move, Plain
from engines.games.valoria.rules.oracle import Likelihood
from engines.rulings import moves as gm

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
    **{str(word): str(word) for word in (*Plain, "new-session", "new-day")},
    "check": "check WHO SKILL DIFFICULTY [ATTRIBUTE]",
    "oracle": "oracle likely|even|unlikely",
    "wounds": "wounds WHO NUMBER",
    "end-scene": "end-scene party|foes|draw",
}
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
        case ["new-session" | "new-day" as verb]:
            return gm.Order(verb)
        case ["check", who, skill, needed, *by] if skill in tuple(Skill) and len(by) < 2:
            return gm.Order("check", (who, skill, str(parse_difficulty(needed)), *by))
        case ["oracle", likelihood] if likelihood in tuple(Likelihood):
            return gm.Order("oracle", (likelihood,))
        case ["wounds", who, number] if _is_number(number):
            return gm.Set(who, "wounds", number)
        case ["end-scene", "party" | "foes" | "draw" as result]:
            return gm.EndScene(result)
    return None
