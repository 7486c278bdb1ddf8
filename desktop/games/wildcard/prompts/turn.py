"""A creature's turn: cards on to targets, its token along the track, or a Pass."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from desktop.games.wildcard.prompts.open_check import Attempting
from desktop.games.wildcard.table import readouts
from desktop.games.wildcard.table.display_state import DisplayState, Laid
from desktop.games.wildcard.table.draft import Draft
from desktop.games.wildcard.table.keys import challenge_key, zone_key
from desktop.table.choosing import handles_for
from desktop.table.frame import Prompt, Readout
from desktop.table.intents import SUGGEST, Action, Edit, Intent, Refusal
from desktop.table.keys import DISCARDS, TRAY, PieceKey, plate_key, token_key
from desktop.table.presenter import DropResult
from engines.core.cards import Handle
from engines.core.phrases import possessive
from engines.games.wildcard.ai import adept
from engines.games.wildcard.ai.adept_values import AdeptValues
from engines.games.wildcard.content.vocabulary import WOUND, Aim
from engines.games.wildcard.rules.legality import obstacle_to, zones_of
from engines.games.wildcard.rules.moves import (
    Attempt,
    Flee,
    Move,
    Pass,
    Play,
    PlayPart,
    PushThrough,
)
from engines.games.wildcard.rules.names import place_name
from engines.games.wildcard.rules.preview import (
    ActionPreview,
    Direct,
    change_of,
    cost_calculation,
    preview_action,
    zone_after,
)
from engines.games.wildcard.text.wording import fall_warning


class Acting(Attempting):
    def open(self, previous: Draft) -> Draft:
        """A draft outlasts an undo or a ruling, if it still holds."""
        is_held = previous.moment == self.moment and all(h in self.held for h in previous.laid)
        if is_held and previous.move and not obstacle_to(self.view, previous.move):
            return previous
        return super().open(previous)

    # What is shown

    def display_state(self, draft: Draft) -> DisplayState:
        display, move = super().display_state(draft), draft.move
        if isinstance(move, Attempt):
            return display
        if not self.board.in_initiative:
            return replace(display, invitation="Drag a card to a challenge")
        display = replace(display, may_move=True, invitation="Drag a card to its target")
        if not isinstance(move, Direct):
            return display
        foreseen = preview_action(self.view, move)
        cards = zip(draft.laid, self.faces(draft), self._notes(draft), strict=True)
        return replace(
            display,
            tray=[Laid(self.who, *card) for card in cards],
            foreseen=list(foreseen.board.creatures.values()),
            happenings=foreseen.events,
        )

    def readout(self, draft: Draft) -> Readout | None:
        if isinstance(draft.move, Direct) and self.board.in_initiative:
            return self._readout_of(draft.move, preview_action(self.view, draft.move))
        readout = super().readout(draft)
        if readout is None and self.board.in_initiative:
            return readouts.of_initiative(self.board.asked)
        return readout

    def prompt(self, draft: Draft) -> Prompt:
        actor, move = self.board.asked, draft.move
        clear = Action("Clear", partial(Edit, Draft(self.moment, self.who)), "C")
        if isinstance(move, Attempt):
            return self.attempt_prompt(draft, move, clear)
        title = self.title(f"{possessive(actor.name)} turn")
        check = Action(
            "Skill check", partial(self.attempt, None), "K", "A skill check, for your own goal."
        )
        if not self.board.in_initiative:
            wait = self.button("Wait", Pass(), "X")
            text = "Try a challenge, or wait. Once everyone has waited, the scene moves on."
            return Prompt(title, text, replace(wait, key="") if move else SUGGEST, (wait, check))
        passing = self.button("Pass", Pass(), "X", "Spend 1 IP, and do nothing.")
        if not isinstance(move, Direct):
            text = "Drag a card to its target, your token to a zone, or cards to the discards."
            if actor.held_by:
                holder = self.board[actor.held_by].name
                text = f"{actor.name} cannot move or aim at another foe until {holder} is wounded."
            if draft.selected != self.who:
                text = f"These are another’s cards. Click {actor.name} to go back."
            return Prompt(title, text, SUGGEST, (passing, check))
        cost, risk = cost_calculation(actor, move), preview_action(self.view, move).risk
        verb = "Play" if isinstance(move, Play) and move.cards else cost.title.split()[0]
        main = self.button(f"{verb} for {cost.value} IP", move)
        text = fall_warning(actor.name, risk, shows_odds=self.context.shows_odds)
        return Prompt(title, text or self._advice(move), main, (passing, clear))

    def draft_for(self, move: Move) -> Draft | None:
        if isinstance(move, Attempt):
            return self.stated(move)
        faces = move.cards if isinstance(move, Play | Pass) else ()
        laid = handles_for((WOUND,) if isinstance(move, PushThrough) else faces, self.held)
        return Draft(self.moment, self.who, move, laid)

    def _advice(self, move: Direct) -> str:
        if isinstance(move, Play) and self.board.multitasking:
            return "Other actions and one Move may go with it: only the dearest is paid for."
        if isinstance(move, Play) and move.cards:
            return "Cards with the same action may go with it."
        return "There is no coming back." if isinstance(move, Flee) else ""

    def _notes(self, draft: Draft) -> list[str]:
        if not isinstance(draft.move, Play):
            return ["Pass" if isinstance(draft.move, Pass) else "Push through"] * len(draft.laid)
        return [self._aim_of(part) for part in draft.move.parts if part.card]

    def _aim_of(self, part: PlayPart) -> str:
        if part.target:
            return f"on {self.board[part.target].name}"
        return f"to {place_name(self.board.setting, part.zone)}"

    # What gestures mean

    def drop(self, draft: Draft, source: PieceKey, target: PieceKey) -> DropResult | None:
        if source != token_key(self.who):
            return super().drop(draft, source, target)
        if (end := target.number_of("exit")) is not None:
            is_that_end = (self.board.asked.zone == 1) == (end == 0)
            return self._drop_result(Flee(), ()) if is_that_end else None
        if (zone := self._zone_of(target)) is None:
            return None
        drop_result = self._move_token(draft, zone)
        return drop_result and replace(drop_result, is_advertised=not target.combatant)

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        challenge = key.number_of("challenge")
        return super().press(draft, key) if challenge is None else self.attempt(challenge)

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        """For a card, the obvious move and then every other place that it can go."""
        actions = list(super().actions(draft, key))
        if (card := self.card_of(key)) is None or card in draft.laid:
            return actions
        setting = self.board.setting
        places = {plate_key(each.id): f"Play on {each.name}" for each in self.board.standing()}
        places |= {zone_key(n): f"Go to {place_name(setting, n + 1)}" for n in range(setting.zones)}
        places |= {challenge_key(n): each.name for n, each in enumerate(setting.challenges)}
        places[DISCARDS] = "Push through" if self.held[card] == WOUND else "Discard, as a Pass"
        for target, label in places.items():
            drop_result = self.place(draft, card, target)
            if drop_result and drop_result.is_advertised and isinstance(drop_result.intent, Edit):
                actions.append(Action(label, partial(Edit, drop_result.intent.draft)))
        return actions

    def place(self, draft: Draft, card: Handle, target: PieceKey) -> DropResult | None:
        face, move = self.held[card], draft.move
        if (challenge := target.number_of("challenge")) is not None:
            return self.attempt_with(draft, card, challenge)
        if target == TRAY and isinstance(move, Attempt):
            return super().place(draft, card, target)
        if face == WOUND and (who := target.combatant):
            return self._drop_result(Play((PlayPart(WOUND, who),)), (card,))
        if face == WOUND:
            return self._drop_result(PushThrough(), (card,)) if target in (TRAY, DISCARDS) else None
        if target == DISCARDS or (target == TRAY and isinstance(move, Pass)):
            laid = (*(draft.laid if isinstance(move, Pass) else ()), card)
            return self._drop_result(Pass(tuple(self.held[each] for each in laid)), laid)
        parts, laid = (move.parts, draft.laid) if isinstance(move, Play) else ((), ())
        if (part := self._part(face, target, zone_after(self.board.asked, parts))) is None:
            return None
        drop_result = self._drop_result(Play((*parts, part)), (*laid, card))
        is_direct = bool(target.combatant) == bool(part.target) and target != TRAY
        return replace(drop_result, is_advertised=is_direct)

    def without(self, draft: Draft, card: Handle) -> Draft:
        lighter, move = super().without(draft, card), draft.move
        if isinstance(move, Attempt):
            return lighter
        if isinstance(move, Pass) and lighter.laid:
            return replace(lighter, move=Pass(self.faces(lighter)))
        if isinstance(move, Play):
            at = [n for n, part in enumerate(move.parts) if part.card][draft.laid.index(card)]
            rest = Play(move.parts[:at] + move.parts[at + 1 :])
            if obstacle_to(self.view, rest) is None:
                return replace(lighter, move=rest)
        return Draft(self.moment, self.who)

    def _zone_of(self, key: PieceKey) -> int | None:
        if who := key.combatant:
            return self.board[who].zone
        index = key.number_of("zone")
        return None if index is None else index + 1

    def _part(self, face: str, target: PieceKey, start: int) -> PlayPart | None:
        """On the tray a card finds its own target, and in a zone the first that it could have."""
        actor = self.board.asked
        card, zone = actor.deck.printed[face], self._zone_of(target)
        if target == TRAY and (
            best := adept.best_part(AdeptValues(self.view, actor), card, start, {})
        ):
            return best[1]
        if card.aim is Aim.ZONE:
            return PlayPart(face, zone=zone) if zone else None
        if who := target.combatant:
            return PlayPart(face, who)
        side = self.board.foes_of(actor) if card.aim is Aim.FOE else self.board.friends_of(actor)
        there = [each for each in side if target == TRAY or each.zone == zone]
        nearest = min(there, key=lambda each: (each is actor, abs(each.zone - start)), default=None)
        return PlayPart(face, nearest.id) if nearest else None

    def _move_token(self, draft: Draft, zone: int) -> DropResult | None:
        """With multitasking, a Move joins the cards that are laid, in place of any earlier Move."""
        actor, move = self.board.asked, draft.move
        parts, laid = (move.parts, draft.laid) if isinstance(move, Play) else ((), ())
        parts = tuple(part for part in parts if part.card)
        is_joined = zone in zones_of(self.board, actor, None, zone_after(actor, parts))
        if self.board.multitasking and is_joined:
            return self._drop_result(Play((*parts, PlayPart(zone=zone))), laid)
        return None if zone == actor.zone else self._drop_result(Play((PlayPart(zone=zone),)), ())

    def _readout_of(self, move: Direct, foreseen: ActionPreview) -> Readout:
        return readouts.of_action(self.view, move, foreseen, shows_odds=self.context.shows_odds)

    def _drop_result(self, move: Direct, laid: tuple[Handle, ...]) -> DropResult:
        if obstacle := obstacle_to(self.view, move):
            return DropResult(Refusal.of(obstacle))
        foreseen = preview_action(self.view, move)
        readout = self._readout_of(move, foreseen)
        aim = (move.parts[-1].target if isinstance(move, Play) else "") or self.who
        change = change_of(self.view, foreseen.board[aim])
        tag = f"{self.board[aim].name}: {change}" if change else readout.title
        risk = {0.0: "", 1.0: " · then falls"}.get(foreseen.risk, " · may fall")
        draft = Draft(self.moment, self.who, move, laid)
        return DropResult(Edit(draft), tag, f"IP {readout.figure}{risk}", readout)
