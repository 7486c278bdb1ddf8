"""Keeping score: one entry is a turn. Each stand-in hand holds its owner's whole deck."""

from collections.abc import Callable
from dataclasses import replace

from engines.core.cards import Cards
from engines.core.chance import Chance
from engines.core.phrases import capitalised, counted, figured, possessive
from engines.core.seats import Seating
from engines.games.wildcard.ai.adept import best_part
from engines.games.wildcard.ai.adept_values import AdeptValues
from engines.games.wildcard.content.decks import Printed
from engines.games.wildcard.content.encounter import TARGET_NUMBERS, USUAL_TARGET, Encounter
from engines.games.wildcard.content.vocabulary import (
    BANDS,
    FULL_HAND,
    WOUND,
    Aim,
    Emotion,
    Kind,
    Side,
)
from engines.games.wildcard.rules import events, flow, hands, moves, start, views
from engines.games.wildcard.rules.arithmetic import effects_of, is_full_of_wounds
from engines.games.wildcard.rules.board import Board, Check, Combatant, Fate
from engines.games.wildcard.rules.events import Cause, Event, Log
from engines.games.wildcard.rules.legality import (
    attempt_obstacle,
    obstacle_to,
    targets_of,
    zones_of,
)
from engines.games.wildcard.rules.moves import Attempt, Move, PlayPart, Question
from engines.games.wildcard.rules.names import place_name
from engines.games.wildcard.rules.state import DRAW, HAND, PAIN, CarryOver, State, View
from engines.games.wildcard.text.wording import conditions_of, duration, effects_text
from engines.party.foes import ability_names
from engines.rulings.options import titled
from engines.scoring.form import ScoreForm
from engines.scoring.scorer import Scorer
from engines.scoring.sheet import Roster, RosterLine


class WildCardScorer(Scorer[State, Event]):
    visible_trackers = ("ip", "zone")
    foes_switch = "Facedown proposes the foes’ moves and targets"

    def set_up(
        self, encounter: Encounter, seating: Seating, seed: int, carry: CarryOver | None
    ) -> tuple[State, Log]:
        state, log = start.set_up(encounter, seating, seed, carry)
        state.board.setting = replace(state.board.setting, has_real_hands=False)
        return state, log

    def reset_stand_ins(self, state: State, log: Log) -> None:
        """Only a real hand can be full of Wounds. With spare stand-ins, nobody draws."""
        state.cards = Cards()
        for who, each in state.board.creatures.items():
            state.cards.create(HAND + who, each.deck.faces + each.deck.faces[:FULL_HAND])
            state.cards.create(PAIN + who, (WOUND,) * each.wounds)
            if (fall := events.Fell(who, Cause.FULL_HAND)) in log:
                log.remove(fall)
                each.fate = Fate.STANDING
        log[:] = [each for each in log if not isinstance(each, events.Drew | events.Reshuffled)]

    def take(self, ask: ScoreForm[Event], state: State) -> None:
        board = state.board
        if _question(board) == Question.TIE:
            tied = {moves.GoFirst(each.id): each.name for each in board.leaders()}
            self.play(ask, state, ask.one("Of the tied, first is", tied))
        touched = len(ask.events)
        if _question(board) == Question.TURN:
            ask.section(f"{possessive(board.asked.name)} turn")
            self.play(ask, state, _ask_turn(ask, state))
        while board.check:
            self.play(ask, state, _ask_towards(ask, board, board.check))
        self._count_the_fallen(ask, state, ask.events[touched:])
        self.reset_stand_ins(state, [])

    def sample(self, view: View, chance: Chance) -> State:
        """Everyone is dealt a new hand. One that would fell them is not the hand that they hold."""
        state = State(view.board.copy(), Cards(), Chance(chance.bits()))
        state.board.setting = replace(state.board.setting, has_real_hands=True)
        for each in state.board.creatures.values():
            while True:
                hands.deal_in(state, dealt := each.copy(), [])
                if dealt.fate is each.fate or state.hand(each.id):
                    break
                state.cards.take_out(*(zone + each.id for zone in (HAND, PAIN, DRAW)))
        self.rulings.carry_on(state, [])
        return state

    def roster(self, state: State) -> Roster:
        board, setting = state.board, state.board.setting
        status = f"Round {board.round}" if board.in_initiative else "Outside initiative"
        challenges = zip(setting.challenges, board.progress, strict=True)
        remarks = [f"{each.name}, against {each.target}: {state}" for each, state in challenges]
        if setting.time_limit:
            left = duration(setting.time_scale, setting.time_limit - board.elapsed)
            remarks.append(f"Time left: {left}")
        order = board.queue() if board.in_initiative else board.standing()
        order += [each for each in board.creatures.values() if not each.is_standing]
        return Roster(status, tuple(_standing(board, each) for each in order), tuple(remarks))

    def _count_the_fallen(self, ask: ScoreForm[Event], state: State, happened: Log) -> None:
        """Of those who have just been hit or let go of a card, and own Wounds enough."""
        board = state.board
        touched = {each.who for each in happened if isinstance(each, events.Wounded | events.Spent)}
        touched |= {each.gift.who for each in happened if isinstance(each, events.Gave)}
        at_risk = {
            each.id: each.name
            for each in board.standing()
            if each.id in touched and is_full_of_wounds(0, each.wounds) and not board.outcome
        }
        log: Log = []
        for who in ask.several("Now holds only Wounds", at_risk):
            state.cards.take_out(HAND + who)
            hands.check_fall(state, board[who], log)
        if log:
            flow.advance(state, log)
            ask.tell(log)


def _question(board: Board) -> str:
    return board.decision.question if board.decision else ""


def _ask_turn(ask: ScoreForm[Event], state: State) -> Move:
    board, actor = state.board, state.board.asked
    actions: dict[str, Callable[[], Move]] = {"Skill check": lambda: _ask_attempt(ask, board)}
    usual = None
    if board.in_initiative:
        actions = {"Play cards": lambda: _ask_play(ask, state)} | actions
        if _is_proposed(ask, actor) and _must_close_in(board, actor):
            usual = "Move"
        if not actor.held_by:
            actions["Move"] = lambda: moves.Play((_ask_stride(ask, board, None, actor.zone),))
        actions["Pass"] = lambda: moves.Pass(_ask_cards(ask, "Discards", actor))
        for name, move in (("Push through", moves.PushThrough), ("Flee", moves.Flee)):
            if not obstacle_to(state, move()):
                actions[name] = move
    else:
        actions["Wait"] = moves.Pass
    return actions[ask.one("Action", {name: name for name in actions}, usual)]()


def _is_proposed(ask: ScoreForm[Event], actor: Combatant) -> bool:
    return ask.plays_foes and actor.side is Side.DEALER


def _must_close_in(board: Board, actor: Combatant) -> bool:
    """No card of its deck could reach anyone, and a step might help."""
    if any(each.zone == actor.zone for each in board.foes_of(actor)):
        return False
    cards = (card for card in actor.deck.printed.values() if card.aim is Aim.FOE)
    return not any(targets_of(board, actor, card, actor.zone) for card in cards)


def _proposed_target(state: State, card: Printed, zone: int) -> str | None:
    """The adept's. The stand-in hands that it is shown are whole decks, which are no secret."""
    actor = state.board.asked
    best = best_part(AdeptValues(views.borrow_view(state, actor.seat), actor), card, zone, {})
    return best[1].target if best else None


def _ask_cards(
    ask: ScoreForm[Event],
    title: str,
    holder: Combatant,
    fits: Callable[[Printed], object] = lambda _: True,
    least: int = 0,
) -> tuple[str, ...]:
    faces, printed = holder.deck.faces, holder.deck.printed
    cards = sorted(enumerate(printed[face] for face in faces), key=lambda pair: pair[1].name)
    options = {
        index: f"{card.name} {card.cost}, {card.emotion.title()}, {card.skill_name}"
        for index, card in cards
        if fits(card)
    }
    return tuple(faces[index] for index in ask.cards(title, options, least))


def _ask_play(ask: ScoreForm[Event], state: State) -> Move:
    board, actor, parts = state.board, state.board.asked, []
    may_move = board.multitasking and not actor.held_by
    if may_move and ask.one("Multitasking", {False: "No Move", True: "Move first"}):
        parts.append(_ask_stride(ask, board, None, actor.zone))

    def is_playable(card: Printed) -> bool:
        return board.setting.allows(card) and not (actor.held_by and card.aim is Aim.ZONE)

    for face in _ask_cards(ask, "Cards", actor, is_playable, least=1):
        card = actor.deck.printed[face]
        zone = next((each.zone for each in reversed(parts) if each.zone), actor.zone)
        if card.aim is Aim.ZONE:
            parts.append(_ask_stride(ask, board, card, zone))
        else:
            # With nobody in range, the rules are left to say how far off the target is.
            aimed = board.foes_of(actor) if card.aim is Aim.FOE else board.friends_of(actor)
            able = targets_of(board, actor, card, zone) or aimed or [actor]
            usual = _proposed_target(state, card, zone) if _is_proposed(ask, actor) else None
            target = ask.one(f"{card.name} on", {each.id: each.name for each in able}, usual)
            parts.append(PlayPart(face, target))
    return moves.Play(tuple(parts))


def _ask_stride(ask: ScoreForm[Event], board: Board, card: Printed | None, zone: int) -> PlayPart:
    """The usual way is towards the nearest foe."""
    zones, foes = zones_of(board, board.asked, card, zone), board.foes_of(board.asked)
    usual = min(zones, key=lambda to: min((abs(to - each.zone) for each in foes), default=0))
    names = {to: _place(board, to) for to in zones}
    to = ask.one(f"{card.name if card else 'Move'} to", names, usual)
    return PlayPart(card.face if card else "", zone=to)


def _ask_attempt(ask: ScoreForm[Event], board: Board) -> Move:
    setting = board.setting
    goals: dict[int | None, str] = {
        index: each.name
        for index, each in enumerate(setting.challenges)
        if not attempt_obstacle(board, board.asked, index)
    }
    goals[None] = "A goal of their own"
    index = ask.one("Goal", goals, next(iter(goals)))
    goal = None if index is None else setting.challenges[index]
    emotion = ask.one("Emotion", titled(Emotion), next(iter(goal.emotions), None) if goal else None)
    suited = [word for word, name in setting.skills.items() if goal and name in goal.skills]
    skill = ask.one("Skill", setting.skills, next(iter(suited), None))
    return Attempt(Emotion(emotion), skill, index)


def _ask_towards(ask: ScoreForm[Event], board: Board, check: Check) -> Move:
    if _question(board) == Question.TARGET:
        numbers = {number: str(number) for number in TARGET_NUMBERS}
        return moves.StateTarget(ask.one("Target Number", numbers, USUAL_TARGET))
    giver = board.asked
    title = f"{giver.name} {'discards' if giver.id == check.who else 'helps with'}"
    return moves.Discard(_ask_cards(ask, title, giver, lambda card: check.worth(card, giver.id)))


def _place(board: Board, zone: int) -> str:
    return capitalised(place_name(board.setting, zone))


def _stats(board: Board, each: Combatant) -> str:
    """Each kind of card that wounds, once."""
    attacks = {
        card.name: f"{card.name}: {effects_text(effects_of(card, None))}, "
        f"{board.setting.bands[BANDS.index(card.action.range)]}"
        for card in each.deck.printed.values()
        if Kind.WOUND in dict(card.effects)
    }
    return " · ".join([figured(len(each.deck.cards), "card"), *attacks.values()])


def _standing(board: Board, each: Combatant) -> RosterLine:
    driven = [f"Driven by {each.driven.title()}"] if each.driven else []
    bears = [f"Crowded past {counted(each.bears, 'Wound')}"] if each.bears else []
    notes = [f"Guard {each.guard}"] if each.guard else []
    notes += conditions_of(board, each)
    is_next = (
        each in board.leaders() if _question(board) == Question.TIE else each.id == board.actor
    )
    return RosterLine(
        each.id,
        each.name,
        each.deck.glyph,
        each.side,
        " · ".join([_place(board, each.zone), *driven, *bears]),
        ("wounds", "ip", "zone"),
        (max(0, each.limit - each.wounds), each.limit) if each.limit else None,
        " · ".join(notes),
        "" if each.is_standing else flow.fate_of(board, each),
        is_next,
        is_hurt=each.wounds > 0,
        abilities=" · ".join(ability_names(each.deck)) if each.side is Side.DEALER else "",
        stats=_stats(board, each),
    )
