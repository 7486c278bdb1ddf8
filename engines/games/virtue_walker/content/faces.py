"""What can be printed on a Vyozha card. A face is known by its text form, such as "blue-7"."""

from engines.core.errors import FacedownError, unknown
from engines.core.performance import immutable
from engines.games.virtue_walker.content.wheel import Suit

BRANCH = "branch"


@immutable
class Face:
    """A number has one value, a domain a range of them, and a branch neither suit nor value."""

    suit: Suit | None = None
    low: int = 0
    high: int = 0

    @property
    def is_domain(self) -> bool:
        return self.low < self.high

    @property
    def rank(self) -> str:
        if self.is_domain:
            return "Lesser Domain" if self.low == 1 else "Greater Domain"
        return str(self.high)

    @property
    def short_name(self) -> str:
        return f"{self.suit} {self.rank.lower()}" if self.suit else "a branch"

    @property
    def name(self) -> str:
        return f"{self.rank} of {self.suit.deity}" if self.suit else "Branch"


def _suit_faces(suit: Suit) -> dict[str, Face]:
    numbers = {f"{suit}-{value}": Face(suit, value, value) for value in range(1, 13)}
    return numbers | {f"{suit}-lesser": Face(suit, 1, 6), f"{suit}-greater": Face(suit, 7, 12)}


FACES = {text: face for suit in Suit for text, face in _suit_faces(suit).items()} | {BRANCH: Face()}


def parse_face(text: str) -> str:
    if (face := text.strip().lower()) not in FACES:
        advice = " Cards are written like blue-7, red-lesser, red-greater and branch."
        raise FacedownError(unknown("card", text, FACES) + advice)
    return face
