"""Reading a move from its text form."""

import json
import re

from engines.core.errors import not_a_move
from engines.games.virtue_walker.content.faces import parse_face
from engines.games.virtue_walker.content.wheel import Archetype, Suit
from engines.games.virtue_walker.rules.moves import (
    STAND,
    Aim,
    Declare,
    Donate,
    Engage,
    Engagement,
    Move,
    Mulligan,
    Offering,
    Pick,
    Place,
    Revise,
    Strike,
)
from engines.rulings import moves as gm

_FORMS = {
    "engage": "engage WHO attack|heal-injury|heal-exhaustion TARGET",
    "mulligan": "mulligan WHO CARD...",
    "offer": "offer WHO CARD... [trait:N]...",
    "revise": "revise WHO CARD... [trait:N]..., or revise WHO strike:N",
    "stand": "stand",
    "donate": "donate [WHO|world]...",
    "declare": "declare ARCHETYPE|SUIT",
    "add-foe": "add-foe ARCHETYPE LEVEL NAME",
    "end-scene": "end-scene party|dealer|draw",
}
_TRAIT = re.compile(r"(trait|strike):([1-3])")


def parse_move(text: str) -> Move:
    verb, *words = text.lower().split() or [""]
    clauses = [clause.split() for clause in " ".join(words).split(";")]
    match verb, words:
        case "stand", []:
            return STAND
        case "engage", _ if all(len(c) == 3 and c[1] in tuple(Aim) for c in clauses):
            return Engage(tuple(Engagement(who, target, Aim(aim)) for who, aim, target in clauses))
        case "mulligan", [who, *cards] if cards:
            return Mulligan(who, tuple(map(_pick, cards)))
        case "offer", _ if all(len(clause) > 1 for clause in clauses):
            return Place(tuple(map(_offering, clauses)))
        case "revise", _ if all(len(clause) > 1 for clause in clauses):
            parts = [_strike(clause) or _offering(clause) for clause in clauses]
            return Revise(
                tuple(part for part in parts if isinstance(part, Offering)),
                tuple(part for part in parts if isinstance(part, Strike)),
            )
        case "donate", _:
            return Donate(tuple(words))
        case "declare", [name]:
            is_suit = name in tuple(Suit)
            return Declare(Archetype.of_suit(Suit(name)) if is_suit else Archetype.parse(name))
        case "add-foe", [archetype, level, _, *_] if re.fullmatch(r"[0-9]{1,4}", level):
            name = " ".join(text.split()[3:])
            sheet = {"name": name, "archetype": Archetype.parse(archetype), "level": int(level)}
            return gm.BringIn(json.dumps(sheet))
        case "end-scene", ["party" | "dealer" | "draw" as result]:
            return gm.EndScene(result)
    raise not_a_move(text, _FORMS)


def _pick(word: str) -> Pick:
    return Pick(parse_face(word.removeprefix("world:")), borrowed=word.startswith("world:"))


def _offering(clause: list[str]) -> Offering:
    who, *words = clause
    picks, claims = [], []
    for word in words:
        if (trait := _TRAIT.fullmatch(word)) and trait[1] == "trait":
            claims.append(int(trait[2]) - 1)
        elif word != "nothing":
            picks.append(_pick(word))
    return Offering(who, tuple(picks), tuple(claims))


def _strike(clause: list[str]) -> Strike | None:
    trait = _TRAIT.fullmatch(clause[1])
    if len(clause) == 2 and trait and trait[1] == "strike":
        return Strike(clause[0], int(trait[2]) - 1)
    return None
