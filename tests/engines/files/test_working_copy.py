import pytest

from engines.files import folders
from engines.files.library import Library
from engines.files.working_copy import WorkingCopy
from engines.games.virtue_walker.content.characters import Character, ready_heroes
from engines.games.virtue_walker.game import VIRTUE_WALKER as GAME

LIBRARY = Library(pytest.fail)
SHIPPED = ready_heroes()[0]


def stored():
    return list(LIBRARY.items(GAME, Character).values())


def test_a_shipped_item_is_copied_at_its_first_change_and_undo_takes_the_copy_away():
    copy = WorkingCopy(LIBRARY, GAME, SHIPPED)
    copy.change(SHIPPED.but())
    assert (stored(), copy.can_undo) == ([], False)
    copy.change(SHIPPED.but(level=9))
    assert stored() == [SHIPPED.but(level=9)]
    copy.undo()
    assert (stored(), copy.path, copy.item) == ([], None, SHIPPED)
    copy.redo()
    assert (stored(), copy.can_redo) == ([SHIPPED.but(level=9)], False)


def test_a_run_of_typing_is_one_step_and_a_change_after_undo_ends_redo():
    copy = WorkingCopy(LIBRARY, GAME, SHIPPED, LIBRARY.keep(GAME, SHIPPED, "Mine"))
    edits = [
        *({"name": name} for name in ("N", "Na", "Nan", "Nan O", "Nan")),
        *({"about": about} for about in ("A", "An")),
        *({"glyph": glyph} for glyph in ("paw", "ghost")),
        *({"level": level} for level in (7, 8)),
    ]
    for edit in edits:
        copy.change(copy.item.but(**edit))
    steps = 0
    while copy.can_undo:
        copy.undo()
        steps += 1
    assert (steps, stored()) == (6, [SHIPPED])
    copy.redo()
    assert copy.item.name == "Nan"
    copy.change(copy.item.but(name="Nana"))
    assert not copy.can_redo
    copy.undo()
    assert copy.item.name == "Nan"


def test_a_failed_write_is_reported_once_and_the_next_save_has_everything(home):
    notices = []
    home.mkdir()
    (blocker := home / "library").touch()
    copy = WorkingCopy(Library(notices.append), GAME, SHIPPED)
    copy.change(copy.item.but(name="Nan"))
    copy.change(copy.item.but(level=9))
    assert "cannot be written" in copy.failure
    assert [notice.split(".")[0] for notice in notices] == ["Nan is not saved"]
    blocker.unlink()
    copy.save()
    assert (copy.failure, stored()) == ("", [SHIPPED.but(name="Nan", level=9)])


def test_what_could_not_be_read_back_never_replaces_the_file():
    copy = WorkingCopy(LIBRARY, GAME, SHIPPED, LIBRARY.keep(GAME, SHIPPED, "Mine"))
    copy.change(SHIPPED.model_copy(update={"level": 99}))
    assert "20" in copy.failure
    assert stored() == [SHIPPED]


@pytest.mark.parametrize(
    ("name", "copies"),
    [
        ("Wolf", ["Wolf 2", "Wolf 3"]),
        ("Wolf 2", ["Wolf 3", "Wolf 4"]),
        ("w" * 40, ["w" * 38 + " 2", "w" * 38 + " 3"]),
    ],
)
def test_duplicates_are_numbered(name, copies):
    item = SHIPPED.but(name=name)
    assert [LIBRARY.duplicate(GAME, item)[1].name for _ in copies] == copies


def test_restoring_from_the_bin_never_overwrites_a_namesake():
    LIBRARY.discard(LIBRARY.keep(GAME, SHIPPED, "Mine"))
    LIBRARY.keep(GAME, other := SHIPPED.but(level=9), "Mine")
    [binned] = LIBRARY.binned(GAME, Character)
    assert LIBRARY.restore(binned).parent == folders.library(GAME.id, "character")
    assert (set(stored()), LIBRARY.binned(GAME, Character)) == ({SHIPPED, other}, {})


def test_the_file_of_a_new_item_follows_its_name_and_spares_a_namesake():
    theirs = LIBRARY.keep(GAME, SHIPPED, "Bo")
    copy = WorkingCopy(LIBRARY, GAME, SHIPPED)
    for name in ("B", "Bo", "Bog"):
        copy.change(SHIPPED.but(name=name))
    assert LIBRARY.items(GAME, Character) == {theirs: SHIPPED, theirs.with_stem("Bog"): copy.item}
