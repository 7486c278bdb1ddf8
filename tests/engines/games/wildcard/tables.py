"""Scenes laid out by hand. A hero, Ann, faces a foe, Bob, unless a test says otherwise."""

import pytest

from engines.core.errors import IllegalMove
from engines.core.seats import Hands, Player, Seating
from engines.games.wildcard.content.encounter import Encounter
from engines.games.wildcard.game import WILDCARD as GAME
from engines.games.wildcard.rules.state import DRAW, HAND
from engines.matches.match import Match, Setup

CLUB = "2/club/joy/athletics"
ANGRY_CLUB = "2/club/rage/menace"
STAB = "1/stab/joy/craft"
SHOOT = "4/shoot/curiosity/perception"
BLOCK = "1/block/sadness/lore"
DASH = "1/dash/joy/survival"
MEND = "3/mend/sadness/medicine"
FILLER = "2/throw/attraction/charm"


def who(name, *hand, zone=4, size=10, **deck):
    """One that holds these cards, and then filler."""
    cards = [*hand, *[FILLER] * (size - len(hand))]
    return {"deck": {"name": name, "cards": cards, **deck}, "zone": zone}


def seating_for(encounter, *people, hands=Hands.SHARED):
    """A name or None, for the AI, for each role. The last name goes for all that remain."""
    roles = GAME.roles(encounter)
    names = [*people, *[people[-1]] * len(roles)]
    players = [Player(name) if name else Player.of_level("adept") for name in names]
    return Seating.arrange(roles, dict(zip([r.id for r in roles], players, strict=False)), hands)


class Table:
    def __init__(self, *party, foes=None, people=("A", "B"), hands=Hands.SHARED, **scene):
        """`people` are the party's player, or one for each hero, and then the Dealer's."""
        party = party or [who("Ann")]
        foes = [who("Bob", size=12)] if foes is None else foes
        self.encounter = Encounter(name="Test", party=party, foes=foes, **scene)
        *players, dealer = people
        players += players[-1:] * (len(party) - len(players))
        self.seating = seating_for(self.encounter, *players, dealer, hands=hands)
        self.state, _ = GAME.start(self.encounter, self.seating, 0)
        self.board = self.state.board
        for each in self.board.creatures.values():
            self._deal_in_order(each)

    def _deal_in_order(self, creature):
        cards, hand, pile = self.state.cards, HAND + creature.id, DRAW + creature.id
        cards.move_all(hand, pile)
        ordered = sorted(cards[pile])
        cards.zones[pile] = tuple(reversed(ordered))
        cards.draw(3, pile, hand)

    def __getitem__(self, who):
        return self.board[who]

    @property
    def asked(self):
        decision = self.board.decision
        return decision.question, decision.character

    @property
    def view(self):
        return GAME.view(self.state, self.board.decision.seat)

    def hand(self, who):
        """The standard cards, and the Wounds."""
        return len(self.state.hand(who)), self.state.pain(who)

    def do(self, *moves):
        for move in moves:
            GAME.apply(self.state, GAME.parse_move(move))
        return self

    def give_turn(self, who):
        """By rulings, so that nobody plays."""
        while self.asked != ("act", who):
            self.do(f"adjust {self.board.queue()[self.board.queue()[0].id == who].id} ip -1")
        return self

    def refusal(self, move):
        with pytest.raises(IllegalMove) as raised:
            self.do(move)
        return f"{raised.value.rule}: {raised.value}"

    def match(self):
        return Match(Setup(GAME, self.encounter, self.seating), 0, GAME.states.dump(self.state), [])
