"""The cards along the bottom: one character's weapons, actions, items and spells."""

from collections.abc import Iterator
from dataclasses import replace

from desktop.games.valoria.art.captions import notes_on, traits_in_hand
from desktop.games.valoria.art.cards import (
    MOSS,
    SEPIA,
    ActionCard,
    picture_of,
    spell_card,
    spell_text,
)
from desktop.games.valoria.table.display_state import DisplayState
from desktop.games.valoria.table.keys import ASSIST, DEFEND, TEND, item_key, weapon_key
from desktop.games.valoria.table.layout import Layout
from desktop.table.arrangements import packed
from desktop.table.art import Area, CardBack, Pill
from desktop.table.frame import Interaction, Piece, Point, Size
from desktop.table.keys import DECK, HAND, PieceKey, card_key
from desktop.table.playing_cards import PlayingFace
from engines.core.pack import CARDS, PACK
from engines.core.phrases import capitalised, counted, possessive
from engines.games.valoria.content.encounter import Kind
from engines.games.valoria.content.gear import CONSUMABLES, HEALERS_KIT, UNARMED, Weapon
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.rules.board import Board, Combatant
from engines.games.valoria.rules.damage import weapon_damage
from engines.games.valoria.rules.legality import ASSIST_RANGE, can_wield
from engines.games.valoria.rules.state import View, discards_of, hand_of

_CELL = Size(108, 148)
_NOWHERE = Point(0, 0)
_CHOSEN = Pill("Laid out")


def card_pieces(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    who, view = display.shown, display.view
    pieces = list(_action_cards(display.board, who))
    hand = view.pile(hand_of(who.id))
    if hand.is_hidden:
        tip = f"{who.name} holds {counted(hand.size, 'spell')}."
        pieces += [
            Piece(card_key(h), CardBack(game="valoria"), _NOWHERE, tip=tip, is_face_down=True)
            for h in hand.handles
        ]
    else:
        held = sorted(zip(hand.faces, hand.handles, strict=True), key=lambda c: PACK.index(c[0]))
        pieces += [spell_face(display.board, card_key(handle), face) for face, handle in held]
    board = display.board
    is_spent = bool(board.order) and board.has_acted and who.id == board.actor.id
    places, scale = packed(len(pieces) + who.sheet.is_caster, layout.kit, _CELL, 1.4)
    zone = f"{possessive(who.name)} cards"
    yield Piece(HAND, Area(layout.kit.size), layout.kit.centre, layer=-3, zone=zone)
    for piece, at in zip(pieces, places, strict=False):
        is_live = display.is_live and not piece.is_face_down
        interaction = Interaction.DRAG if is_live else Interaction.NONE
        if reason := display.unusable.get(piece.key):
            interaction, piece = Interaction.CLICK, replace(piece, tip=f"{piece.tip}\n{reason}")
        if (is_spent or reason) and isinstance(piece.art, ActionCard | PlayingFace):
            piece = replace(piece, art=replace(piece.art, is_dim=True))
        yield (piece := replace(piece, at=at, scale=scale, layer=10, interaction=interaction))
        if is_live and piece.key == display.chosen:
            top = at.moved(dy=2 - piece.size.height / 2)
            yield Piece(PieceKey("chosen"), _CHOSEN, top, layer=11, is_proposal=True)
    if who.sheet.is_caster:
        cast = view.pile(discards_of(who.id)).faces
        tip = f"The deck of {who.name}, from which a new hand comes each dawn."
        tip += f"\nCast today: {', '.join(CARDS[face].name for face in cast)}." if cast else ""
        yield Piece(DECK, CardBack(3, game="valoria"), places[-1], scale * 0.7, tip=tip)
        yield Piece(
            DECK.part("count"),
            Pill(f"Deck {len(PACK) - hand.size - len(cast)}"),
            places[-1],
            layer=1,
        )


def card_keys(view: View, who: Combatant) -> list[PieceKey]:
    spells = map(card_key, view.pile(hand_of(who.id)).handles)
    return [*(each.key for each in _action_cards(view.board, who)), *spells]


def spell_face(board: Board, key: PieceKey, face: str, *, is_small: bool = False) -> Piece:
    book = board.setting.spells
    spell, text = book.castings[face].spell, spell_text(book, face)
    tip = f"{spell.name} ({CARDS[face].name})\n{text.text}\n{spell.about}".strip()
    return Piece(key, spell_card(book, face, is_small=is_small), _NOWHERE, tip=tip, loupe=text)


def _action_cards(board: Board, who: Combatant) -> Iterator[Piece]:
    kind = board.setting.kind
    if kind is not Kind.REST:
        weapons = list({each.name: each for each in who.sheet.weapons}.values())
        if not any(each.reach and can_wield(who, each) for each in weapons):
            weapons.append(UNARMED)
        yield from (_weapon(who, each) for each in weapons)
    if kind is Kind.FIGHT:
        text = "One more defence die until your next turn"
        yield _piece(DEFEND, ActionCard("Defend", "art:valoria/defend", text, MOSS))
        if len(board.standing(who.side)) > 1:
            text = f"One more die for an ally within {ASSIST_RANGE}"
            yield _piece(ASSIST, ActionCard("Assist", "art:valoria/assist", text, MOSS))
    if kind is Kind.REST or who.stock(HEALERS_KIT.name):
        text = "Moderate Medicine heals 1, once a day each"
        yield _piece(TEND, ActionCard("Tend", "art:valoria/tend", text, SEPIA))
    for item in CONSUMABLES:
        if count := who.stock(item.name):
            text = capitalised(", ".join(notes_on(item)))
            art = ActionCard(item.name, picture_of(item), text, SEPIA, f"×{count}")
            yield _piece(item_key(key_of(item.name)), art)


def _weapon(who: Combatant, weapon: Weapon) -> Piece:
    traits = traits_in_hand(weapon)
    text = capitalised(", ".join([weapon.type, *traits]))
    if not who.is_ready(weapon):
        text = "Spent: drop it on yourself to reload" if weapon.reloads else "Thrown"
    elif not can_wield(who, weapon):
        text = "Needs two hands, and the shield has one"
    damage = str(weapon_damage(who.sheet, weapon))
    art = ActionCard(
        weapon.name, picture_of(weapon), text, figure=damage, is_dim=not can_wield(who, weapon)
    )
    return replace(
        _piece(weapon_key(key_of(weapon.name)), art), tip=f"{weapon.name}: {damage} damage. {text}."
    )


def _piece(key: PieceKey, art: ActionCard) -> Piece:
    return Piece(key, art, _NOWHERE, tip=f"{art.title}: {art.text}.", loupe=art)
