"""An attack's way through the defences of each target."""

from engines.games.t13.content.attack_types import DISTRACT, AttackType
from engines.games.t13.content.boons import reduced
from engines.games.t13.content.characters import Mode, edge_of
from engines.games.t13.rules import dealing, events, foe_abilities, injuries, plans
from engines.games.t13.rules.board import ACTIVE, SECOND_ATTACK, Attack, Combatant
from engines.games.t13.rules.defence import Soaking, can_soak, soak_cards, soak_pips
from engines.games.t13.rules.events import Event, Met, Verdict
from engines.games.t13.rules.moves import Play, Question, Soak
from engines.games.t13.rules.state import DISCARDS, State
from engines.games.t13.rules.strikes import Blow, Spread, strike, strike_from_deck, wounding
from engines.games.t13.rules.wounds import without, wounds_from
from engines.party.foes import FoeAbility


def launch(state: State, spread: Spread, play: Play) -> None:
    board, targets = state.board, play.targets
    fighter, terms = board.decider, plans.terms_of(board, spread, play)
    edge = fighter.edge(board.annex_in_use)
    blast = plans.caught_in_blast(board, spread, terms, targets)
    waiting = (*((who, 0) for who in targets), *((who, at + 1) for at, who in enumerate(blast)))
    if fighter.has(FoeAbility.SECOND_ATTACK):
        waiting += ((targets[0], SECOND_ATTACK),)
    board.attack = Attack(fighter.id, spread, terms, edge.pips, edge.penetration, waiting)


def step(state: State, attack: Attack, log: list[Event]) -> Question | None:
    """Take the attack one step on, unless its target must first be asked something."""
    if not attack.target:
        _set_out(state, attack, log)
        return None
    target = state.board[attack.target]
    if not target.is_in:
        attack.target = ""
    elif not wounding(attack.blows) or attack.place == len(target.damage):
        _land(state, attack, target, log)
    elif attack.place != ACTIVE:
        return _meet_layer(state, attack, target, log)
    elif target.grabbed_by:
        let_by(attack, Verdict.GRABBED, log)
    elif target.grt:
        let_by(attack, Verdict.RECOVERING, log)
    elif state.held(target.id) or target.ready_annexes():
        return Question.DEFEND
    else:
        let_by(attack, Verdict.UNDEFENDED, log)
    return None


def _set_out(state: State, attack: Attack, log: list[Event]) -> None:
    (who, reach), attack.waiting = attack.waiting[0], attack.waiting[1:]
    target, spread = state.board[who], attack.spread
    if not target.is_in:
        return
    if reach == SECOND_ATTACK:
        _attack_again(state, attack, target, log)
        return
    terms = plans.against(attack.terms, target)
    made = strike(spread, terms)
    blows = made.blows
    if reach:
        pairs = zip(strike(spread, attack.terms).blows, blows, strict=True)
        blows = tuple(
            blow for own, blow in pairs if own.type is AttackType.EXPLODE and own.level + 1 >= reach
        )
        made = made._replace(extra_cards=0)
    target.wounds = without(target.wounds, DISTRACT, len(blows))
    blows += _from_the_deck(state, attack, target, made.extra_cards)
    attack.has_cost_grt = False
    struck = events.Struck(
        attack.who, who, blows, terms, made, bool(reach), attack.pips, attack.penetration
    )
    _begin(attack, struck, ACTIVE, log)


def _attack_again(state: State, attack: Attack, target: Combatant, log: list[Event]) -> None:
    attack.has_cost_grt = False
    blows = _from_the_deck(state, attack, target, 1)
    struck = events.Struck(
        attack.who, target.id, blows, attack.terms, None, False, attack.pips, attack.penetration,
        is_second=True,
    )  # fmt: skip
    _begin(attack, struck, ACTIVE, log)


def _from_the_deck(state: State, attack: Attack, target: Combatant, count: int) -> tuple[Blow, ...]:
    """Each card spends a Distract on either side, if one is left, and may so earn another."""
    attacker, blows = state.board[attack.who], list[Blow]()
    while count and (faces := dealing.turn_up(state, count)):
        count = 0
        for face in faces:
            made = strike_from_deck(face, attack.terms.stakes, attacker.distracts, target.distracts)
            blows += made.blows
            count += made.extra_cards
            for each in (attacker, target):
                each.wounds = without(each.wounds, DISTRACT)
    return tuple(blows)


def _begin(attack: Attack, struck: events.Struck, place: int, log: list[Event]) -> None:
    attack.target, attack.blows, attack.place = struck.target, struck.blows, place
    attack.trail, attack.allowance = (struck,), 0
    log.append(struck)


def _go_on(attack: Attack, met: Met, log: list[Event]) -> None:
    attack.blows, attack.allowance, attack.dice = met.blows, 0, ()
    attack.trail += (met,)
    attack.place += 1
    log.append(met)


def let_by(attack: Attack, verdict: Verdict, log: list[Event]) -> None:
    layer = None if attack.place == ACTIVE else attack.place
    _go_on(attack, Met(attack.target, layer, verdict, wounding(attack.blows)), log)


def defend(state: State, spread: Spread, log: list[Event]) -> None:
    board, attack = state.board, state.board.incoming
    parry = plans.parried(board, spread.cards, board.annex_in_use)
    faces, totals = tuple(card.face for card in spread.cards), (parry.defence, parry.attack)
    met = Met(attack.target, None, Verdict.PARRIED, parry.blows, faces, (), totals, parry.cancelled)
    _go_on(attack, met, log)


def _meet_layer(
    state: State, attack: Attack, target: Combatant, log: list[Event]
) -> Question | None:
    layer = plans.layer_met(state.board)
    if target.is_broken(attack.place):
        let_by(attack, Verdict.BROKEN, log)
    elif not any(can_soak(b, layer.dice.max_soak, attack.penetration) for b in attack.blows):
        let_by(attack, Verdict.TOO_STRONG, log)
    elif layer.mode is Mode.PIPS:
        if not layer.descendant and state.board.setting.options.may_decline_soak:
            return Question.ROLL_SOAK
        roll_soak(state, log)
    elif not attack.allowance:
        edge, attack.dice = edge_of(layer.modifiers), dealing.roll(state, target.id, layer.dice)
        cards = reduced(sum(attack.dice))
        attack.allowance = max(1, cards + edge.plays)
        count = max(0, cards + edge.draws)
        dealing.draw(state, events.Drew(target.id, count, attack.dice, layer=attack.place), log)
    elif state.held(target.id):
        return Question.SOAK
    else:
        let_by(attack, Verdict.DECLINED, log)
    return None


def roll_soak(state: State, log: list[Event]) -> None:
    attack, layer = state.board.incoming, plans.layer_met(state.board)
    attack.dice = dealing.roll(state, attack.target, layer.dice)
    soaking = soak_pips(attack.blows, sum(attack.dice), layer.dice.max_soak, attack.penetration)
    _absorb(state, Verdict.ROLLED, soaking, (), log)


def play_soak(state: State, move: Soak, log: list[Event]) -> None:
    attack, fighter = state.board.incoming, state.board.decider
    faces = tuple(face for face, _ in move.pairs)
    dealing.put_down(state, fighter.id, faces, DISCARDS)
    met = {index: face for face, index in move.pairs}
    soaking = soak_cards(attack.blows, met, attack.terms.stakes)
    _absorb(state, Verdict.SWAPPED if faces else Verdict.DECLINED, soaking, faces, log)
    fighter.keep = fighter.limit


def _absorb(
    state: State, verdict: Verdict, soaking: Soaking, faces: tuple[str, ...], log: list[Event]
) -> None:
    board, attack = state.board, state.board.incoming
    target, at = board[attack.target], attack.place
    damage, grt = None, 0
    if plans.layer_met(board).descendant:
        if soaking.worst > target.damage[at]:
            damage = int(soaking.worst)
            target.damage = (*target.damage[:at], damage, *target.damage[at + 1 :])
    elif soaking.soaked:
        grt = plans.grt_for(board, soaking.soaked)
        target.grt += grt
        attack.has_cost_grt = True
    met = Met(
        target.id, at, verdict, soaking.blows, faces, attack.dice,
        stopped=soaking.soaked, damage=damage, grt=grt,
    )  # fmt: skip
    _go_on(attack, met, log)


def _land(state: State, attack: Attack, target: Combatant, log: list[Event]) -> None:
    blows = wounding(attack.blows)
    attack.trail += (injuries.inflict(state, target, wounds_from(blows, target.tags), log, blows),)
    attack.target, attack.blows = "", ()
    if blows and target.is_in and (attacker := state.board[attack.who]).abilities:
        foe_abilities.after_wounding(state.board, attacker, target, log)
    if target.is_in and not attack.has_kicked and any(b.type is AttackType.KICK for b in blows):
        attack.has_kicked = True
        extra = _from_the_deck(state, attack, target, 1)
        # The one active defence is spent, so this card begins at the first layer.
        _begin(attack, events.Struck(attack.who, target.id, extra, attack.terms, None), 0, log)
