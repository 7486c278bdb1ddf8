"""Playing cards and using abilities: after a roll, after combat, and as the base of Enforcement."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

from desktop.games.locus.prompts.paying import commit_keeping_hand, price_of
from desktop.games.locus.prompts.proposals import attack_preview_after
from desktop.games.locus.prompts.waiting import Waiting
from desktop.games.locus.table.display_state import DisplayState
from desktop.games.locus.table.draft import Draft
from desktop.games.locus.table.keys import ARENA, ability_in, mat_key
from desktop.games.locus.table.readouts import state_of_round
from desktop.table.choosing import toggled
from desktop.table.frame import Interaction, Prompt, Readout
from desktop.table.intents import SUGGEST, Action, AskForHand, Edit, Intent, Refusal
from desktop.table.keys import DISCARDS, HAND, PieceKey
from desktop.table.presenter import DropResult, PresenterContext
from engines.core.cards import Handle
from engines.core.errors import IllegalMove
from engines.core.phrases import counted
from engines.games.locus.ai import adept_combat
from engines.games.locus.ai.legal_actions import completed, open_plans
from engines.games.locus.content.cards import SPENT_KINDS, Kind
from engines.games.locus.content.vocabulary import Trigger
from engines.games.locus.rules import stats
from engines.games.locus.rules.actions import Demand, demand_of, plan_of
from engines.games.locus.rules.board import Combat, Permanent
from engines.games.locus.rules.legality import no_discarding
from engines.games.locus.rules.moves import PASS, Add, CardAction, End, Held, Play, Terms, Use
from engines.games.locus.rules.state import View, hand_of, held_by
from engines.games.locus.text.wording import ability_text


class Playing(Waiting):
    def __init__(self, context: PresenterContext[View]) -> None:
        super().__init__(context)
        self._foreseen: dict[tuple[Draft, CardAction], Readout | None] = {}

    @cached_property
    def hand(self) -> dict[Handle, Held]:
        """The cards that may be touched: none while peeking, or in another player's turn."""
        is_own = self.context.is_private and self.player.index == self.board.active
        return {each.handle: each for each in held_by(self.view, self.player.index) if is_own}

    def display_state(self, draft: Draft) -> DisplayState:
        display, playable = super().display_state(draft), set()
        for plan, demand in open_plans(self.view):
            if isinstance(plan.action, Use):
                interaction = Interaction.AIM if demand.targets else Interaction.CLICK
                display.abilities[plan.action.source, plan.action.ability] = interaction
            else:
                playable.add(plan.card.face)
        for handle, held in self.hand.items():
            display.interactions[handle] = Interaction.DRAG
            if held.face not in playable:
                display.dim.add(handle)
        return display

    def drop(self, draft: Draft, source: PieceKey, target: PieceKey) -> DropResult | None:
        if (action := self._action(source)) is None:
            return None
        if isinstance(action, Play) and target in (DISCARDS, HAND):
            is_marked = action.card.handle in [each.handle for each in draft.discards]
            if is_marked == (target == DISCARDS):
                return None
            if not self.board.may_discard:
                return DropResult(Refusal.of(no_discarding()), is_advertised=False)
            words = "Keep it" if is_marked else "Discard when the turn ends"
            return DropResult(self._marking(draft, action.card), words)
        return None if target in (DISCARDS, HAND) else self._attempt(draft, action, target)

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        if ability_in(key) and (action := self._action(key)):
            return self._attempt(draft, action, ARENA).intent
        return super().press(draft, key)

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        def doing(label: str, action: CardAction) -> Action:
            return Action(label, lambda: self._attempt(draft, action, ARENA).intent)

        if isinstance(action := self._action(key), Play):
            is_marked = action.card.handle in [each.handle for each in draft.discards]
            mark = partial(self._marking, draft, action.card)
            discarding = Action("Discard when the turn ends", mark, is_on=is_marked)
            choosing = Action("Choose how to play it…", partial(self._considering, draft, action))
            plays = [doing("Play", action), choosing]
            return [*plays, discarding] if self.board.may_discard else plays
        if (own := self.permanent(key)) is None or own.owner != self.player.index:
            return ()
        card = self.board.card(own)
        return [
            doing(ability_text(card, ability), Use(own.handle, index))
            for index, ability in card.triggered_by(Trigger.ACTIVATE)
        ]

    def ending_turn(self, draft: Draft) -> Action:
        return self.button("End turn", End(draft.discards), "X")

    def hand_button(self) -> tuple[Action, ...]:
        """Only at a decision that a format-1 save stored as needing no hand."""
        is_own = self.player.index == self.board.active
        if self.context.is_private or not (
            is_own and self.view.pile(hand_of(self.player.index)).size
        ):
            return ()
        tip = "Bring down the curtain, and play from your hand."
        return (Action("My hand", partial(AskForHand, self.player.seat), "M", tip),)

    def _action(self, key: PieceKey) -> CardAction | None:
        if ability := ability_in(key):
            return Use(*ability)
        handle = key.card
        return Play(self.hand[handle]) if handle is not None and handle in self.hand else None

    def _marking(self, draft: Draft, card: Held) -> Intent:
        handles = toggled(tuple(each.handle for each in draft.discards), card.handle)
        return Edit(replace(draft, discards=tuple(self.hand[each] for each in handles)))

    def _considering(self, draft: Draft, action: CardAction) -> Intent:
        try:
            plan = plan_of(self.view, completed(self.view, action, demand_of(self.board, action)))
        except IllegalMove as error:
            return Refusal.of(error)
        return Edit(replace(draft, pending=plan.action))

    def _attempt(self, draft: Draft, action: CardAction, place: PieceKey) -> DropResult:
        """A play with nothing left to choose is made at once, wherever it is dropped."""
        try:
            demand = demand_of(self.board, action)
            aim = self.permanent(place) if demand.targets else None
            aimed = replace(action, terms=Terms(aim.handle if aim else None))
            plan = plan_of(self.view, completed(self.view, aimed, demand))
        except IllegalMove as error:
            return DropResult(Refusal.of(error), is_advertised=False)
        cost, terms = plan.cost, plan.action.terms
        is_open = (
            plan.is_unpaid
            or (aim is None and len(demand.targets) > 1)
            or cost.discard
            or cost.sacrifice
            or 0 < len(terms.retire) < len(demand.payers)
            or (
                plan.card.kind is Kind.LOCATION
                and len(terms.retire) < cost.fixity
                and self.player.allies
            )
        )
        intent = (
            Edit(replace(draft, pending=plan.action))
            if is_open
            else commit_keeping_hand(self.context, plan.action)
        )
        verb = (
            "Use"
            if isinstance(action, Use)
            else "Equip"
            if plan.card.kind is Kind.EQUIPMENT
            else "Play"
        )
        is_aimed = plan.target and (aim or len(demand.targets) == 1)
        words = f"{verb} on {self.name_of(plan.target)}" if plan.target and is_aimed else verb
        return DropResult(
            intent,
            words.replace("Equip on", "Equip"),
            price_of(self.board, plan),
            self._preview_after(draft, plan.action),
            is_advertised=not plan.is_unpaid
            and (aim is not None or place == self._usual_place(demand)),
        )

    def _preview_after(self, draft: Draft, action: CardAction) -> Readout | None:
        """Kept, since lifting a card asks about every place on the table at once."""
        if (draft, action) not in self._foreseen:
            self._foreseen[draft, action] = attack_preview_after(self.context, draft, action)
        return self._foreseen[draft, action]

    def _usual_place(self, demand: Demand) -> PieceKey | None:
        if demand.targets:
            return None
        return ARENA if demand.card.kind in SPENT_KINDS else mat_key(self.player.index)


class Consolidating(Playing):
    def prompt(self, draft: Draft) -> Prompt:
        if self.board.interrupted is not None:
            text = "You drew in another player’s turn. Play any Twist now, or it is discarded."
            return Prompt(self.title("a Twist of Fate?"), text, self.button("Go on", End()))
        text = "Allies, equipment and Twists can still be played."
        if self.board.may_discard:
            text += " Discard to draw more next turn."
        if draft.discards:
            text = f"You will discard {counted(len(draft.discards), 'card')}."
        ending, title = self.ending_turn(draft), self.title("finish your turn")
        is_decided = draft.laid_out or draft.discards or not self.hand
        if is_decided:
            return Prompt(title, text, ending, self.hand_button())
        return Prompt(title, text, SUGGEST, (ending, *self.hand_button()))


class Adding(Playing):
    """The pause after a roll, which is also when a Twist can be played."""

    @property
    def combat(self) -> Combat:
        if self.board.combat is None:
            raise RuntimeError("Nobody is asked to add outside a combat.")
        return self.board.combat

    @cached_property
    def able(self) -> list[Permanent]:
        return stats.able_to_add(self.board, self.combat, self.combat.to_add)

    def display_state(self, draft: Draft) -> DisplayState:
        display = super().display_state(draft)
        for ally in self.able:
            display.let_click(ally.handle, Interaction.DRAG)
        return display

    def prompt(self, draft: Draft) -> Prompt:
        if not self.able:
            is_hit = stats.score(self.board, self.combat, 0).is_critical
            return Prompt(
                self.title("a critical hit!" if is_hit else "the dice are down"),
                main=self.button("Go on", PASS),
                extras=self.hand_button(),
            )
        text = "Click an ally to add it to this roll. Each adds once in a combat."
        adds = [each for each in adept_combat.additions(self.board, self.combat) if each != PASS]
        adding = self._adding(adds[0] if adds else Add(self.able[0].handle), "A")
        main = self._adding(draft.laid_out) if isinstance(draft.laid_out, Add) else SUGGEST
        extras = self._adding(PASS, "X"), adding, *self.hand_button()
        return Prompt(self.title("add an ally, or pass"), text, main, extras)

    def readout(self, draft: Draft) -> Readout | None:
        return state_of_round(self.board, self.combat, self.combat.to_add)

    def drop(self, draft: Draft, source: PieceKey, target: PieceKey) -> DropResult | None:
        ally = self.permanent(source)
        if ally not in self.able or ally is None:
            return super().drop(draft, source, target)
        amount = stats.support(self.board, ally, self.combat)
        return (
            DropResult(self.commit(Add(ally.handle)), f"Add {amount}") if target == ARENA else None
        )

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        if (ally := self.permanent(key)) and ally in self.able:
            return self.commit(Add(ally.handle))
        return super().press(draft, key)

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        if (ally := self.permanent(key)) and ally in self.able:
            return [self._adding(Add(ally.handle))]
        return super().actions(draft, key)

    def _adding(self, move: Add, key: str = "") -> Action:
        if move.ally is None:
            return self.button("Pass", move, key)
        return self.button(
            f"Add {stats.support(self.board, self.board[move.ally], self.combat)}", move, key
        )
