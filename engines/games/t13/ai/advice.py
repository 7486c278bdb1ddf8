"""A move in a player's words, with the reason for it, as a hint or a review gives it."""

from engines.core.evaluator import Advice
from engines.core.phrases import counted, listed
from engines.games.t13.rules import legality, plans
from engines.games.t13.rules.moves import (
    Discard,
    Lock,
    Move,
    Plain,
    Play,
    Purpose,
    Question,
    Soak,
    Use,
    Worsen,
)
from engines.games.t13.rules.names import card_names, level_name, recovery_cost, wound_name
from engines.games.t13.rules.preview import calculate, threatened
from engines.games.t13.rules.state import View

_TITLES = {
    Purpose.ATTACK: "Attack {who} with {cards}",
    Purpose.PREPARE: "Prepare {cards}",
    Purpose.HEAL: "Heal {who} with {cards}",
    Purpose.STUNT: "Try the Stage with {cards}",
    Purpose.FREE: "Free {who} with {cards}",
    Purpose.DEFEND: "Defend with {cards}",
}
_PLAIN = {
    Plain.DRAW: Advice("Draw a card", "It uses this turn only, and you can still defend."),
    Plain.PASS: Advice("Pass", "Your cards keep, and your Annexes rest."),
    Plain.CONCEDE: Advice("Concede", "You leave the Ordeal with no further wounds."),
    Plain.WAIT: Advice("Let time pass", "Each Handicap from a wound grows by 1."),
}


def advice_on(view: View, move: Move) -> Advice:
    me = view.board.decider
    match move:
        case Plain():
            return _plain(view, move)
        case Use():
            return _use(view, move)
        case Play():
            return _play(view, move)
        case Soak(pairs) if pairs:
            return Advice(f"Soak with {card_names(f for f, _ in pairs)}", _result(view, move))
        case Soak():
            return _unopposed(view, "Let it through", "your cards and your armour")
        case Discard(faces):
            return Advice(f"Discard {card_names(faces)}", "You keep the rest of your pool.")
        case Worsen(at):
            wound = me.wounds[at]
            title = f"Aggravate {wound_name(wound)} to {level_name(wound.level + 1)}"
            return Advice(title, "It pays for the Flesh wound without a card.")
        case Lock(annex):
            rest = f"is ready in {me.rts[annex]}" if me.rts[annex] else "is ready"
            reason = f"It plays {counted(me.plays(annex), 'card')}, and {rest}."
            return Advice(f"Give up {me.sheet.annexes[annex].name}", reason)
    return Advice("A ruling", "")


def _plain(view: View, move: Plain) -> Advice:
    board = view.board
    assert board.decision
    if move is Plain.ROLL:
        layer = plans.layer_met(board)
        cost = "a turn" if plans.grt_for(board, 1) else "no further turn"
        reason = f"Half of {layer.dice} comes off the Pips, and it costs {cost}."
        return Advice(f"Soak with {layer.name}", reason)
    if board.decision.question == Question.DEFEND:
        return _unopposed(view, "Do not defend", "your cards")
    if board.decision.question == Question.ROLL_SOAK:
        return _unopposed(view, "Let it through", "your next turn")
    if board.decision.question == Question.REST and move is Plain.PASS:
        title = "Next character" if len(board.order) > 1 else "End the interlude"
        return Advice(title, f"{board.decider.name} has nothing more to do before the next Ordeal.")
    return _PLAIN[move]


def _unopposed(view: View, title: str, kept: str) -> Advice:
    coming = threatened(view.board, view.board.incoming.blows)
    return Advice(title, f"You keep {kept}, with {coming} still coming.")


def _use(view: View, move: Use) -> Advice:
    board, me = view.board, view.board.decider
    name, is_defence = me.sheet.annexes[move.annex].name, legality.is_defending(board)
    if board.decision and board.decision.question == Question.REST:
        return Advice(f"Roll {name}", "A roll uses up a Flesh wound or a Distract.")
    title = f"{'Defend with' if is_defence else 'Use'} {name}"
    if board.levels(me, move.annex) and not is_defence:
        title += f", Levels on {'cards' if move.for_cards else 'wounds'}"
    draws, (rt, grt) = (
        board.draws(me, move.annex, move.for_cards or is_defence),
        plans.recovery(me, move.annex),
    )
    price = recovery_cost(name, rt, grt)
    return Advice(title, f"Draw {draws} and play up to {me.plays(move.annex)}. {price}")


def _play(view: View, play: Play) -> Advice:
    who = listed([view.board[each].name for each in play.targets] or [""])
    title = _TITLES[play.purpose].format(who=who, cards=card_names(play.faces))
    title += f", as {listed([each.title() for each in play.types])}" if play.types else ""
    savings = ("resting Phase", play.rt), ("lost turn", play.grt)
    if bought := [counted(n, name) for name, n in savings if n]:
        title += f", buying off {listed(bought)}"
    if play.purpose is Purpose.PREPARE:
        return Advice(title, f"{calculate(view, play).formula}.")
    paid = card_names(card.face for card in plans.spread(view, play).paid)
    return Advice(title, _result(view, play) + (f" The cost takes {paid}." if paid else ""))


def _result(view: View, move: Play | Soak) -> str:
    found = calculate(view, move)
    return f"{found.title} ({found.formula})." if found.formula else f"{found.title}."
