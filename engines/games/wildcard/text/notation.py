"""Reading a move from its text form."""

import re

from engines.core.errors import not_a_move
from engines.games.wildcard.content.vocabulary import parse_emotion
from engines.games.wildcard.rules import moves
from engines.games.wildcard.rules.moves import Move, PlayPart
from engines.rulings import moves as gm

_FORMS = {
    "play": "play CARD on WHO; CARD to ZONE; move ZONE",
    "move": "move ZONE",
    "pass": "pass [CARD]...",
    "push": "push",
    "flee": "flee",
    "check": "check EMOTION SKILL [at CHALLENGE | for GOAL]",
    "target": "target NUMBER",
    "discard": "discard [CARD]...",
    "first": "first WHO",
    "drive": "drive WHO EMOTION|none",
    "adjust": "adjust WHO wounds|ip|zone +N|-N",
    "initiative": "initiative on|off",
    "multitasking": "multitasking on|off",
    "add-foe": "add-foe NAME",
    "rest": "rest",
    "end-scene": "end-scene party|dealer|draw",
}
_is_number = re.compile(r"[+-]?[0-9]{1,4}").fullmatch


def parse_move(text: str) -> Move:
    match text.lower().split():
        case ["play", *words]:
            clauses = " ".join(words).split(";")
            return moves.Play(tuple(_part(clause.split(), text) for clause in clauses))
        case ["move", *_] as words:
            return moves.Play((_part(words, text),))
        case ["pass", *cards]:
            return moves.Pass(tuple(cards))
        case ["push"]:
            return moves.PushThrough()
        case ["flee"]:
            return moves.Flee()
        case ["check", emotion, skill, "at", number] if _is_number(number):
            return moves.Attempt(parse_emotion(emotion), skill, int(number) - 1)
        case ["check", emotion, skill] | ["check", emotion, skill, "for", _, *_]:
            return moves.Attempt(parse_emotion(emotion), skill, None, " ".join(text.split()[4:]))
        case ["target", number] if _is_number(number):
            return moves.StateTarget(int(number))
        case ["discard", *cards]:
            return moves.Discard(tuple(cards))
        case ["first", who]:
            return moves.GoFirst(who)
        case ["drive", who, emotion]:
            return gm.Set(who, "drive", emotion)
        case ["adjust", who, figure, by] if _is_number(by):
            return gm.Adjust(who, figure, int(by))
        case ["initiative" | "multitasking" as rule, "on" | "off" as switch]:
            return gm.Set(gm.SCENE, rule, switch)
        case ["add-foe", _, *_]:
            return gm.BringIn(" ".join(text.split()[1:]))
        case ["rest"]:
            return gm.Order("rest")
        case ["end-scene", "party" | "dealer" | "draw" as result]:
            return gm.EndScene(result)
    raise not_a_move(text, _FORMS)


def _part(words: list[str], text: str) -> PlayPart:
    match words:
        case ["move", zone] if _is_number(zone):
            return PlayPart(zone=int(zone))
        case [card, "on", who]:
            return PlayPart(card, who)
        case [card, "to", zone] if _is_number(zone):
            return PlayPart(card, zone=int(zone))
    raise not_a_move(text, _FORMS)
