"""Whatever a release stored opens in every later one.

`tests/samples/format-N` holds files as version N wrote them, the schemas that it stored, and in
`seen` what each seat of each save was shown. They are never edited. Each stored type needs its
schema there before it ships.
"""

import json

import pytest
from pydantic import TypeAdapter, create_model

from engines.ai.agents import play_on
from engines.core.chance import Chance
from engines.core.seats import Onlooker
from engines.files import documents
from engines.files.envelope import FORMAT
from engines.files.journal import Header
from engines.matches.match import Entry
from engines.registry import ALL_GAMES
from tests.support.paths import SAMPLES

LAST_RELEASED_FORMAT = 1

FIRST_FORMATS = {"quest": 2, "rolls": 2}
"""Of the kinds of file that format 1 did not have."""


def stored_types():
    types = {"header": TypeAdapter(Header), "entry": TypeAdapter(Entry)}
    types |= {kind: TypeAdapter(model) for kind, model in documents.APP_KINDS.items()}
    for game in ALL_GAMES.values():
        adapters = {kind: TypeAdapter(model) for kind, model in documents.kinds_of(game).items()}
        codecs = {"state": game.states, "event": game.events, "carry": game.carries}
        adapters |= {name: codec.adapter for name, codec in codecs.items()}
        types |= {f"{game.id}.{name}": adapter for name, adapter in adapters.items()}
    return types


def schema_of(adapter):
    def without_prose(node):
        if isinstance(node, list):
            return [without_prose(each) for each in node]
        if not isinstance(node, dict):
            return node
        is_prose = {key for key in ("title", "description") if isinstance(node.get(key), str)}
        return {key: without_prose(value) for key, value in node.items() if key not in is_prose}

    return without_prose(adapter.json_schema())


def without_class_names(schema):
    """Definitions are numbered as they are met, since no file stores a class's name."""
    definitions, met = schema.get("$defs", {}), []

    def numbered(node):
        if isinstance(node, list):
            return [numbered(each) for each in node]
        if isinstance(node, dict):
            return {key: numbered(node[key]) for key in sorted(node) if key != "$defs"}
        if isinstance(node, str) and node.startswith("#/$defs/"):
            if (name := node.removeprefix("#/$defs/")) not in met:
                met.append(name)
            return met.index(name)
        return node

    return [numbered(schema), *(numbered(definitions[name]) for name in met)]


def test_renaming_a_class_changes_no_schema_and_renaming_a_field_does():
    def schema(class_name, field):
        inner = create_model(class_name, **{field: (int, ...)})
        return without_class_names(schema_of(TypeAdapter(list[inner])))

    assert schema("Old", "level") == schema("New", "level") != schema("Old", "rank")


@pytest.mark.parametrize("name", stored_types())
def test_no_stored_schema_changes_without_a_new_version_and_a_migration(name):
    pinned = json.loads((SAMPLES / f"format-{FORMAT}" / "schemas" / f"{name}.json").read_text())
    assert without_class_names(schema_of(stored_types()[name])) == without_class_names(pinned)


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_every_version_has_samples_and_they_all_open(version):
    paths = sorted((SAMPLES / f"format-{version}").glob("*.json"))
    kinds = {documents.summary(documents.read(path))["kind"] for path in paths}
    own_kinds = {kind for kind in documents.APP_KINDS if FIRST_FORMATS.get(kind, 1) <= version}
    assert kinds >= {*own_kinds, "encounter", "character", "deck", "roster"}


def test_every_kind_of_file_has_a_sample():
    found = map(documents.read, (SAMPLES / f"format-{FORMAT}").glob("*.json"))
    kinds = {(game.id, kind) for game in ALL_GAMES.values() for kind in documents.kinds_of(game)}
    assert kinds - {(each.system, each.kind) for each in found} == set()


def seen_in(match):
    """Each viewer's log, and its view at the start, half-way and now, as `show` prints them."""
    positions = (0, match.position // 2, match.position)
    seen = {
        str(viewer): {
            "log": [line.text for line in match.log(viewer)],
            "views": [match.game.report(match.view_at(at, viewer)) for at in positions],
        }
        for viewer in (*match.seating.ids, Onlooker.PUBLIC)
    }
    return json.loads(json.dumps(seen))


def without_new_keys(now, then):
    """A later version may add keys to a view."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_new_keys(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [without_new_keys(*pair) for pair in zip(now, then, strict=True)]
    return now


every_save = pytest.mark.parametrize(
    "path", sorted(SAMPLES.glob("*/*.facedown")), ids=lambda path: f"{path.parent.name}/{path.name}"
)


@every_save
def test_an_old_save_shows_each_seat_the_views_and_the_log_that_it_did(path):
    then = json.loads((path.parent / "seen" / f"{path.stem}.json").read_text(encoding="utf-8"))
    assert without_new_keys(seen_in(documents.read_match(path).match), then) == then


@every_save
def test_an_old_save_opens_whole_and_plays_on(path):
    match = documents.read_match(path).match
    assert all(match.view_at(position, 1) for position in range(match.position + 1))
    if match.game.is_refereed:
        play_on(match, dict.fromkeys(match.setup.seating.ids, "adept"))
        assert match.outcome is not None
    else:
        position = match.position
        match.play(match.game.random_move(match.view(match.decision.seat), Chance(1)))
        assert match.position == position + 1
