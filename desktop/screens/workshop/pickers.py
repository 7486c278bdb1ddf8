"""Picking a hero, a foe or a whole party."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.library.picker import pick_from
from desktop.registry import ui_of
from desktop.theme.drawing import Portrait
from desktop.widgets.tiles import Caption
from engines.adventures.parties import heroes_of
from engines.adventures.run import name_for
from engines.adventures.scene_graph import adventure_rules_of, encounter_rules_of
from engines.core.encounter_rules import PARTY, Sheet
from engines.core.phrases import capitalised, counted, listed
from engines.files.library import Library
from engines.party.adventure import AnyParty
from engines.registry import GameInfo


def pick_sheet(
    over: QWidget,
    info: GameInfo,
    library: Library,
    side: int,
    on_pick: Callable[[Sheet], object],
    taken: Collection[str] = (),
) -> None:
    encounter_rules = encounter_rules_of(info.game)
    ui_of(info.id).sides[side].pick(
        over,
        f"Choose a {encounter_rules.terms[side]}",
        library,
        encounter_rules.ready(side),
        lambda sheet: (
            sheet.name not in taken and (side != PARTY or encounter_rules.can_lead(sheet))
        ),
        on_pick,
    )


def pick_party(
    over: QWidget, info: GameInfo, library: Library, on_pick: Callable[[Sequence[Sheet]], object]
) -> None:
    own = library.items(info.game, adventure_rules_of(info.game).party_type).values()
    choices = [
        (caption_of_party(party), partial(on_pick, heroes))
        for party in (*own, *ready_parties(info))
        if (heroes := heroes_of(party))
    ]
    pick_from(over, "Choose a party", choices, {})


def ready_parties(info: GameInfo) -> list[AnyParty]:
    encounter_rules = adventure_rules_of(info.game)
    lines = [tuple(encounter_rules.sheets(each, PARTY)) for each in info.game.encounters()]
    named = {name_for(heroes): heroes for heroes in reversed(lines) if len(heroes) > 1}
    return [
        encounter_rules.party_type(name=name, heroes=each) for name, each in reversed(named.items())
    ]


def caption_of_party(party: AnyParty) -> Caption:
    heroes = listed(each.name for each in party.heroes) if party.heroes else "Nobody yet"
    size = capitalised(counted(len(party.heroes), "hero", "heroes"))
    detail = size if heroes == party.name else heroes
    if party.journey:
        detail = f"On an adventure: {party.journey.adventure.name}"
    return Caption(Portrait("account-group"), party.name, detail, party.about or heroes)
