"""Cards moving and triggers waiting, while one move is carried out."""

from collections import deque
from collections.abc import Sequence

from engines.core.cards import Handle
from engines.core.performance import immutable
from engines.games.locus.content.cards import Kind
from engines.games.locus.content.vocabulary import Ability, Action, Trigger
from engines.games.locus.rules import events, stats
from engines.games.locus.rules.board import Combat, Permanent, Player
from engines.games.locus.rules.events import Event, Why
from engines.games.locus.rules.state import State, discards_of, hand_of, support_of, table_of
from engines.rulings.dice import as_loaded

_DEATHS = (Why.DESTROYED, Why.SACRIFICED, Why.DEFLECTED, Why.DIED)


@immutable
class Waiting:
    source: Handle
    face: str
    ability: Ability
    actor: Permanent
    """The character that is "you"."""
    target: Permanent | None = None


class Chain:
    """No trigger asks for a choice, so a chain always runs out before the next decision.

    It always ends, too: each ability of each card is triggered at most once in it.
    """

    __slots__ = ("_fired", "board", "log", "state", "waiting")

    def __init__(self, state: State, log: list[Event] | None = None) -> None:
        self.state, self.board = state, state.board
        self.log = [] if log is None else log
        self.waiting: deque[Waiting] = deque()
        self._fired: set[tuple[Handle, int, int]] = set()

    @property
    def holds_cards(self) -> bool:
        """Whether the active player does, which all can see.

        If so, each chance to play is taken with the hand in view, so that looking tells nothing.
        """
        return hand_of(self.board.active) in self.state.cards.zones

    def trigger(self, trigger: Trigger, actor: Permanent, sources: Sequence[Permanent]) -> None:
        faces = self.board.matchup.triggered[trigger]
        for source in sources:
            if source.face in faces:
                for index, ability in self.board.card(source).triggered_by(trigger):
                    if (key := (source.handle, index, actor.owner)) not in self._fired:
                        self._fired.add(key)
                        self.waiting.append(Waiting(source.handle, source.face, ability, actor))

    def tell_character(self, trigger: Trigger, character: Permanent, combat: Combat | None) -> None:
        """Trigger every card for which the character is "you"."""
        if self.board.matchup.triggered[trigger]:
            self.trigger(trigger, character, stats.sources_for(self.board, character, combat))

    def tell_side(self, trigger: Trigger, player: Player, but: Permanent | None = None) -> None:
        """Trigger every card of a player's."""
        if faces := self.board.matchup.triggered[trigger]:
            for source in player.permanents:
                if source.face in faces and source is not but:
                    self.trigger(trigger, self.character_for(source), [source])

    def character_for(self, source: Permanent) -> Permanent:
        """The card itself or its holder; otherwise its side's fighter, or first character."""
        characters, combat = self.board.players[source.owner].characters, self.board.active_combat
        if len(characters) == 1:
            return characters[0]
        fighting = [each.character for each in combat.fighters] if combat else []
        for handles in ((source.handle, source.holder), fighting):
            if found := next((each for each in characters if each.handle in handles), None):
                return found
        return characters[0]

    def hurt(self, character: Permanent, amount: int, source: str | None) -> None:
        self.lose_health(character, amount)
        self.log.append(
            events.Affected(
                source, character.handle, character.face, Action.DAMAGE, amount, character.health
            )
        )
        if amount and character.health:
            self.tell_character(Trigger.HURT, character, None)

    def lose_health(self, character: Permanent, amount: int) -> None:
        character.health = max(0, character.health - amount)
        if character.health < character.lowest_health:
            character.lowest_health, self.board.last_low = character.health, self.board.round

    def remove(self, permanents: Sequence[Permanent], why: Why) -> None:
        """Take cards out of play. What they held is discarded."""
        cards, has_died = self.state.cards, why in _DEATHS
        for each in permanents:
            player, card = self.board.players[each.owner], cards.find(each.handle)
            if has_died:
                self.trigger(Trigger.DIES, self.character_for(each), [each])
            row = player.row(each.kind)
            row[:] = [other for other in row if other is not each]
            if why is Why.RETURNED:
                cards.conceal([card], table_of(each.owner), hand_of(each.owner))
            else:
                cards.move([card], table_of(each.owner), discards_of(each.owner))
            self.log.append(events.Lost(each.owner, (each.face,), why))
            if held := player.held_by(each):
                self.remove(held, Why.DROPPED)
            if has_died and each.kind is Kind.ALLY:
                self.tell_side(Trigger.ALLY_DIES, player)

    def draw(self, player: int, count: int) -> None:
        cards = self.state.cards
        if count > 0 and (drawn := cards.draw(count, support_of(player), hand_of(player))):
            self.log.append(events.Drew(player, drawn, cards.faces_in(hand_of(player))[-drawn:]))
            owner = self.board.players[player]
            owner.has_drawn_out_of_turn |= owner.has_had_turn and player != self.board.active

    def discard(self, player: int, handles: Sequence[Handle], why: Why) -> None:
        if handles:
            cards = self.state.cards
            lost = [cards.find(each) for each in handles]
            cards.move(lost, hand_of(player), discards_of(player))
            self.log.append(events.Lost(player, tuple([cards.faces[each] for each in lost]), why))

    def roll(self, side: int, *, is_reroll: bool = False) -> None:
        if combat := self.board.active_combat:
            fighter = combat.fighters[side]
            character = self.board[fighter.character]
            count = len(fighter.dice) if is_reroll else stats.dice(self.board, character, combat)
            who = str(character.handle)
            fighter.dice = as_loaded(self.board, who, self.state.chance.throw(count, 6, who), 6)
            self.log.append(events.Rolled(character.face, fighter.dice, is_reroll))
