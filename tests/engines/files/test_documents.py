import json

import pytest

import assets
from engines.files import documents, folders
from engines.files.library import Library, file_stem
from engines.files.preferences import Settings
from engines.files.problems import BadFile
from engines.games.virtue_walker.content.characters import Character
from engines.registry import GAMES

STARTER = assets.read_text("virtue_walker/encounters/1-toll-bridge.json").replace(
    "Toll B", "Töll B"
)


def problems(tmp_path, text):
    (tmp_path / "file.json").write_text(text, encoding="utf-8")
    with pytest.raises(BadFile) as raised:
        documents.read(tmp_path / "file.json")
    return [str(problem) for problem in raised.value.problems]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_reads_the_same_as_any_editor_leaves_it(tmp_path, encoding):
    (tmp_path / "file.json").write_text(STARTER, encoding=encoding, newline="\r\n")
    assert documents.read(tmp_path / "file.json").content.name == "The Töll Bridge"


def test_keywords_may_be_in_any_case_and_a_deck_in_any_order(tmp_path):
    cards = {"Red-2": 10, "blue-1": 10, "red-2": 5}
    data = {
        "format": 1,
        "kind": " Deck",
        "system": "Virtue-Walker",
        "content": {"name": "D", "cards": cards},
    }
    (tmp_path / "deck.json").write_text(json.dumps(data))
    found = documents.read(tmp_path / "deck.json")
    assert list(found.content.cards.items()) == [("blue-1", 10), ("red-2", 15)]


def test_all_that_is_wrong_is_reported_with_its_place(tmp_path):
    data = json.loads(STARTER)
    data["content"] |= {
        "foes": ["Brige Troll", {"name": "X", "archetype": "sage", "level": 0}],
        "tgs": [],
    }
    assert problems(tmp_path, json.dumps(data)) == [
        "content.foes[0]: There is no ready character called 'Brige Troll'. "
        "Did you mean 'Bridge Troll'?",
        "content.foes[1].level: This should be greater than or equal to 1, not 0.",
        "content.tgs: This key is not known. Check its spelling.",
    ]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "The file is empty"),
        ("[1]", "not a Facedown file"),
        ('{"format": 1,}', "no comma before"),
        ('{"format": 1, // why\n}', "no comments"),
        ("{“format”: 1}", "straight double quotes"),
        (STARTER[:-4], "its end is missing"),
        ('{"format": 1, "format": 1}', "stands twice"),
        ("[" * 100_000, "nests too deep"),
        (STARTER.replace('"format": ', '"format": 9'), "newer Facedown"),
        (STARTER.replace('"virtue-walker"', '"walker"'), "no system called"),
        (STARTER.replace('"encounter"', '"encuonter"'), "Did you mean 'encounter'"),
        (STARTER.replace('"Brannoc"', '"Ysolde"'), "Two heroes are called Ysolde"),
        (STARTER.replace('"Brannoc"', '"Siren"'), "three traits"),
        (
            STARTER.replace('"tags"', '"deck": {"name": "D", "cards": {"blue-13": 30}}, "tags"'),
            "blue-13",
        ),
    ],
    ids=lambda value: value[:24],
)
def test_the_message_names_the_cause(tmp_path, text, complaint):
    assert complaint in problems(tmp_path, text)[0]


def test_unreadable_settings_are_reported_and_never_overwritten(home):
    home.mkdir()
    folders.settings().write_text("{ oops")
    notices = []
    library = Library(notices.append)
    assert library.settings() == Settings()
    library.keep_settings(Settings(pace=2))
    assert (home / "settings.json.unreadable").read_text() == "{ oops"
    assert (library.settings().pace, len(notices)) == (2, 2)


def test_the_library_keeps_namesakes_apart_and_bins_what_is_deleted():
    library, game = Library(pytest.fail), GAMES["virtue-walker"]
    sheets = [Character(name="../A:B", archetype="sage", level=level) for level in (1, 2)]
    first, second = (library.keep(game, sheet, sheet.name) for sheet in sheets)
    library.discard(first)
    assert library.items(game, Character) == {second: sheets[1]}
    assert documents.read_as(first.parent / "bin" / "A B.json", Character) == sheets[0]


def test_file_names_are_safe_on_windows():
    assert [file_stem(name) for name in ("NUL", "???", "a/b\\c")] == ["NUL_", "Untitled", "a b c"]
