"""The lane: a row of gates, one for each defence, showing what is left of an attack after each."""

from collections.abc import Iterator

from desktop.games.t13.art import captions
from desktop.games.t13.art.cards import BlowCard
from desktop.games.t13.art.dice import NumberedDie
from desktop.games.t13.art.panels import GATE_REASON, GATE_TITLE, Gate
from desktop.games.t13.table.combatant_pieces import WOUND_CELL, layer_glyph, wound_cards
from desktop.games.t13.table.display_state import DisplayState
from desktop.games.t13.table.keys import FIRST_LAYER_GATE, blow_key, gate_key
from desktop.games.t13.table.layout import Layout, columns
from desktop.table.arrangements import Region, line, packed
from desktop.table.art import Pill
from desktop.table.dice import Die, thrown
from desktop.table.frame import Art, Piece, Point
from desktop.table.keys import PieceKey
from desktop.theme import colours
from engines.core.phrases import capitalised, figured
from engines.games.t13.rules.board import Combatant
from engines.games.t13.rules.events import Landed, Met, Stop, Struck
from engines.games.t13.rules.names import card_name, card_names, level_name
from engines.games.t13.rules.state import View
from engines.games.t13.rules.strikes import Blow
from engines.games.t13.text.narration import reason
from engines.games.t13.text.wording import layer_note

_STEP_DELAY = 9
_FRONT_SCALE, _PASSED_SCALE = 0.9, 0.4
_TOKENS = 22
"""The height of the row for a defence's dice and cards."""
_ACTIVE_TIP = (
    "A higher total drops every wound a level. "
    "A card of the same suit, or a Club, cancels a card whose Pips it equals or beats."
)


class Lane:
    def __init__(self, display: DisplayState, layout: Layout) -> None:
        struck = display.trail[0]
        assert isinstance(struck, Struck)
        self._display, self._board, self._struck = display, display.view.board, struck
        self._origin = layout.plates[struck.who].centre
        self._target = self._board[struck.target]
        self._gates = columns(layout.lane, len(self._target.damage) + 3, 300, 12)
        self._stops = {self._gate_of(stop): stop for stop in display.trail}
        last = max(self._stops)
        # The card of a Kick goes straight to the first layer.
        is_kick = struck.strike is None and not struck.is_second
        self._waiting = max(last + 1, 2 if is_kick else 0) if display.is_waiting else None
        self._last = last

    def pieces(self) -> Iterator[Piece]:
        yield from self._frames()
        source = self._origin
        for order, (gate, stop) in enumerate(self._stops.items()):
            delay = _STEP_DELAY * max(0, order - self._display.seen_stops)
            yield from self._cards(gate, stop, source, delay)
            if isinstance(stop, Met):
                yield from self._tokens(gate, stop)
            source = self._card_area(gate).centre

    def laid_places(self) -> tuple[list[Point], float]:
        """Where the cards lie that are about to meet the attack."""
        display = self._display
        return packed(len(display.laid), self._card_area(self._waiting or 1), WOUND_CELL, 0.8)

    def _gate_of(self, stop: Stop) -> int:
        if isinstance(stop, Met):
            return 1 if stop.layer is None else stop.layer + FIRST_LAYER_GATE
        return 0 if isinstance(stop, Struck) else len(self._gates) - 1

    def _card_area(self, gate: int) -> Region:
        stop = self._stops.get(gate)
        has_tokens = isinstance(stop, Met) and bool(stop.dice or stop.faces)
        return self._gates[gate].inset(
            4, GATE_TITLE + (_TOKENS if has_tokens else 0), 4, GATE_REASON + 2
        )

    def _frames(self) -> Iterator[Piece]:
        attacker, target = self._board[self._struck.who], self._target
        faces = [
            (
                attacker.name,
                "sword",
                "",
                f"The attack of {attacker.name}. Each card shows its Pips.",
            ),
            (
                "Active defence",
                "hand-back-right",
                _active_note(self._display.view, target),
                _ACTIVE_TIP,
            ),
            *(
                (
                    layer.name,
                    "shield-off" if target.is_broken(at) else layer_glyph(layer),
                    layer_note(layer, target.is_broken(at)).replace(". ", ".\n"),
                    captions.layer_tip(layer, target.damage[at]),
                )
                for at, layer in enumerate(target.sheet.layers)
            ),
            (target.name, "target", "What is left wounds", f"The wounds that {target.name} takes."),
        ]
        is_over = len(self._gates) - 1 in self._stops
        for gate, (title, glyph, idle, tip) in enumerate(faces):
            stop, region = self._stops.get(gate), self._gates[gate]
            words = reason(self._board, stop) if stop else "Not reached" if is_over else idle
            art = Gate(
                region.size, title, glyph, words, bool(stop), gate == self._waiting, gate > 0
            )
            told = f"{tip}\n{words}" if stop else tip
            yield Piece(gate_key(gate), art, region.centre, tip=told, zone=title)

    def _cards(self, gate: int, stop: Stop, source: Point, delay: int) -> Iterator[Piece]:
        cards: list[tuple[Art, str]]
        if isinstance(stop, Landed):
            cards = list(wound_cards(stop.wounds).values())
        else:
            cards = [(BlowCard(b.pips, b.suit, b.level), _blow_tip(b)) for b in stop.blows]
        # The blow is one piece, which travels. Where it has been, a small copy shows how it stood.
        is_front = gate == self._last
        largest = _FRONT_SCALE if is_front else _PASSED_SCALE
        points, scale = packed(len(cards), self._card_area(gate), WOUND_CELL, largest)
        is_blow = is_front and not isinstance(stop, Landed)
        onward = self._card_area(min(gate + 1, len(self._gates) - 1)).centre
        for at, ((art, tip), point) in enumerate(zip(cards, points, strict=True)):
            key = blow_key(at) if is_blow else PieceKey("passed").part(gate, at, self._target.id)
            yield Piece(
                key, art, point, scale, layer=7 if is_front else 5, tip=tip, loupe=art,
                comes_from=source if is_front else None, goes_to=onward if is_blow else None,
                delay=delay + at,
            )  # fmt: skip

    def _tokens(self, gate: int, met: Met) -> Iterator[Piece]:
        region = self._gates[gate]
        centre = Point(region.centre.x, region.top + GATE_TITLE + _TOKENS / 2 - 1)
        if met.faces:
            pill = Pill(card_names(met.faces), colours.RELIEF, text_size=11)
            scale = min(1.0, (region.width - 8) / pill.size.width)
            yield Piece(
                PieceKey("met", number=gate),
                pill,
                centre,
                scale,
                layer=6,
                tip="The defending cards",
            )
            return
        sides = self._target.sheet.layers[met.layer or 0].dice.sides
        key, hand = PieceKey("die", met.target, gate).part(*met.dice), centre.moved(-60, 70)
        points = line(len(met.dice), centre, region.width - 8, 21, 3)
        if sides == 6:
            yield from thrown(key, [Die(face, True) for face in met.dice], points, hand, 0.52)
            return
        tumbles = tuple(NumberedDie(face, sides) for face in range(1, sides + 1))
        for at, (face, point) in enumerate(zip(met.dice, points, strict=True)):
            art = NumberedDie(face, sides)
            yield Piece(key.part(at), art, point, 0.52, layer=6, comes_from=hand, tumbles=tumbles)


def _active_note(view: View, target: Combatant) -> str:
    if target.grabbed_by:
        return "Grabbed, and cannot defend"
    if target.grt:
        return "Still recovering, and cannot defend"
    ways = ["one card for free"] if view.held(target.id) else []
    if target.ready_annexes():
        ways.append("a ready Annex")
    return capitalised(", or ".join(ways) or "nothing to defend with")


def _blow_tip(blow: Blow) -> str:
    kind = f" ({blow.type.title()})" if blow.type else ""
    return (
        f"{card_name(blow.face)}, now {figured(blow.pips, 'Pip')}: {level_name(blow.level)}{kind}"
    )
