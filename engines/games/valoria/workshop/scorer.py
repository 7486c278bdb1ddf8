"""Keeping score: one entry is a check, or a whole turn."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from engines.core.cards import Cards
from engines.core.chance import Chance
from engines.core.errors import FacedownError
from engines.core.pack import PACK, parse_card
from engines.core.phrases import capitalised, counted, possessive
from engines.games.valoria.ai.adept import adept
from engines.games.valoria.content.abilities import Ability
from engines.games.valoria.content.characters import Foe
from engines.games.valoria.content.checks import LEAST_SUCCESS, difficulty_name, successes
from engines.games.valoria.content.encounter import GM
from engines.games.valoria.content.gear import CONSUMABLES, UNARMED
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.content.spells import Aim, effect_of
from engines.games.valoria.content.vocabulary import Side
from engines.games.valoria.rules import dice_pools, moves, rolling
from engines.games.valoria.rules.ability_offers import declarable, offer
from engines.games.valoria.rules.board import Board, Combatant, Purpose, Question, Task
from engines.games.valoria.rules.damage import protection, weapon_damage
from engines.games.valoria.rules.events import Event, Ordered, Threw, Told
from engines.games.valoria.rules.legality import item_of, may_attempt, obstacle_to
from engines.games.valoria.rules.moves import Move, Plain
from engines.games.valoria.rules.start import set_up
from engines.games.valoria.rules.state import State, deck_of, discards_of, hand_of
from engines.games.valoria.text.narration import tally
from engines.party.foes import ability_names
from engines.scoring.dice import UNKNOWN, Faces, ShortAnswer
from engines.scoring.form import ScoreForm
from engines.scoring.scorer import Scorer
from engines.scoring.sheet import Roster, RosterLine

_STAY, _IN_RANGE = 0, -1
"""Beside the spaces that one may move to. A real table's map need not be a line."""


class _Proposal(NamedTuple):
    """The adept's turn for a foe. It moves before an aimed action, and after any other."""

    action: Move
    to: int


class ValoriaScorer(Scorer[State, Event]):
    visible_trackers = ("space",)
    foes_switch = "Facedown rolls for the foes, and proposes their turns"

    set_up = staticmethod(set_up)

    def open(self, ask: ScoreForm[Event], state: State) -> None:
        ask.section("Initiative")
        super().open(ask, state)

    def take(self, ask: ScoreForm[Event], state: State) -> None:
        if state.board.tasks:
            self._check(ask, state)
        else:
            self._turn(ask, state)

    def describe_roll(self, state: State, who: str) -> str:
        board = state.board
        if who == GM:
            return "The oracle"
        if (roll := board.pending) is None:
            return board[who].name if not board.results else f"{board[who].name}, for initiative"
        if who != roll.who:
            what = "defence"
        else:
            what = "attack" if roll.purpose is Purpose.ATTACK else roll.skill.title()
        is_again = roll and (roll.dice if who == roll.who else roll.defence)
        return f"{possessive(board[who].name)} {what}" + (", again" if is_again else "")

    def is_chance(self, event: Event) -> bool:
        return isinstance(event, Threw | Ordered)

    def read_roll(self, who: str, dice: Faces) -> str:
        return super().read_roll(who, dice) if who == GM else capitalised(tally(dice))

    def short_answer(self, count: int, sides: int, who: str) -> ShortAnswer:
        def stand_ins(number: int) -> Faces:
            return (LEAST_SUCCESS,) * number + (UNKNOWN,) * (count - number)

        if who == GM:
            return ShortAnswer.total(count, sides)
        return ShortAnswer("successes", range(count + 1), stand_ins)

    def complete_roll(self, ask: ScoreForm[Event], state: State, who: str, dice: Faces) -> Faces:
        """Only a check can fail critically, and only with no success."""
        roll = state.board.pending
        is_check = who != GM and roll is not None and roll.purpose is not Purpose.ATTACK
        if is_check and not successes(dice) and ask.confirm("Any 1s?"):
            return (1, *dice[1:])
        return dice

    def as_told(self, ask: ScoreForm[Event], event: Event) -> Event:
        if isinstance(event, Threw) and event.who in ask.without_faces:
            return replace(event, has_faces=False)
        return event

    def is_foe(self, state: State, who: str) -> bool:
        return who != GM and state.board[who].side is Side.FOES

    def roster(self, state: State) -> Roster:
        board = state.board
        status = board.setting.kind.title()
        if board.is_fight and board.round:
            status += f" · Round {board.round}"
        remarks = [f"To try: {_check_name(task)}" for task in board.tasks]
        if results := board.results:
            remarks.insert(0, f"Checks passed: {sum(results)} of {len(results)}")
        order = board.order or tuple(board.fighters)
        return Roster(status, tuple(_standing(board, board[who]) for who in order), tuple(remarks))

    def _check(self, ask: ScoreForm[Event], state: State) -> None:
        board, task = state.board, state.board.tasks[0]
        ask.section(_check_name(task))
        ask.tell([Told(task.check.text)] if task.check.text else [])
        options: dict[Move, str] = {}
        for each in may_attempt(board):
            pool = rolling.roll_request(board, attempt := moves.Attempt(each.id)).terms
            options[attempt] = f"{each.name} · {counted(dice_pools.total(pool), 'die', 'dice')}"
        self._roll(ask, state, ask.one("Tried by", options | {Plain.PASS: "Nobody"}))

    def _turn(self, ask: ScoreForm[Event], state: State) -> None:
        board, actor, when = state.board, state.board.actor, (state.board.round, state.board.turn)

        def is_unfinished() -> bool:
            return not board.outcome and (board.round, board.turn) == when

        ask.section(f"{possessive(actor.name)} {'second attack' if board.has_attacked else 'turn'}")
        actions = _actions(board, actor)
        strikes = (each for each in actions if _could_strike(state, each))
        reloads = (each for each in actions if isinstance(each, moves.Reload))
        usual = next(chain(strikes, reloads), Plain.END)
        plan = _proposal(state) if ask.plays_foes and actor.side is Side.FOES else None
        chosen = ask.one("Action", actions, _unaimed(plan.action) if plan else usual)
        if plan and chosen != _unaimed(plan.action):
            plan = None
        action = _aimed(ask, state, chosen, getattr(plan.action, "target", "") if plan else "")
        if isinstance(action, moves.Aimed):
            plan = plan if plan and action.target == getattr(plan.action, "target", "") else None
            if board.is_fight:
                self._approach(ask, state, action, plan)
        if action is not Plain.END:
            self._roll(ask, state, action, getattr(plan.action, "using", ()) if plan else ())
        if is_unfinished() and isinstance(action, moves.Attack) and not board.has_acted:
            return  # Its second attack is the next entry.
        if is_unfinished() and board.is_fight and not board.has_moved:
            title, steps = "Move" if action is Plain.END else "Then move", _steps(board, actor)
            to = _STAY
            if plan:
                to = plan.to if action is Plain.END else _proposal(state).to
            elif usual is action is Plain.END and actor.side is Side.FOES:
                to = _closing_in(board, steps)
            if to := ask.one(title, steps, to):
                self.play(ask, state, moves.Walk(to))
        # In camp a hero may go on nursing.
        if is_unfinished() and (board.is_fight or action is Plain.END):
            self.play(ask, state, Plain.END)

    def _approach(
        self, ask: ScoreForm[Event], state: State, action: moves.Aimed, plan: _Proposal | None
    ) -> None:
        """The usual move is the shortest that brings the target into range."""
        board, actor = state.board, state.board.actor
        steps, nearest = _steps(board, actor), _nearest_in_range(state, action)
        if nearest != actor.space:
            steps[_IN_RANGE] = "In range already, on our map"
        to = ask.one("Move first", steps, plan.to if plan else nearest)
        if to == _IN_RANGE:
            actor.space = nearest
        elif to:
            self.play(ask, state, moves.Walk(to))

    def _roll(
        self, ask: ScoreForm[Event], state: State, move: Move, using: Sequence[str] = ()
    ) -> None:
        """A move, with the abilities that are declared for it and those offered as it goes."""
        board = state.board
        if isinstance(move, rolling.Rolling):
            roll = rolling.roll_request(board, move)
            card = move.card if isinstance(move, moves.Cast) else ""
            able = declarable(roll.who, roll.purpose, roll.skill, card)
            move = replace(move, using=ask.several("Using", _named(able), using))
        self.play(ask, state, move)
        while board.pending and (found := offer(board, board.pending)):
            is_proposed = ask.plays_foes and found[0].side is Side.FOES
            usual = getattr(_proposal(state).action, "ability", "") if is_proposed else ""
            key = ask.one(f"{found[0].name} uses", {"": "Nothing"} | _named(found[1]), usual)
            self.play(ask, state, moves.Invoke(key) if key else Plain.PASS)


def _proposal(state: State) -> _Proposal:
    """It is made with no cards at all, since a caster's real hand is unknown."""
    trial = State(state.board.copy(), Cards(), Chance(0))
    if not isinstance(move := adept(trial, trial.chance), moves.Walk):
        return _Proposal(move, _STAY)
    trial.board.actor.space, trial.board.has_moved = move.to, True
    return _Proposal(adept(trial, trial.chance), move.to)


def _unaimed(action: Move) -> Move:
    """As `_actions` lists it."""
    if isinstance(action, moves.Attack | moves.Tend):
        return replace(action, target="", using=())
    return replace(action, target="") if isinstance(action, moves.Aimed) else action


def _actions(board: Board, actor: Combatant) -> dict[Move, str]:
    """Each has yet to be given its target."""
    found: dict[Move, str] = {}
    if board.is_fight:
        for weapon in (*actor.sheet.weapons, UNARMED):
            if actor.is_ready(weapon):
                found[moves.Attack("", key_of(weapon.name))] = f"Attack: {weapon.name}"
            elif weapon.reloads:
                found[moves.Reload(key_of(weapon.name))] = f"Reload: {weapon.name}"
        found |= {Plain.DEFEND: "Defend", moves.Assist(""): "Assist"}
    if actor.sheet.is_caster:
        found[moves.Cast("", "")] = "Cast"
    for item in CONSUMABLES:
        if actor.stock(item.name):
            found[moves.UseItem(key_of(item.name), "")] = item.name
    found[moves.Tend("")] = "Tend"
    if not board.is_fight:
        return {Plain.END: "Turn in"} | found
    rest: dict[Move, str] = {
        Plain.END: "No action",
        Plain.FLEE: "All flee",
        Plain.YIELD: "All yield",
    }
    return rest if board.has_acted else found | rest


def _aimed(ask: ScoreForm[Event], state: State, action: Move, proposed: str) -> Move:
    board, actor = state.board, state.board.actor
    if not isinstance(action, moves.Aimed):
        return action
    aim, spell = Aim.FOE if isinstance(action, moves.Attack) else Aim.ALLY, None
    if isinstance(action, moves.UseItem) and (item := item_of(action.item)) and item.fire:
        aim = Aim.FOE
    elif isinstance(action, moves.Cast):
        action = replace(action, card=_ask_card(ask, state))
        spell = board.setting.spells.castings[action.card].spell
        aim = spell.target
    sides = {Aim.FOE: [actor.side.other], Aim.ALLY: [actor.side], Aim.ANYONE: [*Side]}[aim]
    able = [f for side in sides for f in board.on_side(side) if f.is_up or not board.is_fight]
    nearest = min(able or [actor], key=lambda f: (f is actor, actor.distance_to(f)))
    names = {each.id: each.name for each in able or [actor]}
    target = ask.one("Target", names, proposed or nearest.id)
    if isinstance(action, moves.Cast) and spell and spell.move and board.is_fight:
        action = replace(action, to=ask.one("Moved", _spaces(board, board[target], spell.move)))
    return replace(action, target=target)


def _ask_card(ask: ScoreForm[Event], state: State) -> str:
    """The card is put in the caster's hand, in place of a stand-in."""

    def read(text: str) -> str:
        if (face := parse_card(text).face) not in PACK:
            raise FacedownError("A caster’s deck has no Jokers.")
        return face

    def note(face: str) -> str:
        spell = castings[face].spell
        return f"{spell.name}: {effect_of(spell)}. Needs {castings[face].difficulty}"

    cards, who, castings = state.cards, state.board.actor.id, state.board.setting.spells.castings
    face = ask.typed("Card", "QH, 10D or AS", read, note) or ""
    ask.wait()
    for zone in (deck_of(who), discards_of(who)):
        if found := [card for card in cards[zone] if cards.faces[card] == face]:
            cards.bury(cards[hand_of(who)][:1], hand_of(who), deck_of(who))
            cards.conceal(found, zone, hand_of(who))
    return face


def _could_strike(state: State, action: Move) -> bool:
    """Whether it is an attack that can reach the nearest foe in this turn."""
    board, actor = state.board, state.board.actor
    if not isinstance(action, moves.Attack):
        return False
    attack = replace(action, target=min(board.standing(actor.side.other), key=actor.distance_to).id)
    return not obstacle_to(state, attack) or _nearest_in_range(state, attack) in _steps(
        board, actor
    )


def _nearest_in_range(state: State, action: Move) -> int:
    """Where the actor stands, if no space would do."""
    start, trial = state.board.actor.space, state.copy()
    for space in sorted(range(1, state.board.setting.length + 1), key=lambda to: abs(to - start)):
        trial.board.actor.space = space
        if not obstacle_to(trial, action):
            return space
    return start


def _steps(board: Board, actor: Combatant) -> dict[int, str]:
    spaces = {} if board.has_moved else _spaces(board, actor, dice_pools.speed(board, actor))
    return {_STAY: f"Stay · at {actor.space}"} | spaces


def _closing_in(board: Board, steps: Iterable[int]) -> int:
    """The step that brings a foe nearest to a hero, so that its turn is not wasted."""
    heroes = [each.space for each in board.standing(Side.PARTY)]
    return min(steps, key=lambda to: min(abs((to or board.actor.space) - at) for at in heroes))


def _spaces(board: Board, who: Combatant, most: int) -> dict[int, str]:
    spaces = range(1, board.setting.length + 1)
    return {to: f"To space {to}" for to in spaces if 0 < abs(to - who.space) <= most}


def _named(abilities: Sequence[Ability]) -> dict[str, str]:
    return {key_of(each.name): each.name for each in abilities}


def _check_name(task: Task) -> str:
    return f"{task.check.skill.title()} ({difficulty_name(task.check.difficulty)})"


def _stats(board: Board, each: Combatant) -> str:
    sheet, tags = each.sheet, board.setting.tags
    defence = f"Defence {dice_pools.total(dice_pools.defence_pool(board, each))}d"
    if bonus := dice_pools.defence_bonus(board, each):
        defence += f" + {bonus}"
    parts = [defence, f"Protection {protection(sheet)}"]
    for weapon in dict.fromkeys(sheet.weapons or (UNARMED,)):
        dice = dice_pools.total(dice_pools.arms_pool(sheet, dice_pools.skill_used(weapon, 0), tags))
        reach = f", range {weapon.range}" if weapon.range else ""
        parts.append(f"{weapon.name} {dice}d, damage {weapon_damage(sheet, weapon)}{reach}")
    if isinstance(sheet, Foe):
        parts += [ability.name for ability in sheet.abilities]
    return " · ".join(parts)


def _standing(board: Board, each: Combatant) -> RosterLine:
    flags = {"Defending": each.is_defending, "Assisted": each.is_assisted}
    flags |= {"Stunned": each.is_stunned, f"Ward {each.ward}": bool(each.ward)}
    flags |= {f"Next roll {each.boon:+}": bool(each.boon)}
    flags |= {"Grabbed": bool(each.grabbed_by), f"Poison {each.poison}": bool(each.poison)}
    sheet, decision = each.sheet, board.decision
    names = ability_names(sheet) if isinstance(sheet, Foe) else []
    is_turn = decision is not None and decision.question == Question.TURN
    return RosterLine(
        each.id,
        each.name,
        sheet.glyph,
        each.side,
        f"Body {sheet.body} · Mind {sheet.mind} · Spirit {sheet.spirit}",
        ("wounds", "space"),
        (each.left, each.limit),
        " · ".join(name for name, is_on in flags.items() if is_on),
        "" if each.is_up else "fled" if each.has_fled else "down",
        is_turn and each is board.actor,
        is_hurt=each.wounds > 0,
        abilities=f"Ours: {', '.join(names)}" if names else "",
        stats=_stats(board, each),
    )
