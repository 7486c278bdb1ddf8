"""Past a limit a file is refused by name, and no damage to one is ever more than a bad file."""

import io
import json
import random
from contextlib import suppress
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from engines.files import documents, exports, limits
from engines.files.problems import MOST_PROBLEMS, BadFile, in_short
from engines.registry import GAMES
from tests.support.paths import FORMAT_1
from tests.support.workbooks import write_ods, write_xlsx

NOISE = [
    *(each.encode() for each in ('"', ",", ";", "\t", "\n", "#", ":", "(", "×", "²", "\0", "<")),
    *(b"", b"0", b"-1", b"1e99", b"9" * 12, b"null", b"[]", b"{}", b"\\ud800", b"\xff", b"Name"),
]


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("a.json", "[" * 51 + "]" * 51, "50 levels are the most"),
        ("a.json", " " * (limits.LARGEST_TEXT + 1), "larger than 16 MB"),
        ("a.json", '{"kind": "\\ud83d"}', "half of a character"),
        ("a.txt", "1 Spark\n" * 10_001, "more than 10,000 lines"),
        ("a.csv", "Name,Body\n" + "Orc,1\n" * 10_000, "more than 10,000 rows"),
        ("a.csv", "Name,Body\n" + "Orc," * 501, "more than 500 columns"),
        ("a.csv", 'Name,Body\n"' + "a" * 200_000, "far too long"),
    ],
    ids=lambda value: value[:12],
)
def test_a_refusal_names_the_limit(tmp_path, name, text, complaint):
    (tmp_path / name).write_text(text)
    with pytest.raises(BadFile, match=complaint):
        documents.read(tmp_path / name)


def test_size_is_judged_before_anything_is_read_or_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_FILE", limits.MEGABYTE)
    (tmp_path / "a.facedown").write_bytes(too_much := bytes(limits.MEGABYTE + 1))
    with ZipFile(tmp_path / "a.fdshare", "w", ZIP_DEFLATED) as archive:
        archive.writestr("facedown.json", too_much)
    for name in ("a.facedown", "a.fdshare"):
        with pytest.raises(BadFile, match="larger than 1 MB"):
            documents.read(tmp_path / name)


def test_a_file_that_is_wrong_throughout_gets_a_short_report(tmp_path):
    (tmp_path / "a.csv").write_text("Name,Body\n" + "Orc,many\n" * 5000)
    with pytest.raises(BadFile, match="There are more") as raised:
        documents.read(tmp_path / "a.csv")
    assert len(raised.value.problems) == MOST_PROBLEMS + 1
    assert len(in_short(raised.value).splitlines()) == 7


def damaged(data, chance):
    if data.startswith(b"PK") and chance.random() < 0.7:
        with ZipFile(io.BytesIO(data)) as old, ZipFile(out := io.BytesIO(), "w") as new:
            victim = chance.choice(old.namelist())
            for name in old.namelist():
                new.writestr(
                    name, damaged(old.read(name), chance) if name == victim else old.read(name)
                )
        return out.getvalue()
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(data) + 1)
        data = data[:at] + chance.choice(NOISE) + data[at + chance.choice([0, 1, 2, 30]) :]
    return data


def test_no_damage_is_worse_than_a_bad_file(tmp_path):
    for system, kind in (("locus", "deck"), ("wildcard", "deck")):
        exports.write(
            tmp_path / f"{system}.txt", GAMES[system], GAMES[system].encounter_rules.samples()[kind]
        )
    for system in ("t13", "valoria", "wildcard"):
        exports.write(
            tmp_path / f"{system}.csv", GAMES[system], GAMES[system].encounter_rules.ready(1)[0]
        )
    rows = [["Name", "Archetype", "Level"], ["Eel", "sage", 2]]
    write_xlsx(tmp_path / "a.xlsx", A=rows)
    write_ods(tmp_path / "a.ods", rows)
    stored = ("virtue-walker.fdshare", "t13.facedown", "t13-character.json", "locus-deck.json")
    for source in sorted(tmp_path.iterdir()) + [FORMAT_1 / name for name in stored]:
        data, chance, refused = source.read_bytes(), random.Random(source.name), 40
        for _ in range(40):
            (path := tmp_path / source.name).write_bytes(damaged(data, chance))
            with suppress(BadFile):
                json.dumps(documents.summary(documents.read(path)))
                refused -= 1
        assert refused, source.name
