"""A frame: everything on the table screen at one moment, as data.

Positions are in table units. The felt is at least `LEAST_SIZE` of them, whatever its pixels.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto
from math import cos, radians, sin
from typing import NamedTuple

from PySide6.QtGui import QPainter

from desktop.table.intents import Action
from desktop.table.keys import PieceKey
from engines.core.preview import Step


class Point(NamedTuple):
    x: float
    y: float

    def moved(self, dx: float = 0, dy: float = 0) -> "Point":
        return Point(self.x + dx, self.y + dy)


class Size(NamedTuple):
    width: float
    height: float


class Phase(NamedTuple):
    name: str
    rule: str


LEAST_SIZE = Size(1050, 720)


class Art(ABC):
    """A picture. It is a frozen dataclass, since equal pictures share one cached pixmap."""

    @property
    @abstractmethod
    def size(self) -> Size: ...

    @property
    def words(self) -> str:
        """What it shows, for a screen reader. With none, its piece's tip names it."""
        return ""

    @abstractmethod
    def paint(self, painter: QPainter) -> None:
        """Draw from (0, 0) to `size`. A shadow may spill a few units."""


class Interaction(Enum):
    """What a person can do with a piece."""

    NONE = auto()
    CLICK = auto()
    """It can be clicked."""
    DRAG = auto()
    """It can also be dragged, and follows the pointer."""
    AIM = auto()
    """It can also be dragged, but stays put and shoots an arrow."""


@dataclass(frozen=True, slots=True)
class Piece:
    key: PieceKey
    art: Art
    at: Point
    """Its centre."""
    scale: float = 1.0
    angle: float = 0.0
    layer: float = 0.0
    interaction: Interaction = Interaction.NONE
    target: PieceKey | None = None
    """The key of the piece, itself or another, that takes whatever is dropped here."""
    tip: str = ""
    loupe: Art | None = None
    """The same thing, to be read large."""
    is_face_down: bool = False
    comes_from: Point | None = None
    goes_to: Point | None = None
    """Where the piece enters from and leaves to. With no point, it fades in or out."""
    delay: float = 0.0
    """How many staggers it waits before it moves."""
    acts_on_click: bool = False
    """A click is the whole gesture: it does not pick the piece up, or begin a double-click."""
    tumbles: tuple[Art, ...] = ()
    """The faces that it shows as it spins onto the table."""
    is_proposal: bool = False
    """It shows what the main button would do, and so is hidden while something else is tried."""
    zone: str = ""
    """The name of the zone that it marks out. The smaller pieces that lie on it are in the zone."""
    news: str = ""
    """The result that it tells, and on whom, for when it lies out of sight."""

    @property
    def is_playable(self) -> bool:
        return self.interaction is not Interaction.NONE

    @property
    def is_stop(self) -> bool:
        """Whether the keys stop at it, as they do at all that can be hovered, read or played."""
        return bool(self.tip or self.loupe) or self.is_playable

    @property
    def size(self) -> Size:
        return Size(self.art.size.width * self.scale, self.art.size.height * self.scale)

    @property
    def is_draggable(self) -> bool:
        return self.interaction in (Interaction.DRAG, Interaction.AIM)

    def overlaps(self, other: "Piece") -> bool:
        """For pieces that lie straight."""
        across, down = abs(self.at.x - other.at.x), abs(self.at.y - other.at.y)
        return (
            2 * across < self.size.width + other.size.width
            and 2 * down < self.size.height + other.size.height
        )

    def contains(self, point: Point) -> bool:
        dx, dy, turn = point.x - self.at.x, point.y - self.at.y, radians(self.angle)
        across, down = dx * cos(turn) + dy * sin(turn), dy * cos(turn) - dx * sin(turn)
        return abs(across) <= self.size.width / 2 and abs(down) <= self.size.height / 2


@dataclass(frozen=True, slots=True)
class Arrow:
    """A cubic curve with a head."""

    start: Point
    leaves_by: Point
    arrives_by: Point
    end: Point
    colour: str
    is_dashed: bool = False
    is_faint: bool = False
    is_proposal: bool = False


@dataclass(frozen=True, slots=True)
class Prompt:
    """Who decides and what, with one main button."""

    title: str
    text: str = ""
    main: Action | None = None
    extras: tuple[Action, ...] = ()
    chips: tuple[Action, ...] = ()


@dataclass(frozen=True, slots=True)
class Gauge:
    label: str
    fraction: float
    figure: str
    rule: str = ""


@dataclass(frozen=True, slots=True)
class Readout:
    """What a play would do, and the arithmetic."""

    heading: str
    figure: str = ""
    title: str = ""
    note: str = ""
    steps: tuple[Step, ...] = ()
    gauge_heading: str = ""
    gauges: tuple[Gauge, ...] = ()


@dataclass(frozen=True, slots=True)
class Frame:
    pieces: tuple[Piece, ...]
    arrows: tuple[Arrow, ...] = ()
    status: str = ""
    phases: tuple[Phase, ...] = ()
    phase: str = ""
    prompt: Prompt = Prompt("")
    readout: Readout | None = None
    first_stop: PieceKey | None = None
    """Where the keyboard's cursor starts."""
    foot: float = 0
    """The height of the strip in which a hand lies, which the curtain covers."""
    backdrop: str = ""
    """Shown in place of the encounter's."""
