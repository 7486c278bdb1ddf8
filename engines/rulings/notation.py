"""Reading a ruling from its text form."""

import re

from engines.core.errors import FacedownError
from engines.rulings import moves
from engines.rulings.moves import SCENE, Ruling

FORMS = {
    "set": "[WHO] WHAT VALUE",
    "adjust": "[WHO] WHAT +N|-N",
    "move": "CARD from ZONE to ZONE",
    "draw": "HAND [COUNT]",
    "discard": "CARD from ZONE",
    "reveal": "CARD in ZONE",
    "look": "ZONE",
    "shuffle": "ZONE",
    "die": "WHO WHICH FACE",
    "load": "WHO [FACE]...",
    "bring": "NAME|SHEET",
    "reinforce": "NAME|SHEET[; NAME|SHEET]...",
    "condition": "WHO ROUNDS|scene|off NAME",
    "remove": "WHO",
    "recall": "WHO",
    "seat": "SEAT LEVEL, or gm seat SEAT person [NAME]",
    "say": "TEXT",
    "end": "RESULT",
}
is_number = re.compile(r"[+-]?[0-9]{1,4}").fullmatch
_FOES = re.compile(r'(?:"(?:[^"\\]|\\.)*"|[^;])+')
"""A semicolon within a sheet's strings divides nothing."""


def parse_ruling(text: str) -> Ruling | None:
    """None for a text that does not begin with `gm`."""
    gm, verb, rest = (*text.split(maxsplit=2), "", "", "")[:3]
    if gm.lower() != "gm":
        return None
    verb, rest = verb.lower(), rest.strip()
    if verb and verb not in FORMS:
        return moves.Order(verb, tuple(rest.lower().split()))
    if ruling := _in_any_case(verb, rest.lower().split()) or _as_typed(verb, rest):
        return ruling
    how = f"Write it as: gm {verb} {FORMS[verb]}" if verb else f"Go on with: {', '.join(FORMS)}."
    raise FacedownError(f"'{text}' is not a ruling. {how}")


def _in_any_case(verb: str, words: list[str]) -> Ruling | None:
    if verb in ("set", "adjust") and len(words) == 2:
        words = [SCENE, *words]
    match verb, words:
        case "set", [who, what, value]:
            return moves.Set(who, what, value)
        case "adjust", [who, what, by] if is_number(by):
            return moves.Adjust(who, what, int(by))
        case "move", [card, "from", source, "to", target]:
            return moves.MoveCard(card, source, target)
        case "draw", [hand]:
            return moves.Draw(hand)
        case "draw", [hand, count] if is_number(count):
            return moves.Draw(hand, int(count))
        case "discard", [card, "from", zone]:
            return moves.Discard(card, zone)
        case "reveal", [card, "in", zone]:
            return moves.Reveal(card, zone)
        case "look", [zone]:
            return moves.Inspect(zone)
        case "shuffle", [zone]:
            return moves.Shuffle(zone)
        case "die", [who, which, face] if is_number(which) and is_number(face):
            return moves.SetDie(who, int(which) - 1, int(face))
        case "load", [who, *faces] if all(map(is_number, faces)):
            return moves.LoadDice(who, tuple(map(int, faces)))
        case "remove", [who]:
            return moves.Remove(who)
        case "recall", [who]:
            return moves.Recall(who)
        case "end", [result]:
            return moves.EndScene(result)
    return None


def _as_typed(verb: str, rest: str) -> Ruling | None:
    match verb, rest.split():
        case "bring", [_, *_]:
            return moves.BringIn(rest)
        case "reinforce", [_, *_] if foes := [e.strip() for e in _FOES.findall(rest) if e.strip()]:
            return moves.Reinforce(tuple(foes))
        case "condition", [who, lasts, *name] if name:
            return moves.SetCondition(who.lower(), lasts.lower(), " ".join(name))
        case "say", [_, *_] as words:
            return moves.Proclaim(" ".join(words))
        case "seat", [seat, level, *name] if is_number(seat):
            return moves.HandOver(int(seat), level.lower(), " ".join(name))
    return None
