"""Every game keeps the same part in the same file, under the same name."""

from importlib import import_module

import pytest

from engines.registry import GAMES, folder_of

PARTS = {
    "content.encounter": "Encounter ready_encounters",
    "content.rule_links": "Rule",
    "rules.legality": "check",
    "rules.apply": "apply",
    "rules.start": "start carry_over",
    "rules.flow": "advance",
    "rules.preview": "preview",
    "rules.views": "view borrow_view sample visible_event discloses",
    "text.notation": "parse_move",
    "text.narration": "narrate",
    "text.report": "report",
    "ai.random_play": "random_move",
    "ai.novice": "novice",
    "ai.adept": "adept",
    "ai.advice": "advice_on",
    "workshop.ruling_options": "ruling_options",
}


@pytest.mark.parametrize("system", GAMES)
def test_each_part_is_defined_in_the_file_of_its_name(system):
    game, package = GAMES[system], f"engines.games.{folder_of(system)}"
    for file, names in PARTS.items():
        module = import_module(f"{package}.{file}")
        for name in names.split():
            assert getattr(module, name).__module__ == module.__name__
    assert type(game.evaluator).__module__ == f"{package}.ai.position_evaluator"
    for part in ("rulings", "scorer", "encounter_rules"):
        assert type(getattr(game, part)).__module__ == f"{package}.workshop.{part}"
