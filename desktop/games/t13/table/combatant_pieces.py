"""The pieces of one character: Annexes, armour, wounds and prepared cards."""

from collections.abc import Iterator, Sequence

from desktop.games.t13.art import captions
from desktop.games.t13.art.cards import WoundCard
from desktop.games.t13.art.panels import AnnexTile, CombatantPlate, Figure, LayerChip
from desktop.games.t13.table.display_state import DisplayState
from desktop.games.t13.table.keys import annex_key, layer_key, portrait_key, snare_key, wound_key
from desktop.games.t13.table.layout import Layout, PlateLayout, columns
from desktop.table.arrangements import line, packed
from desktop.table.art import Area, Tray
from desktop.table.frame import Art, Piece, Size
from desktop.table.keys import PieceKey, card_key, plate_key
from desktop.table.playing_cards import PlayingFace
from desktop.theme import colours
from engines.core.pack import CARDS
from engines.core.phrases import capitalised, figured
from engines.games.t13.content.characters import TIERS, Layer, Mode
from engines.games.t13.content.encounter import Kind, Stakes
from engines.games.t13.rules import plans
from engines.games.t13.rules.board import Board, Combatant
from engines.games.t13.rules.names import card_names, level_name
from engines.games.t13.rules.state import pool_of, prepared_by
from engines.games.t13.rules.wounds import Wound, ruin_of
from engines.games.t13.text.wording import affliction_notes, type_gist
from engines.party.foes import PREFERENCES, FoeAbility

WOUND_CELL = Size(108, 146)
_ABILITY_GLYPHS = {
    FoeAbility.GRABS: "hook",
    FoeAbility.POISON: "bottle-tonic-skull",
    FoeAbility.SECOND_ATTACK: "sword-cross",
    FoeAbility.AREA_ATTACK: "bomb",
    FoeAbility.REGENERATES: "heart-plus",
    FoeAbility.FLEES_HURT: "run-fast",
    FoeAbility.FLEES_LEADERLESS: "run-fast",
} | dict.fromkeys(PREFERENCES, "eye")


def stacks(wounds: Sequence[Wound]) -> dict[int, list[int]]:
    """Like wounds lie in one stack: the indices of each, by its first, the worst stack first."""
    found: dict[Wound, list[int]] = {}
    for at, wound in sorted(enumerate(wounds), key=lambda pair: -pair[1].level):
        found.setdefault(wound._replace(annex=None, growth=0), []).append(at)
    return {ats[0]: ats for ats in found.values()}


def wound_cards(wounds: Sequence[Wound]) -> dict[int, tuple[Art, str]]:
    """Each stack's picture and tooltip."""
    return {
        at: (
            WoundCard(wounds[at].level, wounds[at].suit, len(ats)),
            captions.wound_tip(wounds[at], len(ats)),
        )
        for at, ats in stacks(wounds).items()
    }


def layer_glyph(layer: Layer) -> str:
    return "cards" if layer.mode is Mode.CARDS else "shield" if layer.descendant else "arm-flex"


def combatant_pieces(display: DisplayState, layout: Layout, fighter: Combatant) -> Iterator[Piece]:
    view, who = display.view, fighter.id
    pool, prepared = view.pile(pool_of(who)), view.pile(prepared_by(who))
    plate = PlateLayout.of(layout.plates[who], prepared.size)
    figures = _figures(view.board, fighter, pool.size)
    if fighter.is_in:
        figures += _ability_figures(fighter, plate)
    ribbon = f"Loses {figured(fighter.grt, 'turn')}" if fighter.grt and fighter.is_in else ""
    art = CombatantPlate(
        plate.whole.size, plate.portrait.size, plate.is_wide, captions.portrait_of(fighter.sheet),
        fighter.name, figures, ribbon, who == display.actor, who in display.aims and fighter.is_in,
        not fighter.is_in, tuple(affliction_notes(view.board, fighter)),
    )  # fmt: skip
    foot = plate.portrait.centre.moved(dy=plate.portrait.height / 2 - 15)
    yield Piece(portrait_key(who), Area(Size(plate.portrait.width, 4)), foot)
    tip = captions.fighter_tip(view.board, fighter, pool.size)
    tip += f"\nHolds {card_names(pool.faces)}." if pool.faces else ""
    tip += f"\nHas prepared {card_names(prepared.faces)}." if prepared.size else ""
    yield Piece(plate_key(who), art, plate.whole.centre, tip=tip, zone=fighter.name)
    yield from _annexes(display, fighter, plate)
    yield from _layers(fighter, plate)
    yield from _wounds(fighter, plate, layout)
    scale = min(0.46, plate.prepared.height / 104, plate.prepared.width / 144)
    points = line(prepared.size, plate.prepared.centre, plate.prepared.width, 140 * scale, 3)
    for at, (handle, face) in enumerate(zip(prepared.handles, prepared.faces, strict=True)):
        # Turned this way, each card's index is at its left end, which the next leaves bare.
        yield Piece(
            card_key(handle), PlayingFace(face, is_small=True), points[at], scale, -90, 3 + at / 10,
            tip=f"{CARDS[face].name}, prepared. It joins the next attack, defence, heal or stunt.",
            comes_from=layout.lane.centre,
            goes_to=layout.lane.centre,
        )  # fmt: skip


def _figures(board: Board, fighter: Combatant, held: int) -> tuple[Figure, ...]:
    setting = board.setting
    if not fighter.is_in:
        return (Figure("close-circle", fighter.fate.upper(), colours.HARM),)
    if setting.kind is Kind.INTERLUDE:
        return (Figure("campfire", captions.rank_of(fighter.sheet), colours.MUTED),)
    figures = [Figure("cards", f"{held}/{fighter.limit}", colours.GOLD)]
    if setting.stakes is Stakes.HIGH:
        most = 2 * setting.options.carnages
        figures.insert(0, Figure("heart", f"{most - ruin_of(fighter.wounds)}/{most}", colours.HARM))
    if fighter.progress.levels:
        figures.append(Figure("chevron-double-up", f"+{fighter.progress.levels}", colours.RELIEF))
    if fighter.modifiers:
        figures.append(Figure("star-four-points", str(len(fighter.modifiers)), "#c9a0f5"))
    return tuple(figures)


def _ability_figures(foe: Combatant, plate: PlateLayout) -> tuple[Figure, ...]:
    """Only a wide plate has room for their names."""
    return tuple(
        Figure(_ABILITY_GLYPHS[each], capitalised(each) if plate.is_wide else "", colours.ENERGY)
        for each in foe.abilities
    )


def _annexes(display: DisplayState, fighter: Combatant, plate: PlateLayout) -> Iterator[Piece]:
    board = display.view.board
    in_use = board.annex_in_use if board.action and board.action.who == fighter.id else None
    for at, region in enumerate(columns(plate.annexes, len(fighter.rts), 320, 4)):
        annex, tier, rt = fighter.sheet.annexes[at], fighter.tier(at), fighter.rts[at]
        key, is_advised = annex_key(fighter.id, at), at == display.advised_annex
        is_chosen = at == in_use or (is_advised and fighter.id == display.actor)
        grt = plans.recovery(fighter, at)[1]
        is_lit = key in display.interactions and at in fighter.ready_annexes()
        if fighter.is_locked(at):
            state = "Crippled", 0.0
        elif not fighter.is_in:
            state = "Out", 0.0
        elif is_chosen:
            state = "In use" if at == in_use else "This one", 1.0
        elif rt:
            state = f"Ready in {rt}", 1 - rt / max(rt, annex.rt)
        elif is_lit and grt and board.setting.kind is not Kind.INTERLUDE:
            state = f"Costs {figured(grt, 'turn')}", 1.0
        else:
            state = "Ready", 1.0
        kind = type_gist(annex.attack)
        use = f"Draw {board.draws(fighter, at, False)}, play {fighter.plays(at)}"
        details = (
            "Until healed" if fighter.is_locked(at) else use,
            kind if board.setting.options.types_by_annex else TIERS[tier].title(),
        )
        art = AnnexTile(region.size, annex.name, details, *state, is_lit, is_chosen)
        tip = captions.annex_tip(board, fighter, at)
        yield Piece(key, art, region.centre, layer=1, tip=tip)


def _layers(fighter: Combatant, plate: PlateLayout) -> Iterator[Piece]:
    layers = fighter.sheet.layers
    for at, region in enumerate(columns(plate.layers, len(layers), 320, 4)):
        layer, damage = layers[at], fighter.damage[at]
        if fighter.is_broken(at):
            art = LayerChip(region.size, layer.name, 0, "shield-off", colours.HARM, is_broken=True)
        elif damage >= 0:
            art = LayerChip(
                region.size, layer.name, layer.dice.max_soak, "shield-alert", colours.ENERGY
            )
        else:
            art = LayerChip(
                region.size, layer.name, layer.dice.max_soak, layer_glyph(layer), colours.MUTED
            )
        tip = captions.layer_tip(layer, damage)
        yield Piece(layer_key(fighter.id, at), art, region.centre, layer=1, tip=tip)


def _wounds(fighter: Combatant, plate: PlateLayout, layout: Layout) -> Iterator[Piece]:
    cards = [(wound_key(fighter.id, at), *card) for at, card in wound_cards(fighter.wounds).items()]
    for at, snare in enumerate(fighter.snares):
        needs = "a Diamond" if snare.is_loosened else "a Club and then a Diamond"
        tip = (
            f"A Snare: it repeats its {level_name(snare.wound.level)} each Round.\n"
            f"To break it, play on it {needs} of {figured(snare.pips, 'Pip')} or more."
        )
        cards.append((snare_key(fighter.id, at), WoundCard(0, snare.wants, snare=snare.pips), tip))
    if not cards:
        yield Piece(
            PieceKey("unhurt", fighter.id),
            Tray(plate.wounds.inset(0, 2, 0, 2).size, "No wounds"),
            plate.wounds.centre,
            layer=1,
        )
    points, scale = packed(len(cards), plate.wounds, WOUND_CELL, 0.66)
    source = layout.lane.centre.moved(dx=layout.lane.width * 0.4)
    for (key, art, tip), point in zip(cards, points, strict=True):
        yield Piece(key, art, point, scale, layer=2, tip=tip, loupe=art, comes_from=source)
