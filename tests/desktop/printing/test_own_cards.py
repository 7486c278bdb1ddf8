"""Cards of any size, with bleed, and the pictures and backs of one's own."""

from contextlib import suppress
from itertools import groupby, product

import pytest
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QLabel, QPlainTextEdit

import facedown
from desktop.library.sheet_pictures import finding_pictures
from desktop.printing import pages
from desktop.printing.options import CardSize, Paper, PrintOptions, Style
from desktop.printing.own_decks import OWN_DECK_PRINT_BUILDER
from desktop.printing.typeset import MM
from desktop.screens.open_table.decks import OWN_DECKS, printer
from engines.files import documents, exports, pictures
from engines.open_table.game import OPEN_TABLE
from engines.open_table.packs import OwnDeck, keeping_pictures, read_cards
from tests.desktop.printing.test_printing import picture, words_in

pytestmark = pytest.mark.usefixtures("themed")
SIZES = {"poker": (63, 88), "bridge": (57, 89), "tarot": (70, 120), "mini": (44, 63)}
WHITE = 0xFFFFFFFF


def write_picture(path, colour):
    path.parent.mkdir(parents=True, exist_ok=True)
    (image := QImage(20, 28, QImage.Format.Format_RGB32)).fill(QColor(colour))
    assert image.save(str(path), "PNG")
    return path


def colour_of(glyph):
    return QImage.fromData(pictures.data_of(glyph)).pixelColor(0, 0)


def read_sheet(folder, *rows):
    folder.mkdir(exist_ok=True)
    (path := folder / "cards.csv").write_text("\n".join(["Name,Image,Card back", *rows]))
    *_, found = finding_pictures(documents.read(path), folder)
    return found


def inked_runs(pixels):
    """The first and the last place of each."""
    runs = (list(run) for is_inked, run in groupby(enumerate(pixels), _is_inked) if is_inked)
    return [(run[0][0], run[-1][0] + 1) for run in runs]


def _is_inked(place):
    return place[1] != WHITE


@pytest.mark.parametrize(("size", "paper"), list(product(CardSize, Paper)))
def test_a_card_is_cut_to_size_inside_its_bleed_and_its_back_lies_behind_it(size, paper, tmp_path):
    back = pictures.keep(write_picture(tmp_path / "back.png", "navy").read_bytes())
    deck = OwnDeck(name="One", cards=read_cards("Coin"), back=back)
    order, mm = PrintOptions(paper, Style.COLOUR, card_size=size, bleed=3), 2 * MM
    laid_out = pages.lay_out(OWN_DECK_PRINT_BUILDER.booklet(deck), order)
    faces, backs = (picture(page, paper, 2) for page in laid_out)
    corner = (pages.card_grid(order).block.topLeft() * 2).toPoint()

    def across(image, y):
        return inked_runs(image.pixel(x, y) for x in range(image.width()))

    def down(image, x):
        return inked_runs(image.pixel(x, y) for y in range(image.height()))

    (left, _), (right, _), *_ = across(faces, corner.y() - 8)
    (top, _), (bottom, _), *_ = down(faces, corner.x() - round(5.7 * mm))
    cut = sorted([(right - left) / mm, (bottom - top) / mm])
    assert cut == pytest.approx(SIZES[size], abs=0.2)
    [wide], [tall] = across(faces, corner.y() + 4), down(faces, corner.x() + 4)
    bled = left - 3 * mm, right + 3 * mm, top - 3 * mm, bottom + 3 * mm
    assert (*wide, *tall) == pytest.approx(bled, abs=1.5)
    [(start, end)] = across(backs, corner.y() + 4)
    assert (backs.width() - end, backs.width() - start) == pytest.approx(wide, abs=1)
    assert down(backs, start + 4) == [pytest.approx(tall, abs=1)]
    assert backs.pixelColor(start + 2, tall[0] + 2) == QColor("navy")


def test_a_sheet_names_files_beside_it_and_our_illustrations(tmp_path):
    write_picture(tmp_path / "art" / "Goblin.PNG", "red")
    write_picture(tmp_path / "back.png", "blue")
    found = read_sheet(tmp_path, r"Goblin,ART\goblin.png,back", "Bear,valoria/Cave bear,back")
    goblin, bear = found.content.cards
    assert colour_of(goblin.picture) == QColor("red")
    assert colour_of(found.content.back) == QColor("blue")
    assert (bear.picture, found.warnings) == ("art:valoria/cave-bear", ())
    assert not pictures.is_stored(goblin.picture)
    exports.write(again := tmp_path / "cards.csv", OPEN_TABLE, found.content)
    assert documents.read(again).content == found.content


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("lost.png", "no such file"),
        ("junk.png", "no picture"),
        ("drawing.png", "SVG"),
        ("../private.png", "outside"),
        ("{}/private.png", "outside"),
        ("link.png", "outside"),
    ],
)
def test_a_picture_that_cannot_be_used_is_named_and_costs_no_card(name, cause, tmp_path):
    private = write_picture(tmp_path / "private.png", "red")
    (folder := tmp_path / "sheet").mkdir()
    (folder / "junk.png").write_text("junk")
    (folder / "drawing.png").write_text('<svg xmlns="http://www.w3.org/2000/svg"></svg>')
    if name == "link.png":
        with suppress(OSError):
            (folder / name).symlink_to(private)
        if not (folder / name).is_symlink():  # Wine says that it made one, and does not.
            pytest.skip("This user may not make links.")
    found = read_sheet(folder, f"Goblin,{name.format(tmp_path)},")
    [warning] = found.warnings
    assert "Goblin" in warning and cause in warning
    assert (found.content.cards[0].picture, found.pictures) == (name.format(tmp_path), {})


def test_a_picture_column_does_not_make_a_games_sheet_plain(tmp_path):
    (path := tmp_path / "foes.csv").write_text("Name,Body,Wounds,Picture,Back\nOrc,3,6,a.png,b.png")
    assert documents.read(path).system == "valoria"


@pytest.mark.parametrize(
    ("text", "kept"),
    [("Ax\nB\nB: 2", "123"), ("B: 2\nA", "31"), ("New\nA\nB\nB: 2", "-123"), ("B\nB\nB: 2", "123")],
)
def test_pictures_follow_their_cards_through_an_edit_of_the_list(text, kept):
    before = [card.but(picture=str(n)) for n, card in enumerate(read_cards("A\nB\nB: 2"), 1)]
    assert "".join(c.picture or "-" for c in keeping_pictures(read_cards(text), before)) == kept


def test_an_imported_sheet_brings_its_pictures_to_the_library_and_the_table(app, tmp_path):
    write_picture(tmp_path / "goblin.png", "red")
    (path := tmp_path / "cards.csv").write_text("Name,Picture\nGoblin,goblin.png\nElf,elf.png")
    app.press("Ctrl+O").answer_file_dialog(path).wait_until(lambda: app.named("Import"))
    assert any("Elf from 'elf.png'" in each.text() for each in app.window.findChildren(QLabel))
    [deck] = app.click("Import").window.library.items(OPEN_TABLE, OwnDeck).values()
    assert pictures.is_stored(glyph := deck.cards[0].picture)
    assert printer().art_of(deck.pack.cards[0][0]).picture == glyph


def test_a_picture_and_a_back_are_chosen_in_the_editor_and_printed(app, tmp_path):
    OWN_DECKS.edit(app.window, app.window.library)
    for button, colour in (("Picture: Goblin", "red"), ("Back: Every card", "blue")):
        app.settle().click(button).click("Choose a picture…")
        app.answer_file_dialog(write_picture(tmp_path / f"{colour}.png", colour))
    [box] = app.named("Cards", QPlainTextEdit)
    whole = box.toPlainText()
    box.setPlainText("Coin")
    box.setPlainText(whole)
    app.click("Print…").click("Size: Tarot").click("Raise Bleed").click("Save PDF…")
    app.answer_file_dialog(tmp_path / "deck.pdf")
    assert "120 mm, with 1 mm of bleed" in words_in(tmp_path / "deck.pdf")[0]
    [deck] = app.press("Esc").click("Done").window.library.items(OPEN_TABLE, OwnDeck).values()
    assert [bool(card.picture) for card in deck.cards] == [False, True, False]
    assert (colour_of(deck.cards[1].picture), colour_of(deck.back)) == (
        QColor("red"),
        QColor("blue"),
    )


def test_the_command_prints_a_sheet_and_warns_of_a_lost_picture(tmp_path, capsys):
    (path := tmp_path / "cards.csv").write_text("Name,Copies,Picture\nGoblin,5,lost.png")
    words = ["print", str(path), "-o", str(tmp_path / "out.pdf"), "--card-size", "tarot", "--bleed"]
    assert facedown.main([*words, "3.175"]) == 0
    said = capsys.readouterr()
    assert "four pages" in said.out and "lost.png" in said.err
    assert [facedown.main([*words, each]) for each in ("11", "nan", "wide")] == [2, 2, 2]
