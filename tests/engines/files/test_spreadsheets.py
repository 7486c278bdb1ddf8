import csv
import io
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.core.imports import items_in
from engines.files import documents, spreadsheets
from engines.files.loose import Wanted
from engines.files.problems import BadFile
from engines.games.valoria.content.characters import Foe, Hero
from engines.games.valoria.content.spells import standard_spells
from engines.games.virtue_walker.content.characters import Character
from engines.open_table.game import OPEN_TABLE
from engines.open_table.packs import OwnDeck, read_cards
from engines.registry import GAMES
from tests.support.workbooks import write_ods, write_xlsx

HEADER = ["Name", "Archetype", "Level", "Trait 1", "Trait 1 tags"]
ROWS = [HEADER, ["Zoë", "sage", 3, "Wet, cold", "water, city"], ["Eel", "noble", 1]]
CLEAN = (
    "Name,Archetype,Level,Trait 1,Trait 1 tags\n"
    'Zoë,sage,3,"Wet, cold","water, city"\n'
    "Eel,noble,1,,\n"
)
FOES = [
    Character(
        name="Zoë",
        archetype="sage",
        level=3,
        traits=[{"name": "Wet, cold", "tags": ["water", "city"]}],
    ),
    Character(name="Eel", archetype="noble"),
]


def read(text, system=None, item=None):
    return documents.parse(text.removeprefix("\ufeff"), Path("Sheet.csv"), Wanted(system, item))


def problems(read, *arguments):
    with pytest.raises(BadFile) as raised:
        read(*arguments)
    return [str(each) for each in raised.value.problems]


def dumps(items):
    return [each.model_dump() for each in items]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_all_that_ships_reads_back_from_its_spreadsheet(game):
    samples = [item for each in game.encounter_rules.samples().values() for item in items_in(each)]
    for table in game.spreadsheets:
        items = [
            each for each in (*samples, *game.encounter_rules.ready(0)) if type(each) is table.item
        ]
        found = read(spreadsheets.as_csv(game, items))
        assert (found.system, dumps(items_in(found.content))) == (game.id, dumps(items))


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "sep=;\nFoes, by me;;\n;;\nNAME ;archetype;LEVEL;trait1;Trait_1_Tags;\n"
        'Zoë;Sage;3,0;Wet, cold;"water; city";\n\n;;\nEel;Noble.;;;\n',
        "Trait 1 tags\tTrait 1 name\tLevel\tArchetype\tName\n"
        "water,city\tWet, cold\t3.0\tsage\tZoe\u0308\n\t\t1E+00\tnoble\tEel",
        "| Name | Archetype | Level | Trait | Trait tags |\n|---|---|---|---|---|\n"
        "| Zoë | sage | \uff13 | Wet, cold | water, city |\n| Eel | noble |",
        CLEAN.replace("Eel", ",".join(HEADER) + "\nEel"),
    ],
    ids=["clean", "semicolons", "tabs", "markdown", "header twice"],
)
def test_ordinary_forms_read_as_the_clean_file_does(text):
    found = read(text)
    assert (items_in(found.content), found.warnings) == (FOES, ())


def test_workbooks_read_as_the_clean_file_does(tmp_path):
    book = write_xlsx(tmp_path / "a.xlsx", Notes=[["Hello"]], A=[["Title"], *ROWS[:2]], B=ROWS[::2])
    assert items_in((found := documents.read(book)).content) == FOES
    assert found.warnings == ("The sheet Notes holds no characters, and is left out.",)
    blanks = [b'<table:table-cell table:number-columns-repeated="16384"/>']
    assert items_in(documents.read(write_ods(tmp_path / "a.ods", [*ROWS, blanks])).content) == FOES
    deck = documents.read(write_ods(tmp_path / "b.ods", [["Qty", "Name"], [4, "Spark"]])).content
    assert deck.support == {"Spark": 4}


@pytest.mark.filterwarnings("error")
def test_merged_cells_are_read_as_their_first_cell_and_blanks(tmp_path):
    rows = [HEADER, ["Eel", "noble", 1], ["Orc", "noble"]]
    with ZipFile(write_xlsx(tmp_path / "plain.xlsx", A=rows)) as plain:
        members = {name: plain.read(name) for name in plain.namelist()}
    merged = b'</sheetData><mergeCells><mergeCell ref="C2:D2"/></mergeCells>'
    with ZipFile(xlsx := tmp_path / "a.xlsx", "w") as book:
        for name, data in members.items():
            book.writestr(name, data.replace(b"</sheetData>", merged))
    rows[1][2:] = [
        b'<table:table-cell table:number-columns-spanned="2" office:value-type="float" '
        b'office:value="1"/><table:covered-table-cell/>'
    ]
    for path in (xlsx, write_ods(tmp_path / "a.ods", rows)):
        eel, _ = items_in(documents.read(path).content)
        assert (eel.name, eel.level, eel.traits) == ("Eel", 1, ())


def test_a_workbook_cell_that_cannot_be_trusted_is_named(tmp_path):
    def of_xlsx(cell):
        path = write_xlsx(tmp_path / "a.xlsx", A=[HEADER, ["Eel", "noble", cell]])
        return problems(documents.read, path)[0]

    def of_ods(*cells):
        path = write_ods(tmp_path / "a.ods", [HEADER, ["Eel", "noble", *cells]])
        return problems(documents.read, path)[0]

    assert "sheet A, row 2, column Level: Its formula has failed" in of_xlsx(
        b'<c t="e"><v>#REF!</v></c>'
    )
    assert "has not been worked out" in of_xlsx(b"<c><f>1+1</f><v/></c>")
    assert "filled by accident" in of_xlsx(b'<c r="XFD1048576"><v>1</v></c>')
    assert "filled by accident" in of_ods(
        b'<table:table-cell table:number-columns-repeated="9999"/>', 1
    )
    date = b'<table:table-cell office:value-type="date" office:date-value="2024-01-02"/>'
    assert "column Level: The spreadsheet has made a date of this" in of_ods(date)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (",3,", ",2.5,", "row 2, column Level: This should be a whole number, not '2.5'."),
        (",3,", ",1.000,", "row 2, column Level: '1.000' may be thousands or a decimal."),
        (",3,", ",#DIV/0!,", "row 2, column Level: Its formula has failed"),
        (",3,", ",30,", "row 2, column Level: This should be less than or equal to 20"),
        ("water", "watr", "row 2, column Trait 1 tags: There is no tag called 'watr'. Did you"),
        ('"Wet, cold"', "", "row 2, column Trait 1: This is missing."),
        ('"Wet, cold"', "Wet, cold", "row 2: It has more cells than the header."),
        ('city"', "city", "row 2: A cell opens with a quote"),
        ("Level", "Levle", "row 1: There is no column called 'Levle'. Did you mean 'Level'?"),
        ("Level", "name", "row 1: 'Name' and 'name' head the same column."),
        ("Name", "Page", "row 1: The column Name is missing."),
        (CLEAN.partition("\n")[2], "", "It has a header, and no characters below it."),
        (CLEAN.partition("\n")[0], "", "No header was found."),
        (CLEAN, "Name,Archetype,Body\nA", "suit virtue-walker and valoria alike"),
    ],
)
def test_a_doubtful_sheet_gets_a_message_that_names_the_cause(old, new, complaint):
    assert complaint in problems(read, CLEAN.replace(old, new))[0]


def test_what_is_left_out_is_said():
    found = read("Name,Body,Page\nOrc,3,12\nOrc,2,13\nTotal,5,")
    assert [each.body for each in found.content.foes] == [3, 2]
    assert found.warnings == (
        "The totals in row 4 are left out.",
        "Column 'Page' is not one of ours, and is left out.",
        "More than one row is called Orc.",
    )


@pytest.mark.parametrize(
    "text",
    [
        "Name,Description,Quantity\nTorch,Burns.,3\nChalk,,1",
        "My game\n\nCard name;Rules text;Copies\nTorch;Burns.;3x\nChalk;n/a;–",
        "Duplication\tTitle\tEffect\n3\tTorch\tBurns.\n1\tChalk\t-",
    ],
)
def test_a_sheet_with_nothing_of_any_game_in_it_is_a_deck_for_the_open_table(text):
    found = read(text)
    assert (found.content.cards, found.warnings) == (read_cards("3x Torch: Burns.\nChalk"), ())


def test_a_sheet_is_a_games_only_by_a_column_or_cards_of_that_games_own():
    assert read("Name\nTorch\nSpark\nChalk").content.cards == read_cards("Torch\nSpark\nChalk")
    found = read("Name,Description,Icon\nTorch,Burns.,fire")
    assert found.system == "open-table"
    assert found.warnings == ("Column 'Icon' is not one of ours, and is left out.",)
    assert read("Name,Description\nOrc,Big.", "valoria").content.foes[0].about == "Big."
    assert read("Monster,Body,Melee,Qty\nOrc,3,1,2").content.foes[0].name == "Orc"
    assert "suit valoria and open-table alike" in problems(read, "Name,Body,Qty\nOrc,3,2")[0]
    assert "--system open-table" in problems(read, "Name,Power,Flavour\nOrc,3,Big.")[0]
    assert "No header was found" in problems(read, "Name,#\nTorch,3")[0]
    found = read("Count,Name,Set,Board\n4,Spark,LOC,main\n2,Melt,LOC,sideboard")
    assert found.content.support == {"Spark": 4}
    assert found.warnings == (
        "Locus has no sideboard. Left out: two cards marked in line 3.",
        "Column 'Set' is not needed, and is left out.",
        "Column 'Board' is not needed, and is left out.",
    )


def test_headings_among_the_rows_are_left_out_and_named():
    found = read("Name,Body\nWoods,\nOrc,3\nSubtotal,3\nHills,-\nImp,2")
    assert [(each.name, each.body) for each in found.content.foes] == [("Orc", 3), ("Imp", 2)]
    assert "'Woods' (row 2) and 'Hills' (row 5)" in found.warnings[1]
    assert read("Qty,Name\nTools,\n2,Chalk").content.cards == read_cards("2x Chalk")
    assert len(read("Name,Text\n== Tools ==,\nChalk,\nTorch,Burns.").content.cards) == 2


@pytest.mark.parametrize("nothing", ["-", "—", "--", "n/a", "N/A", "none"])
def test_a_cell_that_says_nothing_is_empty(nothing):
    row = ",".join(["Imp", "0", *[nothing] * 5])
    found = read(f"Name,Melee,Ranged,Wounds,Weapons,Armour,Shield\n{row}")
    assert found.content.foes == (Foe(name="Imp"),)


def test_a_failed_formula_matters_only_in_a_cell_that_is_read(tmp_path):
    failed = b'<c t="e"><f>1/0</f><v>#DIV/0!</v></c>'
    foes = [["Name", "Body", "Ratio"], ["Orc", 3, failed]]
    book = write_xlsx(tmp_path / "a.xlsx", Key=[["Name", "Text"], [failed, "?"]], Foes=foes)
    assert (found := documents.read(book)).content.foes == (Foe(name="Orc", body=3),)
    assert found.warnings == (
        "The sheet Key holds no foes, and is left out.",
        "Column 'Ratio' of sheet Foes is not one of ours, and is left out.",
    )


@pytest.mark.parametrize("days", ["1e20", "-1e20"])
def test_an_absurd_date_is_refused_with_its_place(tmp_path, days):
    cell = f'<c s="1"><v>{days}</v></c>'.encode()
    path = write_xlsx(tmp_path / "a.xlsx", A=[HEADER, ["Eel", "noble", cell]])
    with ZipFile(path, "a") as book:
        formats = '<cellXfs><xf numFmtId="0"/><xf numFmtId="46"/></cellXfs>'
        book.writestr("xl/styles.xml", f"<styleSheet>{formats}</styleSheet>")
    [problem] = problems(documents.read, path)
    assert problem.startswith("sheet A, row 2, column 3: This is far beyond any date")


def test_ones_own_cards_are_counted_as_in_any_list_and_can_be_written_back():
    cards = read_cards("3 Torch\nRope x2 [red]: Ties.\nMap (4)\n7 of Cups\n1x 10 Gold\nRoom 101")
    assert [(card.name, card.copies) for card in cards] == [
        *(("Torch", 3), ("Rope", 2), ("Map", 4)),
        *(("7 of Cups", 1), ("10 Gold", 1), ("Room 101", 1)),
    ]
    assert read_cards("\n".join(map(str, cards))) == cards


def test_a_sheet_in_ones_own_words():
    text = (
        'Name,Skills,Magic,Weapons,Armor,Shield\nOrc,"Melee 2, reflexes",1,"flail; Dagger",hide,x'
    )
    [orc] = read(text).content.foes
    assert orc.skills == {"reflexes": 1, "melee": 2, "magic": 1}
    assert [each.name for each in (*orc.weapons, orc.armour)] == ["Flail", "Dagger", "Hide"]
    assert orc.shield
    assert type(items_in(read("Name,Role\nAnn,bard").content)[0]) is Hero


def test_a_sheet_of_spells_changes_only_the_cards_that_it_names():
    book = read("Card,Name,Target,Damage,Difficulty\nQueen of Hearts,Kiss,foe,2,\n10,,,,4").content
    assert (book.name, book.faces["QH"].name, book.ranks["10"].difficulty) == ("Sheet", "Kiss", 4)
    assert book.suits == standard_spells().suits


def test_a_deck_of_ones_own_is_a_sheet_of_its_cards():
    deck = OwnDeck(name="Sheet", cards=read_cards("2x Goblin [red]: Steals.\nCoin"))
    assert read(spreadsheets.as_csv(OPEN_TABLE, [deck]), OPEN_TABLE.id).content == deck


_AWKWARD = st.text("=+-@'\";,\t\n a1é", min_size=1, max_size=12).filter(lambda t: t.strip("-\t\n "))


@given(_AWKWARD, _AWKWARD, st.lists(_AWKWARD, max_size=3))
def test_any_text_comes_back_as_it_was_and_is_never_a_formula(name, about, items):
    foe = Foe(name=name, about=about, items=items)
    text = spreadsheets.as_csv(GAMES["valoria"], [foe])
    assert read(text).content.foes == (foe,)
    for separator in ",;\t":
        cells = [c for row in csv.reader(io.StringIO(text), delimiter=separator) for c in row]
        assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)
