"""A subject's cards. A face is shown only if the screen's viewer knows it, or the GM has looked."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.controllers.rulings import RulingsController
from desktop.panels.rulings.controls import Entries, flowing, menu_chip
from desktop.widgets.basics import Button, Part
from desktop.widgets.dialogs import ask
from engines.core.phrases import capitalised
from engines.rulings import moves
from engines.rulings.moves import ALL, RANDOM, TOP, Ruling
from engines.rulings.options import Lie, Subject, Zone

_MOST_AT_A_GLANCE = 12
_LONGEST_NAME = 32


class CardRows:
    def __init__(self, source: RulingsController, over: QWidget) -> None:
        self._source, self._over = source, over
        self._spread = ""
        """The large zone whose cards are all on show."""

    def of(self, subject: Subject) -> list[Part]:
        zones = [self._zone(key) for key in subject.zones]
        return [self._row(subject, zone) for zone in zones if zone.pile.size or zone.deck]

    def entries(self, zone: Zone, card: str) -> Entries:
        """What can be done with a card, or with all of a zone's."""
        rulings: dict[str, Ruling] = {"Reveal to everyone": moves.Reveal(card, zone.key)}
        for key in sorted(zone.targets, key=lambda key: key != zone.discards):
            target = self._zone(key)
            top = "the top of " if target.lie is Lie.STACKED else ""
            text = "Discard" if key == zone.discards else f"To {top}{target.name}"
            while text in rulings:
                text += " "
            rulings[text] = moves.MoveCard(card, zone.key, key)
        if card == ALL:
            rulings = {"Shuffle": moves.Shuffle(zone.key)} | rulings
        source = self._source
        return [(text, partial(source.rule, r)) for text, r in rulings.items() if source.allows(r)]

    def _zone(self, key: str) -> Zone:
        assert self._source.ruling_options
        return self._source.ruling_options.zone(key)

    def _row(self, subject: Subject, zone: Zone) -> Part:
        pile = self._source.pile(zone)
        title = capitalised(zone.name.removeprefix(f"{subject.name}’s ").removeprefix("the "))
        buttons = self._faces(zone) if pile.faces else []
        if zone.deck:
            buttons.append(Button("Draw", partial(self._source.rule, moves.Draw(zone.key)), "chip"))
        if pile.is_hidden:
            text, card = ("Top card", TOP) if zone.lie is Lie.STACKED else ("At random", RANDOM)
            buttons.append(menu_chip(text, partial(self.entries, zone, card)))
            tip = "See the faces. The log will say that you looked."
            buttons.append(Button("Look", partial(self._look, zone), "chip", tip=tip))
        if pile.size > 1:
            buttons.append(menu_chip("All", partial(self.entries, zone, ALL)))
        for button in buttons:
            button.setAccessibleName(f"{title}: {button.accessibleName()}")
        return flowing(f"{title} · {pile.size}", buttons)

    def _faces(self, zone: Zone) -> list[Button]:
        """The top card first. Like cards share a chip."""
        pile = self._source.pile(zone)
        handles, copies = dict(zip(pile.faces, pile.handles, strict=True)), Counter(pile.faces)
        faces = list(dict.fromkeys(pile.faces if zone.lie is Lie.HELD else reversed(pile.faces)))
        is_cut = len(faces) > _MOST_AT_A_GLANCE and zone.key != self._spread
        buttons = []
        for face in faces[: _MOST_AT_A_GLANCE // 2] if is_cut else faces:
            card = face.lower() if zone.lie is Lie.STACKED else f"#{handles[face]}"
            name = capitalised(zone.names[face])
            text = f"{copies[face]} × {name}" if copies[face] > 1 else name
            buttons.append(menu_chip(text, partial(self.entries, zone, card), name, _LONGEST_NAME))
        if is_cut:
            buttons.append(Button("More…", partial(self._spread_out, zone), "chip"))
        return buttons

    def _spread_out(self, zone: Zone) -> None:
        self._spread = zone.key
        self._source.changed.emit()

    def _look(self, zone: Zone) -> None:
        look = partial(self._source.rule, moves.Inspect(zone.key))
        if self._source.keeps_secrets:
            message = "Everyone but the GM, look away. The log will say that the GM looked."
            ask(self._over, "Look at hidden cards?", message, "Look", look)
        else:
            look()
