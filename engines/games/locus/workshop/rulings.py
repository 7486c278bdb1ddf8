"""Carrying out rulings. A card that a ruling moves sets off no ability, unless it dies."""

from engines.core.cards import CardId, Handle
from engines.core.seats import Seating
from engines.games.locus.content.cards import SPENT_KINDS, Kind
from engines.games.locus.content.encounter import MOST_IN_PLAY
from engines.games.locus.content.rule_links import Rule
from engines.games.locus.content.vocabulary import Duration, Stat
from engines.games.locus.rules import combat, events, flow, stats, succession, turns
from engines.games.locus.rules.board import Board, Modifier, Permanent, Phase, Player
from engines.games.locus.rules.chain import Chain
from engines.games.locus.rules.events import Ending, Event, Why
from engines.games.locus.rules.state import State, View, discards_of, reserve_of, table_of
from engines.games.locus.workshop.ruling_options import ruling_options
from engines.rulings import card_moves
from engines.rulings.apply import Rulings
from engines.rulings.conditions import Moment
from engines.rulings.moves import ALL, ON, CardRuling, Ruling
from engines.rulings.options import Lie, Zone


class LocusRulings(Rulings[State, View, Event]):
    title = "The judge"
    rule = Rule.RULINGS
    list_options = staticmethod(ruling_options)

    def moment(self, board: Board) -> Moment:
        return Moment(board.round, (board.turn_owner - board.first) % len(board.players))

    def is_present(self, board: Board, who: str) -> bool:
        """A player always is, and a card for as long as it is in play."""
        return not who.isdecimal() or board.find(Handle(int(who))) is not None

    def seating(self, position: State | View) -> Seating:
        return position.board.seating

    def reseat(self, state: State, seating: Seating) -> None:
        state.board.seating = seating

    def objection(self, view: View, ruling: Ruling) -> str:
        if not isinstance(ruling, CardRuling):
            return ""
        reach, board = card_moves.reach_of(ruling_options(view), ruling), view.board
        if reach.target is None:
            return ""
        source, (place, _, index) = reach.source, reach.target.key.partition(":")
        if place == "table" and reach.card == ALL:
            return "Put cards into play one at a time."
        if source.lie is Lie.OPEN:
            kinds = {board.matchup.cards[face].kind for face in reach.might_be}
        else:
            kinds = {Kind.CHARACTER} if source.key == reserve_of(int(index)) else {Kind.ALLY}
        if place == "reserve" and kinds != {Kind.CHARACTER}:
            return "Only characters go in the Character deck."
        if place in ("hand", "support") and Kind.CHARACTER in kinds:
            return "A character goes only into play, the Character deck or the discards."
        if place == "table" and kinds.intersection(SPENT_KINDS):
            return "An Ability or a Twist never stays in play."
        is_full = len(board.players[int(index)].characters) >= MOST_IN_PLAY
        if place == "table" and Kind.CHARACTER in kinds and is_full:
            return f"A player has room for {MOST_IN_PLAY} characters in play."
        return ""

    def set(self, state: State, who: str, what: str, value: str, log: list[Event]) -> None:
        permanent = state.board[Handle(int(who))]
        match what:
            case "health":
                Chain(state).lose_health(permanent, permanent.health - int(value))
            case "fixity":
                permanent.fixity = int(value)
            case "retired":
                permanent.is_retired = value == ON
            case "holder":
                permanent.holder = Handle(int(value))
            case "used" if value != ON:
                permanent.used = ()

    def order(self, state: State, verb: str, words: tuple[str, ...], log: list[Event]) -> None:
        board, permanent = state.board, state.board[Handle(int(words[0]))]
        if verb == "lift":
            permanent.modifiers = ()
        else:
            _, stat, amount, duration = words
            modifier = Modifier(Stat(stat), int(amount), Duration(duration), board.active)
            permanent.modifiers += (modifier,)

    def set_die(self, state: State, who: str, index: int, face: int) -> None:
        if active_combat := state.board.active_combat:
            fighter = next(each for each in active_combat.fighters if str(each.character) == who)
            fighter.dice = (*fighter.dice[:index], face, *fighter.dice[index + 1 :])
            active_combat.passes = 0

    def move_card(
        self, state: State, card: CardId, source: Zone, target: Zone, log: list[Event]
    ) -> None:
        board, cards = state.board, state.cards
        player = board.players[int(source.key.partition(":")[2])]
        table, discards = table_of(player.index), discards_of(player.index)
        printed = board.matchup.cards[cards.faces[card]]
        if source.key == table:
            permanent = board[cards.handles[card]]
            if permanent.kind is Kind.CHARACTER and target.key == discards:
                permanent.health = 0
                return
            _leave_play(state, player, permanent, log)
        super().move_card(state, card, source, target, log)
        if printed.kind is Kind.CHARACTER and discards in (source.key, target.key):
            player.locus += printed.profile.locus * (1 if source.key == discards else -1)
            log.append(events.LocusFell(player.index, player.locus))
        if target.key == table:
            _enter_play(state, player, card, log)

    def remove(self, state: State, who: str, log: list[Event]) -> None:
        """A character steps back under the Character deck, and costs no Locus."""
        cards, permanent = state.cards, state.board[Handle(int(who))]
        owner, card = permanent.owner, cards.find(permanent.handle)
        _leave_play(state, state.board.players[owner], permanent, log)
        if permanent.kind is Kind.CHARACTER:
            others = cards[reserve_of(owner)]
            cards.bury([card], table_of(owner), reserve_of(owner))
            cards.move(others, reserve_of(owner), reserve_of(owner))
        else:
            cards.move([card], table_of(owner), discards_of(owner))

    def end(self, state: State, winner: int | None, log: list[Event]) -> None:
        chain, everyone = Chain(state, log), [each.index for each in state.board.players]
        turns.end_match(chain, everyone if winner is None else [winner], Ending.RULING)

    def carry_on(self, state: State, log: list[Event]) -> None:
        chain = Chain(state, log)
        for player in state.board.players:
            if not (player.characters or player.is_out or state.board.phase is Phase.SETTING_UP):
                succession.turn_up(chain, player)
        flow.advance(chain)


def _leave_play(state: State, player: Player, permanent: Permanent, log: list[Event]) -> None:
    """Its card is left for the caller to move."""
    chain, active_combat = Chain(state, log), state.board.active_combat
    if active_combat and any(each.character == permanent.handle for each in active_combat.fighters):
        combat.break_off(chain, active_combat)
    chain.remove(player.held_by(permanent), Why.DROPPED)
    player.row(permanent.kind).remove(permanent)


def _enter_play(state: State, player: Player, card: CardId, log: list[Event]) -> None:
    board, cards = state.board, state.cards
    printed = board.matchup.cards[cards.faces[card]]
    permanent = Permanent(cards.handles[card], printed.face, printed.kind, player.index)
    if printed.kind in SPENT_KINDS:
        cards.move([card], table_of(player.index), discards_of(player.index))
        log.append(events.Lost(player.index, (printed.face,), Why.DROPPED))
        return
    if printed.kind is Kind.LOCATION:
        Chain(state, log).remove(player.locations.copy(), Why.REPLACED)
    elif printed.kind is Kind.EQUIPMENT:
        permanent.holder = player.characters[0].handle
    player.row(printed.kind).append(permanent)
    if printed.kind is Kind.CHARACTER:
        permanent.health = permanent.lowest_health = printed.profile.health
        permanent.fixity = stats.full_fixity(board, permanent)
