"""Who is in the scene, who plays them, and how it ends."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.controllers.rulings import RulingsController, RulingSource
from desktop.panels.rulings.controls import Entries, flowing, menu_chip, named
from desktop.panels.rulings.reinforcements import ReinforcementsDialog, foes_on_call
from desktop.widgets.basics import Button, Part, chip, paragraph, text_field
from engines.core.phrases import listed
from engines.core.seats import Player, SeatId
from engines.rulings import moves
from engines.rulings.apply import LONGEST_SAYING
from engines.rulings.moves import PERSON, SCENE, Ruling
from engines.rulings.options import RulingOptions, Subject


def entrances(over: QWidget, source: RulingSource, ruling_options: RulingOptions) -> list[Part]:
    def foes() -> Entries:
        known = foes_on_call(source, ruling_options)
        return [(name, partial(ReinforcementsDialog, over, source, known, name)) for name in known]

    buttons = [] if ruling_options.no_entry else [menu_chip("Bring in a foe", foes)]
    if ruling_options.departed:
        recalls = {name: moves.Recall(who) for who, name in ruling_options.departed.items()}
        buttons.append(menu_chip("Bring back", partial(_entries, source, recalls)))
    parts: list[Part] = [flowing("", buttons)] if buttons else []
    return parts + (
        [paragraph(ruling_options.no_entry, "small")] if ruling_options.no_entry else []
    )


def seats(source: RulingsController) -> list[Part]:
    seating, roles = source.seating, source.role_names()
    return [
        named(
            listed(roles[role] for role in seating[seat].roles),
            menu_chip(seating[seat].name, partial(_players, source, seat), f"Seat {seat}", 14),
        )
        for seat in seating.ids
    ]


def endings(source: RulingSource, ruling_options: RulingOptions) -> list[Part]:
    def proclaim() -> None:
        if text := " ".join(field.text().split()):
            source.rule(moves.Proclaim(text))

    def end(result: str) -> None:
        """Words that were typed for the ending are said first."""
        proclaim()
        source.rule(moves.EndScene(result))

    field = text_field("", "Rule in words, for the log", LONGEST_SAYING, lambda text: None)
    field.returnPressed.connect(proclaim)
    entries: Entries = [(text, partial(end, word)) for word, text in ruling_options.results.items()]
    ending = menu_chip("End the scene", lambda: entries)
    return [field, flowing("", [Button("Put it in the log", proclaim, "chip"), ending])]


def _players(source: RulingsController, seat: SeatId) -> Entries:
    """Anyone who has sat at this table, a newcomer, or the AI."""
    seatings = source.first_seating, source.seating
    people = [each[person].name for each in seatings for person in each.people]
    options = {name: moves.HandOver(seat, PERSON, name) for name in people}
    options["Someone new"] = moves.HandOver(seat, PERSON)
    options |= {Player.of_level(ai).name: moves.HandOver(seat, ai) for ai in source.game.levels}
    return _entries(source, {text: each for text, each in options.items() if source.allows(each)})


def _entries(source: RulingSource, rulings: Mapping[str, Ruling]) -> Entries:
    return [(text, partial(source.rule, ruling)) for text, ruling in rulings.items()]


def revealing(source: RulingSource, subject: Subject) -> list[Part]:
    if not (foes := source.foes_in(subject)):
        return []
    is_shown = not any(foe in source.concealment for foe in foes)
    text = "Show every foe’s sheet" if subject.id == SCENE else "Show its sheet"
    tip = "Until then, the players see only whether a foe is hurt, and what it has used."
    switch = chip(text, is_shown, partial(source.reveal, foes, is_shown=not is_shown), tip=tip)
    return [flowing("", [switch])]
