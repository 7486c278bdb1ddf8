"""The heroes or the foes that a file holds, whatever its kind."""

from collections.abc import Sequence
from pathlib import Path

from engines.adventures.scene_graph import encounter_rules_of
from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import FOES, PARTY, Sheet
from engines.core.errors import FacedownError
from engines.core.imports import items_in
from engines.files import documents
from engines.game import AnyGame
from engines.party.adventure import Adventure, AnyParty, Party


def heroes_of(party: AnyParty) -> Sequence[Sheet]:
    """One that is on an adventure is taken as it now is."""
    heroes: Sequence[Sheet] = party.journey.heroes if party.journey else party.heroes
    return heroes


def party_in(game: AnyGame, path: Path) -> Sequence[Sheet]:
    return _side_in(game, path, PARTY)


def foes_in(game: AnyGame, path: Path) -> Sequence[Sheet]:
    return _side_in(game, path, FOES)


def _side_in(game: AnyGame, path: Path, side: int) -> Sequence[Sheet]:
    rules, found = encounter_rules_of(game), documents.read(path, game.id)
    content = found.content if isinstance(found, documents.Document) else None
    sheets: Sequence[Sheet] = ()
    if isinstance(content, EncounterBase):
        sheets = rules.sheets(content, side)
    elif isinstance(content, Party) and side == PARTY:
        sheets = heroes_of(content)
    elif isinstance(content, Adventure) and side == PARTY:
        sheets = content.party
    elif isinstance(found, documents.Document) and found.kind in game.content:
        kind = type(rules.ready(side)[0])
        sheets = [each for each in items_in(found.content) if isinstance(each, kind)]
    if not sheets:
        what = documents.describe(found)
        raise FacedownError(f"{path} holds {what}, with no {rules.terms[side]} in it.")
    return sheets
