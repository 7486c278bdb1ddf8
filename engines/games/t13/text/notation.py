"""Reading a move from its text form."""

import re
from collections.abc import Callable, Iterable

from engines.core.errors import IllegalMove, not_a_move, unknown
from engines.core.pack import Suit, parse_card
from engines.games.t13.content.attack_types import FACETS, AttackType, Level
from engines.games.t13.content.rule_links import Rule
from engines.games.t13.rules import moves
from engines.games.t13.rules.moves import Move, Plain, Purpose
from engines.games.t13.rules.wounds import Effect
from engines.rulings import moves as gm

_LEVELS = "|".join(level.name.lower() for level in Level)
_FORMS = {
    **{word.value: word.value for word in Plain},
    "use": "use ANNEX [for cards]",
    **{
        each.value: f"{each} CARD...{' on WHO[,WHO...]' if each.is_aimed else ''} [rt N] [grt N]"
        for each in Purpose
    },
    "attack": "attack CARD... on WHO[,WHO...] [as TYPE[,TYPE...]] [rt N] [grt N]",
    "soak": "soak [CARD:BLOW...]",
    "discard": "discard CARD...",
    "worsen": "worsen WOUND",
    "lock": "lock ANNEX",
    "wound": f"wound WHO {_LEVELS} {'|'.join(Suit)}",
    "mend": "mend WHO WOUND|all",
    "effect": f"effect WHO WOUND {'|'.join(Effect)}",
    "tag": "tag WHO TAG",
    "modify": "modify WHO MODIFIER",
    "tone": "tone -1|0|1",
    "range": "range PIPS",
    "end-scene": "end-scene party|foes|draw",
}
_N = "([0-9]{1,4})"
_CARDS = r"((?: [^\s:]+)+?)"


def _faces(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(parse_card(word).face for word in words)


def parse_types(text: str) -> tuple[AttackType, ...]:
    words = text.lower().replace(",", " ").split()
    for word in words:
        if word not in tuple(AttackType):
            raise IllegalMove(unknown("type of attack", word, AttackType), Rule.TYPES)
    return tuple(map(AttackType, words))


def _play(purpose: str, cards: str, targets: str, types: str, rt: str, grt: str) -> Move:
    aimed_at = tuple(filter(None, targets.split(",")))
    bought = int(rt or 0), int(grt or 0)
    return moves.Play(
        Purpose(purpose), _faces(cards.split()), aimed_at, *bought, parse_types(types)
    )


def _soak(words: str) -> Move:
    pairs = [word.split(":") for word in words.split()]
    return moves.Soak(tuple((parse_card(card).face, int(blow) - 1) for card, blow in pairs))


_READERS: dict[str, Callable[..., Move]] = {
    f"({'|'.join(Plain)})": Plain,
    f"use {_N}( for cards)?": lambda annex, cards: moves.Use(int(annex) - 1, bool(cards)),
    rf"({'|'.join(Purpose)}){_CARDS}(?: on (\S+)(?: as (\S+))?)?(?: rt {_N})?(?: grt {_N})?": _play,
    r"soak((?: [^\s:]+:[0-9]{1,4})*)": _soak,
    f"discard{_CARDS}": lambda cards: moves.Discard(_faces(cards.split())),
    f"worsen {_N}": lambda wound: moves.Worsen(int(wound) - 1),
    f"lock {_N}": lambda annex: moves.Lock(int(annex) - 1),
    rf"wound (\S+) ({_LEVELS}) ({'|'.join(Suit)})": lambda *words: gm.Order("wound", words),
    r"mend (\S+) ([0-9]{1,4}|all)": lambda *words: gm.Order("mend", words),
    rf"effect (\S+) {_N} ({'|'.join(Effect)})": lambda who, wound, effect: gm.Set(
        who, f"effect-{wound}", effect
    ),
    rf"tag (\S+) ({'|'.join(FACETS)})": lambda who, facet: gm.Set(who, "incarna", facet),
    r"(?:tag|modify) (\S+) (\S+)": lambda who, what: gm.Set(who, what, gm.TOGGLE),
    "(tone|range) ([-+]?[0-9]{1,4})": lambda what, number: gm.Set(gm.SCENE, what, number),
    "end-scene (party|foes|draw)": gm.EndScene,
}


def parse_move(text: str) -> Move:
    line = re.sub(" ?, ?", ",", " ".join(text.lower().split()))
    for pattern, read in _READERS.items():
        if found := re.fullmatch(pattern, line):
            return read(*found.groups(""))
    raise not_a_move(text, _FORMS)
