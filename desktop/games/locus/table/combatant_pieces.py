"""One player's mat, with its characters, their plates, its allies and its piles."""

from collections import Counter
from collections.abc import Iterator

from desktop.games.locus.art.captions import FIXITY, back_of, describe
from desktop.games.locus.art.cards import (
    EQUIPMENT,
    TUCKED_EDGE,
    CardFace,
    CardInPlay,
    EquipmentLabel,
    TuckedCard,
)
from desktop.games.locus.art.panels import CHARACTER_PLATE, Banner, CharacterPlate, MatBackground
from desktop.games.locus.table.display_state import DisplayState, Tag
from desktop.games.locus.table.keys import ability_key, banner_key, mat_key, tag_key
from desktop.games.locus.table.layout import PILE_SCALE, Mat, is_wide
from desktop.table.arrangements import Region
from desktop.table.art import CARD, Legend, Pill, Tray
from desktop.table.frame import Art, Interaction, Piece, Point, Size
from desktop.table.keys import DISCARDS, PieceKey, card_key, plate_key
from desktop.theme import colours
from desktop.theme.drawing import Type
from engines.core.phrases import capitalised, counted
from engines.games.locus.content.cards import Kind
from engines.games.locus.content.vocabulary import Stat, Trigger
from engines.games.locus.rules import stats
from engines.games.locus.rules.board import Permanent, Player
from engines.games.locus.rules.state import discards_of, hand_of, reserve_of, support_of
from engines.games.locus.text.wording import ability_names, ability_text, modifier_text

_STEP_FORWARD = 8
_LABEL = Type(10.5, colours.MUTED)


class MatPieces:
    def __init__(self, display: DisplayState, player: Player, region: Region, facing: int) -> None:
        self._display, self._player = display, player
        self._view, self._board = display.view, display.board
        # Room is kept for a full load, so that allies beside them do not shift with each piece.
        kept = 0 if len(player.characters) > 1 and not is_wide(region) else 2
        loads = [
            max(len(self._held_by(each)), min(kept, self._board.card(each).profile.armor))
            for each in player.characters
        ]
        self.mat = Mat(region, facing, loads, len(player.allies))

    def __iter__(self) -> Iterator[Piece]:
        mat, player = self.mat, self._player
        key, is_active = mat_key(player.index), player.index == self._board.active
        yield Piece(
            key,
            MatBackground(mat.region.size, is_active),
            mat.region.centre,
            layer=-2,
            target=key,
            zone=player.name,
        )
        for character, at in zip(player.characters, mat.characters.points, strict=True):
            yield from self._in_play(character, at, mat.characters.scale)
            yield from self._plate(character, at, mat.characters.scale)
        for ally, at in zip(player.allies, mat.allies.points, strict=True):
            is_forward = self._display.tags.get(ally.handle) is Tag.ASSIGNED
            step = _STEP_FORWARD * mat.allies.scale * mat.facing if is_forward else 0
            yield from self._in_play(ally, at.moved(dy=step), mat.allies.scale)
        for location in player.locations:
            yield from self._in_play(location, mat.location.points[0], mat.location.scale)
        yield self._banner()
        if mat.is_wide:
            yield from self._piles()

    def _held_by(self, holder: Permanent) -> list[Permanent]:
        moved = self._display.holders
        equipment = self._player.equipment
        return [each for each in equipment if moved.get(each.handle, each.holder) == holder.handle]

    def _in_play(self, permanent: Permanent, at: Point, scale: float) -> Iterator[Piece]:
        card, angle = self._board.card(permanent), 90 if permanent.is_retired else 0
        if permanent.is_retired and permanent.kind is Kind.ALLY:
            scale *= CARD.width / CARD.height
        is_dim = permanent.is_retired or permanent.handle in self._display.dim
        yield self._card(
            permanent, CardInPlay(card, is_dim, *self._figures(permanent)), at, scale, angle, 10
        )
        corner = Point(CARD.width / 2, CARD.height / 2)
        if permanent.is_retired:
            corner = Point(corner.y, corner.x)
        yield from self._abilities(permanent, at.moved((22 - corner.x) * scale, -36 * scale), scale)
        if tag := self._display.tags.get(permanent.handle):
            drop = (0 if permanent.is_retired else -4) * scale
            size = min(1.0, scale * 1.7)
            yield Piece(tag_key(permanent.handle), tag.value, at.moved(dy=drop), size, layer=30)
        if permanent.kind is Kind.CHARACTER and self.mat.lists_equipment:
            yield from self._listed_equipment(permanent, at, scale)
            return
        for index, equipment in enumerate(self._held_by(permanent), 1):
            shift = TUCKED_EDGE * scale * index
            place = at.moved(dy=shift) if permanent.is_retired else at.moved(shift)
            art = TuckedCard(self._board.card(equipment), equipment.handle in self._display.dim)
            yield self._card(equipment, art, place, scale * 0.94, angle, 10 - index)
            edge = place.moved((corner.x - TUCKED_EDGE / 2) * scale, (corner.y - 14) * scale)
            yield from self._abilities(equipment, edge, scale)
            if tag := self._display.tags.get(equipment.handle):
                yield Piece(tag_key(equipment.handle), tag.value, edge, layer=30)

    def _listed_equipment(self, holder: Permanent, at: Point, scale: float) -> Iterator[Piece]:
        held, room = self._held_by(holder), (CARD.height + CHARACTER_PLATE.height) * scale
        size = min(scale, room / (max(1, len(held)) * (EQUIPMENT.height + 2)))
        corner = at.moved((CARD.width / 2 + 4) * scale, -CARD.height / 2 * scale)
        for index, each in enumerate(held):
            down = (index + 0.5) * (EQUIPMENT.height + 2) * size
            place = corner.moved(EQUIPMENT.width / 2 * size, down)
            art = EquipmentLabel(self._board.card(each), each.handle in self._display.dim)
            yield self._card(each, art, place, size, 0, 9)
            edge = place.moved((EQUIPMENT.width / 2 - 20) * size, -19 * size)
            yield from self._abilities(each, edge, size)
            if tag := self._display.tags.get(each.handle):
                yield Piece(tag_key(each.handle), tag.value, place, layer=30)

    def _figures(self, permanent: Permanent) -> tuple[int, int]:
        """A character's dice and Personality as they now stand."""
        if permanent.kind is not Kind.CHARACTER:
            return 0, 0
        board = self._board
        return stats.dice(board, permanent, board.active_combat), stats.personality(
            board, permanent, board.active_combat
        )

    def _card(
        self, permanent: Permanent, art: Art, at: Point, scale: float, angle: float, layer: float
    ) -> Piece:
        card, handle, mat = self._board.card(permanent), permanent.handle, self.mat
        notes = ["Retired until the next turn begins."] if permanent.is_retired else []
        if permanent.kind is Kind.CHARACTER:
            dice, personality = self._figures(permanent)
            pool = counted(dice, "die", "dice")
            notes.append(f"With its cards it has {pool}, and Personality {personality}.")
        notes += [f"Now: {text}." for text in _modifiers(permanent)]
        return Piece(
            card_key(handle),
            art,
            at,
            scale,
            angle,
            layer,
            self._display.interactions.get(handle, Interaction.NONE),
            target=card_key(handle),
            tip="\n".join([describe(card), *notes]),
            loupe=CardFace(card),
            comes_from=mat.pile(0) if permanent.kind is Kind.CHARACTER else mat.banner.centre,
            goes_to=mat.pile(2),
            acts_on_click=handle in self._display.clickable,
        )

    def _abilities(self, permanent: Permanent, at: Point, scale: float) -> Iterator[Piece]:
        card = self._board.card(permanent)
        activated = [*card.triggered_by(Trigger.ACTIVATE)]
        names = ability_names([ability for _, ability in activated])
        for number, (index, ability) in enumerate(activated):
            if interaction := self._display.abilities.get((permanent.handle, index)):
                size = min(1.0, scale * 1.6)
                yield Piece(
                    ability_key(permanent.handle, index),
                    Pill(names[number], FIXITY.colour, "flash", text_size=11),
                    at.moved(dy=number * 21 * size),
                    size,
                    layer=35,
                    interaction=interaction,
                    tip=f"{card.name}\n{ability_text(card, ability)}",
                    acts_on_click=True,
                )

    def _plate(self, character: Permanent, at: Point, scale: float) -> Iterator[Piece]:
        board, handle = self._board, character.handle
        health = character.health, board.card(character).profile.health
        fixity = character.fixity, max(character.fixity, stats.full_fixity(board, character))
        tip = (
            f"Health {health[0]} of {health[1]}\nFixity {fixity[0]} of {fixity[1]}: it pays for "
            "cards, and refills at the start of its player’s turn."
        )
        below = at.moved(dy=(CARD.height + CHARACTER_PLATE.height + 6) * scale / 2)
        yield Piece(
            plate_key(str(handle)),
            CharacterPlate(health, fixity),
            below,
            scale,
            layer=11,
            target=card_key(handle),
            tip=tip,
        )
        for index, text in enumerate(_modifiers(character)[:3]):
            art = Pill(text, colours.FOCUS, text_size=10)
            size = min(1.0, (CARD.width + 10) * scale / art.size.width)
            yield Piece(
                PieceKey("modifier", str(handle), index),
                art,
                at.moved(dy=(-4 - 17 * index) * scale),
                size,
                layer=20,
            )

    def _banner(self) -> Piece:
        view, player, mat = self._view, self._player, self.mat
        held, deck = view.pile(hand_of(player.index)).size, view.deck_size(support_of(player.index))
        counts = [("cards", held)]
        seat, scale = (
            self._board.seating[player.seat],
            self._board.matchup.decks[player.index].scale,
        )
        lines = [
            f"{player.name}, played by {seat.name}",
            f"Locus {player.locus} of {scale}: the worth of its living characters.",
            capitalised(f"{counted(held, 'card')} in hand, and {deck} in the Support deck."),
        ]
        if not mat.is_wide:
            counts.append(("layers-triple", deck))
            lines.append(self._discards_tip())
        return Piece(
            banner_key(player.index),
            Banner(mat.banner.size, player.name, seat.name, player.locus, scale, tuple(counts)),
            mat.banner.centre,
            interaction=Interaction.CLICK
            if view.sees(player.index) and self._display.hand_owner != player.index
            else Interaction.NONE,
            tip="\n".join(lines),
        )

    def _piles(self) -> Iterator[Piece]:
        view, index, mat = self._view, self._player.index, self.mat
        reserve, support = view.deck_size(reserve_of(index)), view.deck_size(support_of(index))
        discards = view.pile(discards_of(index))
        top = self._board.matchup.cards[discards.faces[-1]] if discards.size else None
        piles: dict[str, tuple[int, Art, str]] = {
            "Next up": (
                reserve,
                back_of(self._board, index, min(reserve, 2)),
                "The Character deck. When a character dies, the top one takes its place.",
            ),
            "Deck": (
                support,
                back_of(self._board, index, min(support, 3)),
                "The Support deck. It is never reshuffled.",
            ),
            "Discards": (
                discards.size,
                CardFace(top) if top else Tray(CARD),
                self._discards_tip(),
            ),
        }
        for place, (name, (count, art, tip)) in enumerate(piles.items()):
            is_drop = name == "Discards" and index == self._display.nearest
            key, at = (
                DISCARDS if is_drop else PieceKey("pile", number=index).part(place),
                mat.pile(place),
            )
            shown = art if count else Tray(Size(*CARD))
            yield Piece(
                key, shown, at, PILE_SCALE, layer=5, target=key if is_drop else None, tip=tip
            )
            below = at.moved(dy=CARD.height * PILE_SCALE / 2 + 11)
            yield Piece(key.part("count"), Legend(f"{name} {count}", _LABEL, 63), below)

    def _discards_tip(self) -> str:
        cards = self._board.matchup.cards
        faces = self._view.pile(discards_of(self._player.index)).faces
        names = Counter(cards[face].name for face in reversed(faces))
        listing = ", ".join(f"{name} ×{n}" if n > 1 else name for name, n in names.items())
        return f"Discards: {listing or 'none'}."


def _modifiers(permanent: Permanent) -> list[str]:
    totals: Counter[Stat] = Counter()
    for modifier in permanent.modifiers:
        totals[modifier.stat] += modifier.amount
    return [modifier_text(stat, amount) for stat, amount in totals.items() if amount]
