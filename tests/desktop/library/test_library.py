import struct
import zlib

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage, QImageWriter
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from desktop.library.pictures import LONGEST_SIDE, import_file
from desktop.registry import ui_of
from desktop.theme.composed_portraits import ComposedPortrait
from engines.coaching.lessons import solo
from engines.core.errors import FacedownError
from engines.files import pictures
from engines.registry import GAME_INFO

MAGENTA = "#ff00fe"
SHELVES = {
    f"{name}: {shelf.noun}": shelf
    for name, system in GAME_INFO.items()
    for shelf in ui_of(system.id).shelves
    if shelf.form
}


def edit(app, name):
    SHELVES[name].edit(app.window, app.window.library)
    return app.settle()


def saved(app, name):
    shelf = SHELVES[name]
    return list(app.window.library.items(shelf.game, type(shelf.blank)).values())


def words(app):
    return "\n".join(each.text() for each in app.window.findChildren(QLabel) if each.isVisible())


def plain_image(width=40, height=40):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor(MAGENTA))
    return image


@pytest.fixture
def photo(tmp_path):
    plain_image().save(str(path := tmp_path / "photo.png"))
    return path


def drop(app, name, path):
    data, window = QMimeData(), app.window
    data.setUrls([QUrl.fromLocalFile(path)])
    at = app.named(name)[0].mapTo(window, QPointF(20, 20))
    state = (
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    for event in (QDragEnterEvent(at, *state), QDropEvent(at, *state)):
        QApplication.sendEvent(window.windowHandle(), event)
    return app.settle()


def shows_photo(widget):
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
    return bytes.fromhex(MAGENTA[1:]) * 8 in bytes(image.constBits())


@pytest.mark.parametrize("name", SHELVES)
def test_every_form_saves_typing_and_undoes_it_in_one_step(app, name):
    edit(app, name)
    app.named("Name", QLineEdit)[0].setFocus()
    app.type_into("Name", "Nan O")
    assert [each.name for each in saved(app, name)] == ["Nan O"]
    assert app.press("Ctrl+Z").named("Name", QLineEdit)[0].text() == SHELVES[name].blank.name
    assert saved(app, name) == []
    assert app.press("Ctrl+Shift+Z").listed()[:2] == ["Yours", "Nan O"]


def test_an_item_is_found_duplicated_deleted_and_restored(app):
    edit(app, "t13: character").type_into("Search the characters", "FENCING ines")
    assert app.listed() == ["Ready characters", "Ines Varga"]
    app.open_listed("Ines Varga").click("Duplicate").click("Duplicate").click("Delete")
    assert app.listed()[:3] == ["Yours", "Ines Varga 2", "Ready characters"]
    app.click("The bin").click("Ines Varga 3")
    assert [each.name for each in saved(app, "t13: character")] == ["Ines Varga 2", "Ines Varga 3"]
    assert app.named("Name", QLineEdit)[0].text() == "Ines Varga 3"


def test_work_that_cannot_be_written_waits_in_the_list(app, home):
    (blocker := home / "library").touch()
    edit(app, "virtue-walker: character").click("Raise the level")
    assert "New character is not saved" in words(app)
    app.click("OK").open_listed("Wren").open_listed("New character")
    blocker.unlink()
    app.click("Try again")
    assert [each.level for each in saved(app, "virtue-walker: character")] == [2]


@pytest.mark.parametrize(
    ("name", "target"),
    [
        ("virtue-walker: character", "Portrait"),
        ("virtue-walker: deck", "3 of Selevati"),
        ("locus: card", "Picture"),
        ("wildcard: deck", "This card"),
        ("wildcard: action", "Picture"),
        ("valoria: hero", "Portrait"),
        ("valoria: foe", "Portrait"),
        ("valoria: spell list", "Picture"),
        ("t13: character", "Portrait"),
    ],
)
def test_a_dropped_picture_is_shown_kept_and_removed(app, photo, name, target):
    drop(edit(app, name), target, photo)
    assert shows_photo(app.named(target)[0])
    assert import_file(photo) in saved(app, name)[0].model_dump_json()
    app.click(target).click("Remove the picture")
    assert not shows_photo(app.window)
    assert "picture:" not in saved(app, name)[0].model_dump_json()


def test_a_pasted_picture_comes_to_the_table_and_a_lost_one_is_an_icon(app):
    QApplication.clipboard().setImage(plain_image())
    edit(app, "virtue-walker: character").open_listed("Wren").click("Portrait")
    app.press("Ctrl+V").click("Close")
    [wren], game = saved(app, "virtue-walker: character"), GAME_INFO["virtue-walker"].game
    setup = solo(game, game.encounters()[0].but(party=[wren]))
    assert shows_photo(app.sit(setup).window)
    pictures.path_of(wren.glyph).unlink()
    assert not shows_photo(edit(app, "virtue-walker: character").named("Portrait")[0])
    assert not shows_photo(app.open_listed("Wren").named("Portrait")[0])


def test_an_illustration_of_any_game_is_found_and_chosen(app):
    edit(app, "t13: character").click("Portrait")
    assert app.named("The brass warden")
    app.type_into("Search the illustrations and icons", "stag king").click("The stag king")
    assert saved(app, "t13: character")[0].glyph == "art:locus/the-stag-king"


def test_a_portrait_is_composed_and_taken_up_again(app):
    edit(app, "t13: character").click("Portrait").click("Compose a portrait").click("Goblin")
    app.click("Part: Hat").click("Tricorn").click("Use this portrait")
    app.click("Portrait").click("Part: In hand").click("Torch").click("Use this portrait")
    portrait = ComposedPortrait.plain("t13").but("face", "goblin").but("hat", "tricorn")
    assert saved(app, "t13: character")[0].glyph == portrait.but("item", "torch").glyph


def test_a_photograph_is_turned_upright_shrunk_and_stripped(themed, tmp_path):
    writer = QImageWriter(str(path := tmp_path / "wrongly named.png"), b"jpeg")
    writer.setText("Place", "Home")
    writer.write(plain_image(2000, 1000))
    del writer
    tiff = b"MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)  # Turned on its side.
    exif = b"\xff\xe1" + struct.pack(">H", len(tiff) + 8) + b"Exif\0\0" + tiff
    path.write_bytes(b"\xff\xd8" + exif + path.read_bytes()[2:])
    kept = QImage(str(pictures.path_of(import_file(path))))
    assert (kept.width(), kept.height(), kept.textKeys()) == (LONGEST_SIDE // 2, LONGEST_SIDE, [])


def test_what_is_no_picture_or_too_large_is_refused_by_name(app, photo):
    whole = photo.read_bytes()
    header = b"IHDR" + struct.pack(">II", 30_000, 30_000) + whole[24:29]
    vast = whole[:12] + header + struct.pack(">I", zlib.crc32(header)) + whole[33:]
    for data, cause in ((vast, "30,000 by 30,000"), (whole[:70], "cannot be read"), (b"", "PNG")):
        photo.write_bytes(data)
        with pytest.raises(FacedownError, match=f"photo.png.*{cause}"):
            import_file(photo)
    drop(edit(app, "t13: character"), "Portrait", photo)
    assert "photo.png cannot be read as a picture" in words(app)
    assert saved(app, "t13: character") == []
    assert pictures.path_of("picture:../../photo") is None


def test_a_locus_card_is_made_put_in_a_deck_and_kept_in_step_there(app):
    edit(app, "locus: card").type_into("Name", "Imp").click("Kind: Ally").click("Flame")
    app.click("Trigger of ability 1").choose("When this dies")
    app.click("Action of effect 1 of ability 1").choose("Damage").click(
        "Raise effect 1 of ability 1"
    )
    assert "When this dies, each foe takes 2 damage." in words(app)
    edit(app.click("Close"), "locus: deck").double_click("shelf:imp").click("Close")
    edit(app, "locus: card").open_listed("Imp").type_into("Name", "Spark Imp")
    assert "Also changed in New deck." in words(app)
    [card], [deck] = saved(app, "locus: card"), saved(app, "locus: deck")
    assert (deck.support, deck.cards) == ({"Spark Imp": 1}, (card,))
    app.open_listed("Spark").click("Raise Fixity to play it")
    assert app.listed()[:3] == ["Yours", "My Spark", "Spark Imp"]


def test_a_wildcard_action_and_skill_are_made_from_the_deck_form(app):
    edit(app, "wildcard: deck").click("New action…").type_into("Name", "Salve")
    app.click("Kind of effect 1").choose("Heal").click("Add an effect").choose("Guard")
    app.click("Close").click("Action: Salve").click("New skill…")
    app.type_into("Name of the skill", "Herbs").click("Add").click("Close")
    edit(app, "wildcard: action").open_listed("Salve").click("Raise effect 1")
    [deck] = saved(app, "wildcard: deck")
    assert deck.printed["2/salve/rage/herbs"].effects == (("heal", 2), ("guard", 1))


def test_a_valorian_foe_is_armed_and_a_spell_is_rewritten(app):
    edit(app, "valoria: foe").click("Armour").choose("Chain Shirt").click("Add a weapon").choose(
        "Claws"
    )
    app.click("Add an ability").choose("Resistance").click("Subject of ability 1").choose("Fire")
    [foe] = saved(app, "valoria: foe")
    assert (foe.armour.name, foe.weapons[-1].name) == ("Chain Shirt", "Claws")
    assert foe.abilities[0].effect == "Take one less fire damage."
    edit(app.click("Close"), "valoria: spell list").click("2 of Spades").click("Raise Damage")
    assert saved(app, "valoria: spell list")[0].castings["10S"].spell.damage == 6


def test_a_vyozha_deck_cannot_be_made_unplayable(app):
    edit(app, "virtue-walker: deck")
    for suit in ("Purple", "Blue", "Green", "Yellow", "Orange"):
        app.click(f"Suit: {suit} 14").click("One fewer of each")
    assert "at least 20 valued cards" in words(app)
    assert len(saved(app, "virtue-walker: deck")[0].faces) == 105 - 4 * 14


def test_a_sixteen_bit_picture_within_the_limit_is_taken(app, tmp_path):
    def chunk(kind, data):
        return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    side, packer = 6000, zlib.compressobj(1)
    rows = b"".join(packer.compress(b"\0" + b"\xff\xff\0\0\0\0" * side) for _ in range(side))
    head = chunk(b"IHDR", side.to_bytes(4) * 2 + bytes([16, 2, 0, 0, 0]))
    body = chunk(b"IDAT", rows + packer.flush()) + chunk(b"IEND", b"")
    (path := tmp_path / "deep.png").write_bytes(b"\x89PNG\r\n\x1a\n" + head + body)
    kept = QImage(str(pictures.path_of(import_file(path))))
    assert (kept.width(), kept.pixelColor(9, 9).name()) == (LONGEST_SIDE, "#ff0000")
