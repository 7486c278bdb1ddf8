"""Ordeals laid out by hand."""

from engines.core.seats import Hands, Player, Seating
from engines.games.t13.content.encounter import Encounter
from engines.games.t13.game import T13 as GAME
from engines.games.t13.rules.names import level_name
from engines.games.t13.rules.state import DECK, DISCARDS, pool_of, prepared_by
from engines.matches.match import Setup


def sheet(name, tier="power", attack="crash", *, annex=None, **changes):
    """Its Rook soaks nothing, and its attack multiplies against nobody."""
    first = {"name": "First", "tier": tier, "boon": 26, "attack": attack} | (annex or {})
    others = [{"name": each, "attack": "crash"} for each in ("Second", "Third", "Fourth")]
    plain = {
        "name": name,
        "handicaps": 12,
        "rook": 1,
        "incarna": "awe",
        "annexes": [first, *others],
    }
    return plain | changes


class Table:
    """The party acts first, and then the foes. Nobody holds a card until `give` says so."""

    def __init__(self, party=None, foes=None, people=("Ann", "Bob"), **scene):
        party, foes = party or [sheet("Ann")], [sheet("Bob")] if foes is None else foes
        encounter = Encounter.model_validate({"name": "Test", "party": party, "foes": foes} | scene)
        roles = GAME.roles(encounter)
        players = [Player(name) if name else Player.of_level("adept") for name in people]
        seating = Seating.arrange(roles, {r.id: players[r.side] for r in roles}, Hands.SHARED)
        self.setup = Setup(GAME, encounter, seating)
        self.state, self.log = GAME.start(encounter, seating, 1)
        for who in self.board.fighters:
            self.state.cards.move_all(pool_of(who), DECK)
        self.board.order = tuple(self.board.fighters)
        self.play(f"tone {self.board.tone}")

    def __getitem__(self, who):
        return self.board[who]

    @property
    def board(self):
        return self.state.board

    @property
    def asked(self):
        return self.board.decision.character, self.board.decision.question

    def _fetch(self, faces, zone):
        cards = self.state.cards
        for face in faces.split():
            cards.conceal([next(c for c in cards[DECK] if cards.faces[c] == face)], DECK, zone)
        return self

    def give(self, who, faces):
        return self._fetch(faces, pool_of(who))

    def prepare(self, who, faces):
        return self._fetch(faces, prepared_by(who))

    def stack(self, faces):
        """The last is on top."""
        self._fetch(faces, "aside").state.cards.move_all("aside", DECK)
        return self

    def empty_the_deck(self, but):
        self.state.cards.move(self.state.cards[DECK][but:], DECK, DISCARDS)

    def play(self, *moves):
        for move in moves:
            self.log += GAME.apply(self.state, GAME.parse_move(move))
        return self

    def strike(self, faces, on="bob", *after):
        """A Full Action by Ann, which meets no active defence."""
        self.give("ann", faces).play("use 1", f"attack {faces} on {on}")
        if self.board.decision and self.asked[1] == "defend":
            self.play("pass")
        return self.play(*after)

    def pool(self, who):
        return self.state.faces(pool_of(who))

    def wounds(self, who):
        return [level_name(wound.level).lower() for wound in self[who].wounds]

    def last(self, kind):
        return next(event for event in reversed(self.log) if event.kind == kind)

    def landed(self):
        return [level_name(wound.level).lower() for wound in self.last("landed").wounds]
