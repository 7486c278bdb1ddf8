"""How a game lends its decks to the open table."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from desktop.table.frame import Art
from desktop.table.open.art import PlainFace
from desktop.table.playing_cards import PlayingFace
from engines.core.errors import FacedownError
from engines.core.pack import parse_card
from engines.core.records import Json
from engines.files.library import Library
from engines.open_table.packs import STANDARD, Face, Pack, playing_face


def _playing_art(printed: Json) -> Art:
    face, caption = parse_card(printed["face"]).face, printed.get("caption", "")
    return PlayingFace(face, caption, emblem=printed.get("glyph", ""))


def captioned(art: PlayingFace, text: str) -> Face:
    """A playing card, with what it means in some game."""
    printed = {"face": art.face, "caption": art.caption, "glyph": art.emblem}
    return playing_face(art.face).but(text=text, printed=printed)


@dataclass(frozen=True, slots=True)
class DeckSource:
    glyph: str
    packs: Callable[[Library], Iterable[Pack]]
    """The user's own come first. A face that this game draws has the game's id as its `press`."""
    art_of: Callable[[Json], Art] = _playing_art
    """Makes the picture of such a face from the face's `printed` data."""


class FacePainter:
    """Draws any face. A face that its game can no longer read is drawn plain, as text."""

    def __init__(self, sources: Mapping[str, DeckSource]) -> None:
        self._art_makers = {game: source.art_of for game, source in sources.items()}
        self._art_makers[STANDARD] = _playing_art
        self._kept: dict[int, tuple[Face, Art]] = {}

    def card(self, faces: Mapping[int, Face], card: int) -> Art:
        """After an undo, a card's number may pass to another face."""
        face = faces[card]
        known, art = self._kept.get(card, (None, None))
        if art is None or (known is not face and known != face):
            art = self.art_of(face)
        self._kept[card] = face, art
        return art

    def art_of(self, face: Face) -> Art:
        with suppress(FacedownError, LookupError, TypeError, ValueError):
            return self._art_makers[face.press](face.printed)
        return PlainFace(face.name, face.text, face.colour, face.picture)
