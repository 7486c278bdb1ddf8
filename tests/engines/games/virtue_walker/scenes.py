"""Setting a scene up card by card, so that a test reads like an example from the book."""

from engines.core.seats import Hands, Player, Seating
from engines.games.virtue_walker.content.characters import Character
from engines.games.virtue_walker.content.encounter import WORLD, Encounter
from engines.games.virtue_walker.game import VIRTUE_WALKER as GAME
from engines.games.virtue_walker.rules.flow import advance
from engines.games.virtue_walker.rules.state import hand_of

TRAITS = [{"name": "Brave", "tags": ["duel"]}, {"name": "Loud"}, {"name": "Tall"}]
AI = Player.of_level("adept")
SPARE = "blue-1 blue-2 blue-3"
"""Keeps a hand from running out."""


def hero(name="Ann", archetype="guardian", level=1):
    return Character(name=name, archetype=archetype, level=level, traits=TRAITS)


def foe(name="Orc", archetype="guardian", level=1):
    return Character(name=name, archetype=archetype, level=level)


def seating_for(encounter, dealer=AI, hands=Hands.PRIVATE):
    roles = GAME.roles(encounter)
    players = {role.id: Player(role.name) for role in roles} | {WORLD: dealer}
    return Seating.arrange(roles, players, hands)


class Scene:
    def __init__(self, dealer=AI, hands=Hands.PRIVATE, carry=None, **fields):
        fields.setdefault("party", [hero()])
        if fields.get("kind", "fight") in ("fight", "debate"):
            fields.setdefault("foes", [foe()])
        self.encounter = Encounter(name="Test", **fields)
        seating = seating_for(self.encounter, dealer, hands)
        self.state, self.events = GAME.start(self.encounter, seating, 1, carry)
        self.board = self.state.board

    def __getitem__(self, who):
        return self.board[who]

    def deal(self, **hands):
        """Rewrite these hands. Cards that they no longer need go under the deck."""
        cards = self.state.cards
        for who, text in hands.items():
            wanted = text.split()
            cards.move_all(hand_of(who), "spare")
            cards.move_all("draw", "spare")
            cards.move_all("spare", "draw")
            cards.draw(len(wanted), "draw", hand_of(who))
            rewritten = dict(zip(cards[hand_of(who)], wanted, strict=True))
            cards.faces = tuple(rewritten.get(card, face) for card, face in enumerate(cards.faces))
        return self

    def hand(self, who):
        return self.state.cards.faces_in(hand_of(who))

    def play(self, *moves):
        for text in moves:
            self.events += GAME.apply(self.state, GAME.parse_move(text))
        return self

    def engage(self, *engagements):
        """Whoever is not named engages the first foe."""
        named = {text.split()[0]: text for text in engagements}
        while self.question == "engage":
            actor = self[self.board.decision.character]
            first = next(each for each in self.board.combatants if each.side is not actor.side)
            self.play("engage " + named.get(actor.id, f"{actor.id} attack {first.id}"))
        return self

    def place(self, **offerings):
        while self.question == "offer" and (who := self.board.decision.character) in offerings:
            self.play(f"offer {who} {offerings.pop(who)}")
        return self

    def stand(self):
        while self.question == "revise":
            self.play("stand")
        return self

    def round(self, *engagements, **offerings):
        """A whole round in which each character holds just what it offers, and some to spare."""
        self.deal(**{who: f"{cards} {SPARE}" for who, cards in offerings.items()})
        return self.engage(*engagements).place(**offerings).stand()

    def rework(self):
        """Ask again, after a test has changed the trackers."""

        for each in self.board.combatants:
            each.has_engaged, each.engagement = False, None
        advance(self.state, self.events)
        return self

    def hurt(self, who, injury=0, exhaustion=0):
        self[who].injury, self[who].exhaustion = injury, exhaustion
        return self.rework()

    def view(self, viewer):
        return GAME.view(self.state, viewer)

    @property
    def question(self):
        return self.board.decision and self.board.decision.question
