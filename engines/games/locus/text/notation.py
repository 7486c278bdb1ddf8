"""Reading a move from its text form."""

import re

from engines.core.cards import Handle
from engines.core.errors import not_a_move
from engines.games.locus.rules.moves import (
    PASS,
    Add,
    Attack,
    Claim,
    Defend,
    Deflect,
    End,
    Held,
    Lead,
    Move,
    Play,
    Terms,
    Use,
)
from engines.rulings import moves as gm

_TERMS_FORM = "[on N] [by N] [retire N...] [sacrifice N...] [discard CARD...]"
_FORMS = {
    "lead": "lead CARD",
    "play": f"play CARD {_TERMS_FORM}",
    "use": f"use N ABILITY {_TERMS_FORM}",
    "attack": "attack N by N [with N...]",
    "defend": "defend N [with N...]",
    "add": "add N",
    "pass": "pass",
    "deflect": "deflect [with N...]",
    "claim": "claim [EQUIPMENT ALLY]...",
    "end": "end [discard CARD...]",
    "end-match": "end-match PLAYER|draw",
}
_N = "[0-9]{1,9}"
_WITH = rf"(?: with((?: {_N})+))?"
_DISCARD = r"(?: discard((?: \S+)+))?"
_TERMS = (
    rf"(?: on ({_N}))?(?: by ({_N}))?(?: retire((?: {_N})+))?(?: sacrifice((?: {_N})+))?{_DISCARD}"
)


def parse_move(text: str) -> Move:
    line = " ".join(text.lower().split())

    def like(pattern: str) -> re.Match[str] | None:
        return re.fullmatch(pattern, line)

    if found := like(rf"play (\S+){_TERMS}"):
        return Play(Held(found[1]), _terms(*found.groups()[1:]))
    if found := like(rf"use ({_N}) ([1-9]){_TERMS}"):
        return Use(_handle(found[1]), int(found[2]) - 1, _terms(*found.groups()[2:]))
    if found := like(rf"attack ({_N}) by ({_N}){_WITH}"):
        return Attack(_handle(found[1]), _handle(found[2]), _handles(found[3]))
    if found := like(rf"defend ({_N}){_WITH}"):
        return Defend(_handle(found[1]), _handles(found[2]))
    if found := like(rf"add ({_N})|pass"):
        return Add(_handle(found[1])) if found[1] else PASS
    if found := like(f"deflect{_WITH}"):
        return Deflect(_handles(found[1]))
    if found := like(rf"claim((?: {_N} {_N})*)"):
        handles = _handles(found[1])
        return Claim(tuple(zip(handles[::2], handles[1::2], strict=True)))
    if found := like(f"end{_DISCARD}"):
        return End(_held(found[1]))
    if found := like(r"lead (\S+)"):
        return Lead(found[1])
    if found := like("end-match ([1-9]|draw)"):
        return gm.EndScene(found[1])
    raise not_a_move(text, _FORMS)


def _terms(*clauses: str | None) -> Terms:
    target, by, retire, sacrifice, discard = clauses
    return Terms(
        target=_handle(target) if target else None,
        by=_handle(by) if by else None,
        retire=_handles(retire),
        discard=_held(discard),
        sacrifice=_handles(sacrifice),
    )


def _handle(word: str) -> Handle:
    return Handle(int(word))


def _handles(words: str | None) -> tuple[Handle, ...]:
    return tuple(map(_handle, (words or "").split()))


def _held(words: str | None) -> tuple[Held, ...]:
    return tuple(map(Held, (words or "").split()))
