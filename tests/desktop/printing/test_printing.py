from itertools import product

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QRect
from PySide6.QtGui import QBitmap, QImage, QPainter, QRegion

import facedown
from desktop.panels.rules_reader import summaries
from desktop.printing import pages
from desktop.printing.blocks import Table, Words, column_widths
from desktop.printing.options import SECRET_PARTS, USUAL_PARTS, Paper, Part, PrintOptions, Style
from desktop.printing.own_decks import OWN_DECK_PRINT_BUILDER
from desktop.printing.pdf import write_pdf
from desktop.printing.reference import reference_of
from desktop.printing.transcript import transcript
from desktop.printing.typeset import MM, height_of
from desktop.registry import ui_of
from desktop.screens.open_table.decks import OWN_DECKS
from engines.coaching.lessons import solo
from engines.core.encounter_rules import FOES, PARTY
from engines.core.log import LogLine, Tone
from engines.files import documents
from engines.open_table.packs import OwnDeck, read_cards
from engines.party.adventure_rules import AdventureRules
from engines.registry import GAME_INFO

pytestmark = pytest.mark.usefixtures("themed")
each_system = pytest.mark.parametrize("system", GAME_INFO)
NO_CARDS = USUAL_PARTS - {Part.CARDS, Part.FOE_CARDS}


def booklet_of(system, item):
    return ui_of(system).print_builder.booklet(item)


def words_in(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


@pytest.fixture
def printed(tmp_path):
    def printed(booklet, parts):
        write_pdf(tmp_path / "out.pdf", booklet, PrintOptions(parts=frozenset(parts)))
        return words_in(tmp_path / "out.pdf")

    return printed


def picture(page, paper, scale=1):
    image = QImage((pages.size_of(paper) * scale).toSize(), QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        page(painter)
    return image


def inked(image, area):
    """The box round all that is not white in an area."""
    mask = image.copy(area).createMaskFromColor(0xFFFFFFFF)
    return QRegion(QBitmap.fromImage(mask)).boundingRect().translated(area.topLeft())


@each_system
def test_only_the_gms_pages_have_the_notes_and_the_foes(system, printed):
    game = GAME_INFO[system].game
    scene = game.encounters()[0].but(notes="The <b>mayor</b> did it & fled.")
    booklet = booklet_of(system, scene)
    gms = " ".join(printed(booklet, {Part.SCENES}))
    players = " ".join(printed(booklet, NO_CARDS - SECRET_PARTS))
    assert scene.notes in gms
    assert "mayor" not in players
    assert "House options in force" in players
    for member in game.encounter_rules.members(scene):
        is_secret = member.side == FOES and system != "locus"
        assert member.name in (gms if is_secret else players)
        assert is_secret == (member.name not in players)


@pytest.mark.parametrize(("system", "paper"), list(product(GAME_INFO, Paper)))
def test_the_rules_fit_one_page_in_type_of_full_size(system, paper):
    booklet = booklet_of(system, GAME_INFO[system].game.encounters()[0])
    [rules] = [each for each in booklet.matter if each.part is Part.RULES]
    zoom, stacks = pages.set_leaflet(rules, paper)
    assert len(stacks) == 1
    assert zoom > 0.95


def test_the_printed_rules_are_what_the_rules_page_marks(monkeypatch):
    page = (
        "# Game\n\nIts author.\n\n"
        "## Turns\n\nDraw **one**\ncard.<!--print--> Drag it.\n\nA detail.\n\n"
        "**Ours:** ties lose.<!--print-->\n\n| A | B |\n|---|---|\n| 1 | 2 |\n<!--print-->\n\n"
        "## Hints\n\nPress H.\n\n"
        "## Ending\n\n**Departure:** it ends.<!--print-->\n"
    )
    monkeypatch.setattr("assets.read_text", {"rules/game.md": page}.get)
    assert reference_of("game") == [
        Words("Draw one card. Ties lose.†", "Turns."),
        Table([["A", "B"], ["1", "2"]]),
        Words("It ends.‡", "Ending."),
    ]


@each_system
def test_the_marks_for_printing_are_in_no_tooltip(system):
    assert reference_of(system)
    assert not [text for text in summaries(system).values() if "<!--" in text]


@each_system
def test_all_that_ships_can_be_printed(system):
    game, ui = GAME_INFO[system].game, ui_of(system)
    items = [*game.encounters(), *game.encounter_rules.samples().values()]
    for shelf in ui.shelves:
        assert shelf.print_builder is ui.print_builder
        items += [shelf.blank, *(each for group in shelf.ready().values() for each in group)]
    if isinstance(game.encounter_rules, AdventureRules):
        heroes = game.encounter_rules.adventures[0].party
        items += [
            *game.encounter_rules.adventures,
            game.encounter_rules.party_type(name="We", heroes=heroes),
        ]
    assert all(ui.print_builder.booklet(item).parts for item in items)


def test_an_adventure_tells_the_gm_every_scene_and_the_players_none(printed):
    [adventure] = GAME_INFO["valoria"].game.encounter_rules.adventures
    booklet = booklet_of("valoria", adventure)
    gms = " ".join(printed(booklet, {Part.SCENES}))
    players = " ".join(printed(booklet, {Part.HANDOUT, Part.AIDS}))
    for episode in adventure.scenes:
        assert episode.scene.text[:25] in gms
        assert episode.scene.name not in players
    assert "Thunderfall" in players


def test_the_options_in_force_are_printed(printed):
    scene = GAME_INFO["virtue-walker"].game.encounters()[0]
    [usual] = printed(booklet_of("virtue-walker", scene), {Part.RULES})
    changed = scene.but(options={"heal_cap": False})
    [uncapped] = printed(booklet_of("virtue-walker", changed), {Part.RULES})
    assert "at most two points" in usual
    assert "at most two points" not in uncapped
    assert "Healing has no cap" in uncapped


def test_a_pack_has_every_card_that_play_would_deal():
    game = GAME_INFO["virtue-walker"].game
    small = game.encounters()[0]
    large = small.but(party=game.encounter_rules.ready(PARTY)[:6], foes=small.foes[:1] * 12)
    assert [len(booklet_of(game.id, each).cards(Part)) for each in (small, large)] == [105, 210]
    scene = GAME_INFO["wildcard"].game.encounters()[0]
    scene = scene.but(foes=scene.foes[:1] * 3)
    foes = booklet_of("wildcard", scene).cards({Part.FOE_CARDS})
    assert len(foes) == 3 * len(scene.foes[0].deck.cards)
    assert len({card.mark for card in foes}) == 3


@pytest.mark.parametrize("paper", Paper)
def test_cards_are_63_by_88_and_each_back_lies_behind_its_face(paper):
    booklet = OWN_DECK_PRINT_BUILDER.booklet(OwnDeck(name="One", cards=read_cards("Coin")))
    faces, backs = (
        picture(page, paper, 2)
        for page in pages.lay_out(booklet, PrintOptions(paper, Style.COLOUR))
    )
    width, height, mm = faces.width(), faces.height(), 2 * MM
    marks = inked(faces, QRect(0, height // 2 + round(134 * mm), width, 4))
    assert marks.width() / mm == pytest.approx(3 * 63, abs=0.3)
    left, top = round(width / 2 - 94.5 * mm), round(height / 2 - 132 * mm)
    marks = inked(faces, QRect(left - round(5.5 * mm), 0, 3, height))
    assert marks.height() / mm == pytest.approx(3 * 88, abs=0.3)
    face = inked(faces, QRect(left + 9, top + 9, round(63 * mm) - 18, round(88 * mm) - 18))
    back = inked(backs, backs.rect())
    assert (width - 1 - back.right(), back.top()) == pytest.approx((face.left(), face.top()), abs=1)


def test_faces_begin_on_the_front_of_a_sheet():
    booklet = booklet_of("wildcard", GAME_INFO["wildcard"].game.encounter_rules.ready(PARTY)[0])
    with_backs, without = (pages.lay_out(booklet, PrintOptions(has_backs=b)) for b in (True, False))
    assert (len(without), len(with_backs)) == (1 + 2, 2 + 2 * 2)


@each_system
def test_the_usual_style_saves_ink(system):
    booklet = booklet_of(system, GAME_INFO[system].game.encounters()[0])
    if system == "valoria":
        booklet = booklet_of(system, GAME_INFO[system].game.encounters()[0].spells)
    parts = frozenset({Part.CARDS, Part.PLAYING_CARDS})

    def ink(order):
        grey = picture(pages.lay_out(booklet, order)[0], Paper.A4).convertToFormat(
            QImage.Format.Format_Grayscale8
        )
        grey = grey.copy(0, 0, 592, 842)
        return 1 - sum(bytes(grey.constBits())) / (255 * grey.sizeInBytes())

    assert ink(PrintOptions(parts=parts)) < min(
        0.08, ink(PrintOptions(style=Style.COLOUR, parts=parts))
    )


@pytest.mark.parametrize("prose", ["word " * 795, "W" * 3980, "line\n" * 795])
def test_the_longest_texts_run_on_and_nothing_falls_off_a_page(prose, printed):
    scene = GAME_INFO["t13"].game.encounters()[0]
    foe = scene.foes[0].but(name="W" * 40, about=prose + " Omega")
    booklet = booklet_of("t13", scene.but(notes=prose + " Finis", foes=[foe]))
    zoom, stacks = pages.set_leaflet(booklet.matter[0], Paper.LETTER)
    room = pages.text_box(Paper.LETTER).height()
    assert all(height_of(stack) * zoom <= room for stack in stacks)
    if "\n" in prose:
        words = " ".join(printed(booklet, {Part.SCENES}))
        assert words.split().count("line") == 2 * 795
        assert "Finis" in words and "Omega" in words


def test_the_command_writes_a_vector_pdf_on_the_paper_asked_for(tmp_path, capsys):
    path = tmp_path / "pack.pdf"
    words = ["--paper", "Letter", "--parts", "rules,aids"]
    assert facedown.main(["print", "wildcard", "-o", str(path), *words]) == 0
    assert "two pages" in capsys.readouterr().out
    for page in PdfReader(path).pages:
        assert (page.mediabox.width, page.mediabox.height) == (612, 792)
        assert not page.images


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["t13", "-o", "pack.json"], "should end in .pdf"),
        (["t13", "-o", "pack.pdf", "--parts", "rule"], "rules"),
        (["t13", "-o", "pack.pdf", "--parts", "aids"], "It has only: scenes"),
        (["t13", "-o", "pack.pdf", "--paper", "a3"], "letter"),
        (["t13", "-o", "huge.json/pack.pdf", "--games", "0"], "cannot be written"),
        (["huge.json", "-o", "pack.pdf"], "8,500 cards"),
    ],
)
def test_the_command_refuses_with_the_cause(words, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    game = GAME_INFO["virtue-walker"].game
    deck = game.encounters()[0].deck
    documents.write(tmp_path / "huge.json", deck.but(cards=dict.fromkeys(deck.cards, 100)), game)
    assert facedown.main(["print", *words]) == 2
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.glob("pack.*"))


def test_a_shelf_prints_what_is_open_as_the_user_chooses(app, tmp_path):
    OWN_DECKS.edit(app.window, app.window.library)
    app.settle()
    app.click("Print…")
    app.click("Contents: Cards")
    assert not any(each.isEnabled() for each in app.named("Save PDF…"))
    for name in ("Contents: Cards", "Paper: Letter", "Backs: Faces only", "Save PDF…"):
        app.click(name)
    app.answer_file_dialog(tmp_path / "deck.pdf")
    [page] = PdfReader(tmp_path / "deck.pdf").pages
    assert page.mediabox.width == 612
    assert page.extract_text().count("Goblin") == 3


def test_the_log_is_saved_as_its_viewer_sees_it(app, tmp_path):
    game = GAME_INFO["virtue-walker"].game
    scene = game.encounters()[0].but(notes="The mayor did it.")
    app.sit(solo(game, scene))
    app.click("Save the log as Markdown")
    app.answer_file_dialog(tmp_path / "log.md")
    saved = (tmp_path / "log.md").read_text(encoding="utf-8")
    assert saved == transcript(scene.name, app.table.controller.log())
    assert scene.text in saved
    assert "mayor" not in saved


def test_names_in_a_log_never_become_markup():
    lines = [LogLine("Round 1", tone=Tone.HEADING), LogLine("1. *Bob* <b> [x](y)\n# wins")]
    expected = "# A\\_B\n\n## Round 1\n\n1\\. \\*Bob\\* \\<b\\> \\[x\\](y) \\# wins\n"
    assert transcript("A_B", lines) == expected


def test_a_table_wraps_its_phrases_before_it_breaks_a_word():
    assert column_widths([90, 40, 60], [20, 40, 20], 100) == [30, 40, 30]
