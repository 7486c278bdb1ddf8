"""A combatant's area: its plate, its tray, the cards on the tray and the remarks around it."""

from collections.abc import Iterator
from dataclasses import replace

from desktop.games.virtue_walker.art import timber
from desktop.games.virtue_walker.art.captions import abilities_of, about, portrait_of, rank_of
from desktop.games.virtue_walker.art.cards import describe_card
from desktop.games.virtue_walker.art.panels import OfferingTray, TimberPlate
from desktop.games.virtue_walker.table.display_state import DisplayState
from desktop.games.virtue_walker.table.keys import tray_key
from desktop.games.virtue_walker.table.layout import CombatantArea, Layout
from desktop.table.ability_glyphs import ability_glyphs
from desktop.table.art import CardBack, Legend, Pill
from desktop.table.frame import Art, Interaction, Piece, Point
from desktop.table.keys import PieceKey, card_key, plate_key
from desktop.table.plates import Tracker, portrait_offset
from desktop.theme import colours
from desktop.theme.drawing import Type
from engines.core.phrases import counted, listed, possessive
from engines.games.virtue_walker.content.encounter import WORLD, Kind
from engines.games.virtue_walker.rules.board import Board, Combatant
from engines.games.virtue_walker.rules.calculation import calculate
from engines.games.virtue_walker.rules.offerings import MOST_CARDS
from engines.games.virtue_walker.rules.preview import calculate_offering
from engines.games.virtue_walker.text.narration import conditions_of, describe_engagement, number

_CARD_LAYER = 10
_PILL_LAYER = 60
_TURNED, _TERM, _MOST_TERMS = 10, 6, 3
"""The staggers until the cards are face up, and those between terms, up to so many."""
_EQUALS = Legend("=", Type(16, weight=700))


def combatant_pieces(
    display: DisplayState, layout: Layout, combatant: Combatant
) -> Iterator[Piece]:
    area = layout.areas[combatant.id]
    # While cards are being placed the tray takes every drop, and otherwise the plate does.
    target = (tray_key if display.draft.offerings else plate_key)(combatant.id)
    yield _plate(display, area, combatant, target)
    yield _tray(display, area, combatant, target)
    yield from _cards(display, layout, combatant, target)
    yield from _remarks(display, area, combatant)


def _plate(
    display: DisplayState, area: CombatantArea, combatant: Combatant, target: PieceKey
) -> Piece:
    board, who, sheet = display.board, combatant.id, combatant.sheet
    cards, conditions = len(display.held_handles(who)), conditions_of(board, combatant)
    art = TimberPlate(
        area.plate_size,
        portrait_of(sheet),
        combatant.name,
        f"as the {sheet.archetype.title()}" if who == WORLD else rank_of(sheet),
        () if who == WORLD else _trackers(board, combatant),
        cards,
        status="" if combatant.is_able else combatant.fate,
        is_selected=who == display.draft.selected and not display.revealed,
        abilities=ability_glyphs(sheet) if combatant.is_npc else (),
        conditions=tuple(each.split()[0] for each in conditions),
    )
    lines = [f"{combatant.name}, played by {board.setting.seating[combatant.seat].name}"]
    if who != WORLD:
        lines += [rank_of(sheet), _condition(board, combatant), *(f"{e}." for e in conditions)]
    if combatant.is_npc:
        lines += abilities_of(sheet)
    tip = "\n".join([*lines, f"Holds {counted(cards, 'card')}.", about(sheet)])
    interaction = Interaction.AIM if who in display.aimers else Interaction.CLICK
    return Piece(
        plate_key(who), art, area.plate, layer=1, interaction=interaction, target=target, tip=tip
    )


def _trackers(board: Board, combatant: Combatant) -> tuple[Tracker, Tracker]:
    limit, glyph = combatant.limit, "chat" if board.setting.kind is Kind.DEBATE else "heart"
    return (
        Tracker(
            glyph, timber.EMBER, max(0, limit - board.injury_of(combatant)), limit, says_left=True
        ),
        Tracker(
            "lightning-bolt",
            colours.ENERGY,
            max(0, limit - combatant.exhaustion),
            limit,
            says_left=True,
        ),
    )


def _condition(board: Board, combatant: Combatant) -> str:
    lines = [f"Injury {combatant.injury}: downed at {combatant.limit}."]
    if board.setting.kind is Kind.DEBATE:
        lines.append(f"Social injury {combatant.social_injury}: downed at {combatant.limit}.")
    lines.append(f"Exhaustion {combatant.exhaustion}: worn down at {combatant.limit}.")
    if combatant.regained:
        lines.append(f"Has regained {counted(combatant.regained, 'point')} in this encounter.")
    return "\n".join(lines)


def _tray(
    display: DisplayState, area: CombatantArea, combatant: Combatant, target: PieceKey
) -> Piece:
    who, board = combatant.id, display.board
    is_open = who in display.draft.offerings and who == display.draft.selected
    engagement = display.engagements.get(who)
    doing = describe_engagement(board, engagement) if engagement else ""
    count = display.on_tray(who).size
    if count:
        text, glyph = "", ""
    elif who in display.shown or (combatant.has_placed and not combatant.is_sealed and not is_open):
        text, glyph = "No offering", "cancel"
    elif combatant.is_sealed:
        text, glyph = "Placed", "lock"
    elif is_open:
        text, glyph = "Drop cards here", "tray-arrow-down"
    elif engagement and engagement.is_heal:
        text, glyph = "Healing", "bandage"
    elif who in display.patients:
        text, glyph, doing = "Being healed", "cancel", "is being healed, and makes no offering"
    else:
        text, glyph = "", ""
    lines = [f"{possessive(combatant.name)} offering: {counted(count, 'card')} to be seen."]
    lines += [f"{combatant.name} {doing}."] if doing else []
    art = OfferingTray(area.tray_size, text, glyph, is_open)
    zone = f"{possessive(combatant.name)} offering"
    return Piece(tray_key(who), art, area.tray, target=target, tip="\n".join(lines), zone=zone)


def _cards(
    display: DisplayState, layout: Layout, combatant: Combatant, target: PieceKey
) -> Iterator[Piece]:
    who, area = combatant.id, layout.areas[combatant.id]
    pile, is_shown = display.on_tray(who), who in display.shown
    is_drafted = who in display.draft.offerings
    borrowed = [pick.handle for pick in display.offering(who).picks if pick.borrowed]
    for index, (handle, at) in enumerate(zip(pile.handles, area.slots(pile.size), strict=True)):
        face, reader = None if pile.is_hidden else pile.faces[index], combatant.archetype
        # A card dropped on a full offering takes the place of the one that it lands on.
        can_be_swapped = is_drafted and pile.size == MOST_CARDS and who == display.draft.selected
        yield Piece(
            card_key(handle),
            replace(
                display.card(face, reader),
                is_small=area.is_small,
                is_secret=not is_shown,
                is_borrowed=handle in borrowed,
            )
            if face
            else CardBack(game="virtue-walker"),
            at,
            area.card_scale,
            layer=_CARD_LAYER + index,
            interaction=Interaction.DRAG if is_drafted else Interaction.NONE,
            target=card_key(handle) if can_be_swapped else target,
            tip=describe_card(face, reader)
            if face
            else f"{possessive(combatant.name)} card, face down",
            loupe=display.card(face, reader) if face else None,
            is_face_down=face is None,
            comes_from=area.plate,
            goes_to=layout.discards if is_shown else area.plate,
            delay=0 if is_drafted else index * (2 if is_shown else 1),
        )


def _remarks(display: DisplayState, area: CombatantArea, combatant: Combatant) -> Iterator[Piece]:
    who = combatant.id
    corner = _value(display, area, combatant) or _claims(display, area, combatant)
    if corner:
        art, tip = corner
        across = area.tray_size.width / 2 - art.size.width / 2 + 2
        at = area.front.moved(across, area.facing * 8)
        delay = _TURNED + _TERM * _MOST_TERMS if who in display.shown else 0
        yield from _terms(display, area, combatant, at.moved(-art.size.width / 2 - 3))
        yield Piece(
            PieceKey("value", who, name=art.text), art, at, layer=_PILL_LAYER, tip=tip, delay=delay
        )
    if mark := display.marks.get(who):
        at = area.plate.moved(*portrait_offset(area.plate_size))
        yield Piece(
            PieceKey("mark", who, name=mark.text),
            mark,
            at,
            layer=_PILL_LAYER,
            comes_from=area.tray,
        )
    if combatant.last_change and not display.revealed:
        change = Pill(combatant.last_change, text_size=11)
        at = area.tray.moved(dy=area.tray_size.height / 2 - 16)
        yield Piece(PieceKey("change", who), change, at, layer=_PILL_LAYER)


def _terms(
    display: DisplayState, area: CombatantArea, combatant: Combatant, end: Point
) -> Iterator[Piece]:
    """A revealed offering's sum, up to its total. Each term comes off the cards in turn."""
    shown = display.shown.get(combatant.id)
    if shown is None or area.is_small:
        return
    steps = calculate(shown.cards.faces, combatant.archetype, shown.traits, shown.bonus).steps
    if len(steps) < 2:
        return
    pills: list[Art] = [*(Pill(step.amount, colours.TEXT, text_size=14) for step in steps), _EQUALS]
    width = sum(each.size.width + 3 for each in pills)
    scale = min(1.0, (end.x - area.tray.x + area.tray_size.width / 2) / width)
    left = end.x - width * scale
    for index, (pill, tip) in enumerate(zip(pills, [*(s.label for s in steps), ""], strict=True)):
        at = Point(left + pill.size.width * scale / 2, end.y)
        left += (pill.size.width + 3) * scale
        yield Piece(
            PieceKey("term", combatant.id, index),
            pill,
            at,
            scale,
            layer=_PILL_LAYER,
            tip=tip,
            comes_from=area.tray,
            delay=_TURNED + _TERM * min(index, _MOST_TERMS),
        )


def _value(
    display: DisplayState, area: CombatantArea, combatant: Combatant
) -> tuple[Pill, str] | None:
    who = combatant.id
    if shown := display.shown.get(who):
        value, form, size = shown.value, shown.form or "", 15 if area.is_small else 22
    elif display.view.sees(who):
        calculation = calculate_offering(display.view, display.offering(who))
        value, form, size = calculation.value, calculation.title, 12 if area.is_small else 15
    else:
        return None
    if value is None:
        return None
    art = Pill(number(value), display.value_colours.get(who, colours.GOLD), text_size=size)
    return art, f"{form.capitalize()}, worth {number(value)}"


def _claims(
    display: DisplayState, area: CombatantArea, combatant: Combatant
) -> tuple[Pill, str] | None:
    struck = [each.trait for each in display.draft.strikes if each.who == combatant.id]
    claims = tuple(index for index in combatant.claims if index not in struck)
    if not claims or display.revealed:
        return None
    art = Pill(f"+{len(claims)}", colours.MUTED, text_size=10 if area.is_small else 12)
    return art, f"Traits, +1 each: {listed(combatant.trait_names(claims))}"
