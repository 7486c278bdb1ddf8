import json
import struct
from pathlib import Path
from zipfile import ZipFile

import pytest

from engines.files import documents, exports, pictures
from engines.files.imports import Import, ImportStatus, NameClash, wanted_by
from engines.files.library import Library
from engines.files.problems import BadFile
from engines.games.locus.content.cards import Card, ready_cards
from engines.games.locus.content.decks import Deck
from engines.games.virtue_walker.content.characters import Character, Roster, ready_foes
from engines.registry import GAMES
from tests.support.paths import FORMAT_1

WALKER, LOCUS = GAMES["virtue-walker"], GAMES["locus"]
SAMPLE = FORMAT_1 / "virtue-walker.fdshare"


def png(side):
    return b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", side, side)


def brought(library, path, game, content):
    exports.write(path, game, content)
    return Import(library, documents.read(path))


def files_in(folder):
    return sorted(str(each.relative_to(folder)) for each in folder.rglob("*") if each.is_file())


@pytest.fixture
def library():
    return Library(pytest.fail)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_an_encounter_or_adventure_arrives_whole(tmp_path, library, game):
    for plan in (game.encounters()[-1], *getattr(game.encounter_rules, "adventures", ())):
        plan = plan.model_copy(update={"name": "Mine"})
        [(_, path)] = brought(library, tmp_path / "a.fdshare", game, plan).carry_out(NameClash.SKIP)
        assert documents.read(path).content.model_dump() == plan.model_dump()


def test_pictures_travel_and_nothing_is_written_before_the_word(home, library):
    planned = Import(library, documents.read(SAMPLE))
    glyph = planned.arrivals[0].item.party[0].glyph
    assert pictures.data_of(glyph).startswith(b"\x89PNG")
    assert not home.exists()
    list(planned.carry_out(NameClash.KEEP_BOTH))
    assert files_in(home) == [
        str(Path("library", "pictures", pictures.file_name(glyph))),
        str(Path("library", "virtue-walker", "encounter", "The Toll Bridge.json")),
    ]


def test_an_import_writes_only_what_it_names_and_only_in_the_library(tmp_path, home, library):
    odd = Character(name="../../up", archetype="sage", glyph="picture:../../x")
    exports.write(path := tmp_path / "a.fdshare", WALKER, odd)
    with ZipFile(path, "a") as archive:
        archive.writestr("../stray.txt", "")
        archive.writestr(f"pictures/{'0' * 24}.png", png(8))
    list(Import(library, documents.read(path)).carry_out(NameClash.REPLACE))
    stored = home / "library" / "virtue-walker" / "character" / "up.json"
    assert {each for each in tmp_path.rglob("*") if each.is_file()} == {path, stored}


def test_a_share_that_is_cut_short_altered_or_newer_is_refused_as_such(tmp_path):
    path = tmp_path / "a.fdshare"
    path.write_bytes(SAMPLE.read_bytes()[:-30])
    with pytest.raises(BadFile, match="only a part of it has arrived"):
        documents.read(path)
    huge = pictures.keep(png(50_000))
    foe = documents.text_of(ready_foes()[0].but(glyph=huge), WALKER)
    for text, complaint in (
        (foe, "not as Facedown stored it"),
        (json.dumps({"format": 99}), "newer"),
    ):
        with ZipFile(path, "w") as archive:
            archive.writestr("facedown.json", text)
            archive.writestr(f"pictures/{pictures.file_name(huge)}", png(50_000))
        with pytest.raises(BadFile, match=complaint):
            documents.read(path)


@pytest.mark.parametrize(
    ("choice", "shelved", "binned"),
    [
        (NameClash.KEEP_BOTH, {"Eel": 1, "Eel 2": 2, "Ray": 1, "Cod": 1}, []),
        (NameClash.REPLACE, {"Eel": 2, "Ray": 1, "Cod": 1}, [1]),
        (NameClash.SKIP, {"Eel": 1, "Ray": 1, "Cod": 1}, []),
    ],
)
def test_nothing_is_overwritten_unasked_or_added_twice(tmp_path, library, choice, shelved, binned):
    eel, ray, cod = (Character(name=name, archetype="sage") for name in ("Eel", "Ray", "Cod"))
    for each in (eel, ray):
        library.keep(WALKER, each, each.name)
    roster = Roster(characters=(cod, eel.but(level=2), ray, ready_foes()[0]))
    planned = brought(library, tmp_path / "a.csv", WALKER, roster)
    assert [each.standing for each in planned.arrivals] == list(ImportStatus)
    list(planned.carry_out(choice))
    assert {c.name: c.level for c in library.items(WALKER, Character).values()} == shelved
    assert [each.level for each in library.binned(WALKER, Character).values()] == binned


def test_a_list_names_ones_own_card_and_its_deck_follows_a_new_import(tmp_path, library):
    zap = ready_cards()["spark"].but(name="Zap")
    library.keep(LOCUS, zap, zap.name)
    found = documents.parse("4 zap", Path("Mine.txt"), wanted_by(library))
    list(Import(library, found).carry_out(NameClash.SKIP))
    dearer = zap.but(cost={"fixity": 5})
    list(brought(library, tmp_path / "a.csv", LOCUS, dearer).carry_out(NameClash.REPLACE))
    [deck] = library.items(LOCUS, Deck).values()
    assert deck.support_cards() == [dearer] * 4 == [*library.items(LOCUS, Card).values()] * 4
