"""Laying a match out card by card, with loaded dice, so that a test reads like an example."""

from engines.core.chance import Chance
from engines.core.phrases import slug
from engines.core.seats import Hands, Player, Seating
from engines.games.locus.content.cards import Card, Kind, ready_cards
from engines.games.locus.content.decks import Deck
from engines.games.locus.content.encounter import Encounter
from engines.games.locus.game import LOCUS as GAME
from engines.games.locus.rules.board import Permanent
from engines.games.locus.rules.state import discards_of, hand_of, support_of, table_of

PAWN = Card(name="Pawn", kind="ally")
STICK = Card(name="Stick", kind="equipment")
FIELD = Card(name="Field", kind="location")


def character(
    name, *, elements=("mystery",), alignment="neutral", types=(), version_of=None, **stats
):
    usual = {
        "combat_level": 2,
        "health": 10,
        "armor": 4,
        "personality": 2,
        "fixity": 9,
        "locus": 10,
    }
    return Card(
        name=name, kind="character", elements=elements, alignment=alignment, types=types,
        version_of=version_of, stats=usual | stats,
    )  # fmt: skip


class Loaded(Chance):
    """It rolls what it is told to, and then threes."""

    def __init__(self, *rolls):
        super().__init__(1)
        self.rolls = list(rolls)

    def roll(self, sides):
        return self.rolls.pop(0) if self.rolls else 3


class Table:
    """Player 0 is in Enforcement. Each side is its characters, in order; all hands are Pawns."""

    def __init__(self, *sides, cards=(), in_play=1, ai=()):
        sides = sides or (
            [character("Ann"), character("Ann II")],
            [character("Bob"), character("Bob II")],
        )
        own = (
            *ready_cards().values(),
            PAWN,
            STICK,
            FIELD,
            *cards,
            *(c for side in sides for c in side),
        )
        decks = [
            Deck(
                name=f"P{index}",
                characters=[c.name for c in side],
                support={"Pawn": 40},
                cards=[*{c.face: c for c in own}.values()],
            ).model_copy(update={"scale": sum(c.stats.locus for c in side)})
            for index, side in enumerate(sides)
        ]
        self.matchup = Encounter.model_construct(
            name="Test", decks=tuple(decks), first=1, characters_in_play=in_play
        )
        roles = GAME.roles(self.matchup)
        players = {
            r.id: Player.of_level("adept") if r.side in ai else Player(r.name) for r in roles
        }
        self.seating = Seating.arrange(roles, players, Hands.PRIVATE)
        self.state, self.events = GAME.start(self.matchup, self.seating, 1)
        self.board = self.state.board
        while self.question == "lead":
            self.do(f"lead {sides[self.board.active][0].face}")
        self.dice()

    def __getitem__(self, name):
        """The first card of that name in play."""
        return next(c for p in self.board.players for c in p.permanents if c.face == slug(name))

    def has(self, name):
        return any(c.face == slug(name) for p in self.board.players for c in p.permanents)

    def lead(self, player):
        return self.board.players[player].characters[0]

    @property
    def question(self):
        return self.board.decision and self.board.decision.question

    def hand(self, player=0):
        return list(self.state.cards.faces_in(hand_of(player)))

    def discards(self, player=0):
        return list(self.state.cards.faces_in(discards_of(player)))

    def deck_size(self, player=0):
        return len(self.state.cards[support_of(player)])

    def give(self, *names, player=0):
        self.state.cards.create(hand_of(player), map(slug, names))
        return self

    def put(self, name, player=0, on=None):
        cards, owner = self.state.cards, self.board.players[player]
        cards.create(table_of(player), [slug(name)])
        kind = self.matchup.cards[slug(name)].kind
        holder = (on or self.lead(player)).handle if kind is Kind.EQUIPMENT else None
        owner.row(kind).append(
            permanent := Permanent(cards.handles[-1], slug(name), kind, player, holder=holder)
        )
        return permanent

    def dice(self, *rolls):
        self.state.chance = Loaded(*rolls)
        return self

    def do(self, *moves):
        for move in moves:
            self.events += GAME.apply(
                self.state, GAME.parse_move(move) if isinstance(move, str) else move
            )
        return self

    def attack(self, *allies, foe=None):
        attacker = self.board.active
        target = self.lead(1 - attacker if foe is None else foe)
        return self.do(f"attack {target.handle} by {self.lead(attacker).handle}{with_(allies)}")

    def defend(self, *allies):
        return self.do(f"defend {self.board.decider.characters[0].handle}{with_(allies)}")

    def fight_on(self):
        """Nobody assigns, adds or deflects."""
        while self.question in ("defend", "add", "deflect"):
            if self.question == "defend":
                self.defend()
            else:
                self.do("pass" if self.question == "add" else "deflect")
        return self

    def wounds(self):
        return tuple(self.board.card(c).stats.health - c.health for c in map(self.lead, (0, 1)))


def with_(allies):
    return " with " + " ".join(str(each.handle) for each in allies) if allies else ""
