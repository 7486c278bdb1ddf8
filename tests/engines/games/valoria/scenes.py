"""Small scenes with loaded dice, in which a test reads like an example of play."""

from engines.core.chance import Chance
from engines.core.errors import IllegalMove
from engines.core.seats import YOU, Player, Seating
from engines.games.valoria.content.characters import Foe, Hero
from engines.games.valoria.content.encounter import Encounter
from engines.games.valoria.game import VALORIA as GAME
from engines.games.valoria.rules.preview import preview_roll
from engines.games.valoria.rules.state import deck_of, hand_of

SKILLS = dict.fromkeys(["melee", "lore", "nature", "crafting", "empathy"], 1)


def hero(role="rogue", name="Ann", skills=None, **changes):
    """Attributes of 2, Melee 1 and a short sword: three dice to attack, and two to defend."""
    sheet = {"name": name, "role": role, "weapons": ["Short Sword"], **changes}
    return Hero.model_validate({**sheet, "skills": SKILLS | (skills or {})})


def foe(name="Orc", **changes):
    sheet = {"name": name, "skills": {"melee": 1}, "weapons": ["Short Sword"], "wounds": 12}
    return Foe.model_validate(sheet | changes)


def gifted(power, subject=None, per=None, **changes):
    return hero(
        abilities=[{"name": "Gift", "power": power, "subject": subject, "per": per}], **changes
    )


class Loaded(Chance):
    """Shows the faces that it is given, and then chance."""

    __slots__ = ("faces",)

    def roll(self, sides):
        return self.faces.pop(0) if self.faces else super().roll(sides)


class Table:
    def __init__(self, party, foes=None, carry=None, **scene):
        party = party if isinstance(party, list) else [party]
        kind = scene.get("kind", "fight")
        foes = foes or ([foe()] if kind == "fight" else [])
        self.encounter = Encounter.model_validate(
            {"name": "Test", "party": party, "foes": foes, "apart": 1, **scene}
        )
        seating = Seating.by_side(GAME.roles(self.encounter), [YOU, Player("GM")])
        self.state, self.events = GAME.start(self.encounter, seating, 1, carry)
        self.board = self.state.board
        self.state.chance = Loaded(1)
        self.state.chance.faces = []

    def __getitem__(self, who):
        return self.board[who]

    @property
    def asked(self):
        return self.board.decision.question, self.board.decision.character

    @property
    def log(self):
        view = GAME.view(self.state, 1)
        return " ".join(line.text for event in self.events for line in GAME.narrate(view, event))

    def turn(self, who):
        """On to this character's next fresh turn."""
        while self.board.actor.id != who or self.board.has_acted or self.board.has_moved:
            self.play("end")
        return self

    def play(self, move, dice=""):
        self.state.chance.faces = [int(face) for face in dice.replace(" ", "")]
        self.events += GAME.apply(self.state, GAME.parse_move(move))
        assert not self.state.chance.faces, "Fewer dice were thrown than the test expected."
        return self

    def refusal(self, move):
        try:
            GAME.check(GAME.view(self.state, self.board.decision.seat), GAME.parse_move(move))
        except IllegalMove as error:
            return str(error)
        return ""

    def pool(self, move):
        """The dice of a roll, and the defence dice or the successes that it must meet."""
        roll_preview = preview_roll(self.board, GAME.parse_move(move))
        return sum(amount for _, amount in roll_preview.terms), roll_preview.request.against

    def check_pool(self, who, skill):
        dice, _ = self.play(f"check {who} {skill} 1").pool(f"attempt {who}")
        self.play("pass")
        return dice

    def holding(self, who, *faces):
        cards = self.state.cards
        cards.move_all(hand_of(who), deck_of(who))
        wanted = [card for card in cards[deck_of(who)] if cards.faces[card] in faces]
        cards.conceal(wanted, deck_of(who), hand_of(who))
        return self.turn(who)

    def next_scene(self, **scene):
        if self.board.outcome is None:
            self.play("end-scene draw")
        return Table(list(self.encounter.party), carry=GAME.carry_over(self.state), **scene)
