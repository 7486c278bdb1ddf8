"""The combatants' plates in the order of play, with the marks of their conditions."""

from collections.abc import Iterator
from dataclasses import replace

from desktop.games.valoria.art.captions import kind_of, portrait_of, summary_of
from desktop.games.valoria.art.figures import OrderPlate
from desktop.games.valoria.table.display_state import DisplayState
from desktop.games.valoria.table.layout import Layout
from desktop.table.arrangements import line
from desktop.table.art import Pill
from desktop.table.frame import Interaction, Piece, Point
from desktop.table.keys import PieceKey, plate_key
from desktop.table.plates import Tracker
from desktop.theme import colours
from engines.core.phrases import counted
from engines.games.valoria.content.vocabulary import Side
from engines.games.valoria.rules.board import Board, Combatant
from engines.games.valoria.rules.damage import protection
from engines.games.valoria.rules.dice_pools import defence_bonus, defence_pool, speed, total
from engines.games.valoria.rules.state import hand_of

_ROOMY = 140
_STEEL = "#9fb6c6"


def hearts_of(who: Combatant) -> Tracker:
    return Tracker("heart", colours.HARM, max(0, who.left), who.limit)


def plate_pieces(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    board = display.board
    for who, each in board.fighters.items():
        place, key = layout.plates[who], plate_key(who)
        trackers = [hearts_of(each)]
        if armour := protection(each.sheet):
            trackers.append(Tracker("shield", _STEEL, armour, armour))
        detail = kind_of(each.sheet)
        if board.is_fight:
            bonus = defence_bonus(board, each)
            word = "Defence" if place.width >= _ROOMY else "Def."
            detail = f"{word} {total(defence_pool(board, each))}" + (f"+{bonus}" if bonus else "")
        art = OrderPlate(
            place.size,
            portrait_of(each.sheet),
            each.name,
            detail,
            tuple(trackers),
            display.view.pile(hand_of(who)).size if each.sheet.is_caster else None,
            "" if each.is_up else "Fled" if each.has_fled else "Down",
            each is display.shown,
            each.side is Side.FOES,
            who == display.active,
        )
        interaction = display.interactions.get(key, Interaction.CLICK)
        plate = Piece(
            key,
            art,
            place.centre,
            interaction=interaction,
            target=key,
            tip=combatant_tip(board, each),
        )
        yield replace(plate, acts_on_click=interaction is Interaction.AIM)
        yield from _marks(display, layout, each)


def _conditions(who: Combatant) -> Iterator[tuple[Pill, str]]:
    if who.ward:
        yield (
            Pill(str(who.ward), colours.FOCUS, "shield-plus"),
            f"Ward: absorbs the next {who.ward}.",
        )
    if who.is_defending:
        yield Pill("+1", _STEEL, "shield-half-full"), "Defending: one more defence die."
    if who.is_assisted:
        yield Pill("+1", colours.RELIEF, "handshake"), "Assisted: one more die on the next action."
    if who.boon:
        figure, ink = (
            f"{who.boon:+}".replace("-", "−"),
            colours.RELIEF if who.boon > 0 else colours.HARM,
        )
        yield (
            Pill(figure, ink, "dice-multiple"),
            f"{figure} on the next roll, other than a defence.",
        )
    if who.is_stunned:
        yield Pill("Stun", colours.ENERGY, "sleep"), "Stunned: loses the next action."
    if who.grabbed_by:
        tip = "Grabbed: cannot move, and has one defence die fewer. A hit on the grabber ends it."
        yield Pill("Grab", colours.ENERGY, "link-variant"), tip
    if who.poison:
        tip = f"Poisoned: 1 wound at the end of a turn, {who.poison} more in all. Healing ends it."
        yield Pill(str(who.poison), colours.HARM, "bottle-tonic-skull"), tip
    if who.is_burnt:
        yield Pill("Burnt", colours.ENERGY, "fire"), "Burnt: does not regenerate on its next turn."


def _marks(display: DisplayState, layout: Layout, who: Combatant) -> Iterator[Piece]:
    place = layout.plates[who.id]
    marks = list(_conditions(who)) if who.is_up else []
    if mark := display.marks.get(who.id):
        marks = [(mark, "")]
    if not marks:
        return
    edge = Point(place.centre.x, place.top + place.height + 6)
    width = max(art.size.width for art, _ in marks)
    scale = min(1.0, place.width / (len(marks) * (width + 2)))
    places = line(len(marks), edge, place.width, width * scale, 2)
    for (art, tip), at in zip(marks, places, strict=True):
        key = PieceKey("mark", who.id, name=art.glyph)
        yield Piece(key, art, at, scale, layer=70, tip=tip)


def combatant_tip(board: Board, who: Combatant) -> str:
    taken = f"{who.wounds} of {counted(who.limit, 'wound')} taken"
    lines = [f"{who.name}: {'has fled' if who.has_fled else taken}"]
    if board.is_fight:
        lines.append(f"On space {who.space}, and moves {speed(board, who)}")
        lines.append(f"Defends with {counted(total(defence_pool(board, who)), 'die', 'dice')}")
    lines.append(summary_of(who.sheet, board.setting.departures))
    return "\n".join([*lines, *(tip for _, tip in _conditions(who))])
