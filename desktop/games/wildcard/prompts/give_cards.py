"""Laying cards on the tray, and in particular towards a skill check."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

from desktop.games.wildcard.prompts.waiting import Waiting
from desktop.games.wildcard.table import readouts
from desktop.games.wildcard.table.display_state import DisplayState, given_to
from desktop.games.wildcard.table.draft import Draft
from desktop.table.choosing import handles_for
from desktop.table.frame import Prompt, Readout
from desktop.table.intents import SUGGEST, Action, Edit, Refusal
from desktop.table.keys import FELT, HAND, TRAY, PieceKey
from desktop.table.presenter import DropResult
from engines.core.cards import Handle, Pile
from engines.core.errors import IllegalMove
from engines.core.phrases import counted
from engines.games.wildcard.ai.skill_checks import useful_cards
from engines.games.wildcard.rules.board import Check, Gift
from engines.games.wildcard.rules.legality import require_discards
from engines.games.wildcard.rules.moves import Discard, Move
from engines.games.wildcard.text.wording import approach_text, fall_warning, goal_text


class Laying(Waiting):
    """A prompt in which the combatant that is asked has its hand out."""

    @cached_property
    def held(self) -> dict[Handle, str]:
        hand, pain, _, _ = self.view.holdings[self.who]
        return dict(zip(hand.handles + pain.handles, hand.faces + pain.faces, strict=True))

    def check_of(self, draft: Draft) -> Check | None:
        """The check that cards on the tray would go towards."""
        return self.board.check

    def place(self, draft: Draft, card: Handle, target: PieceKey) -> DropResult | None:
        """What laying one more card on a target would do."""
        check = self.check_of(draft)
        return self.give(draft, check, card) if check and target == TRAY else None

    def without(self, draft: Draft, card: Handle) -> Draft:
        return replace(draft, laid=tuple(each for each in draft.laid if each != card))

    def open(self, previous: Draft) -> Draft:
        return Draft(self.moment, self.who)

    def display_state(self, draft: Draft) -> DisplayState:
        display = replace(super().display_state(draft), invitation="Drag cards here")
        if (check := self.check_of(draft)) is None:
            return display
        check = self.with_gift(check, draft)
        return replace(display, check=check, tray=given_to(self.board, check))

    def readout(self, draft: Draft) -> Readout | None:
        if (check := self.check_of(draft)) is None:
            return super().readout(draft)
        risk = self.risk_of(check, draft) if self.context.shows_odds else 0
        return readouts.of_check(self.view, self.with_gift(check, draft), risk)

    def risk_of(self, check: Check, draft: Draft) -> float:
        """That giving the draft's cards fells the giver. In initiative a helper does not draw."""
        risk = self.view.risk(self.who, len(draft.laid))
        return risk if check.who == self.who or not self.board.in_initiative or risk == 1 else 0

    def drop(self, draft: Draft, source: PieceKey, target: PieceKey) -> DropResult | None:
        if (card := self.card_of(source)) is None:
            return None
        if card not in draft.laid:
            return self.place(draft, card, target)
        lighter = self.without(draft, card)
        if target in (HAND, FELT):
            return DropResult(Edit(lighter), "Take back", is_advertised=target == HAND)
        return None if target == TRAY else self.place(lighter, card, target)

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        if (card := self.card_of(key)) is None:
            return super().actions(draft, key)
        if card in draft.laid:
            return [Action("Take back", partial(Edit, self.without(draft, card)))]
        drop_result = self.place(draft, card, TRAY)
        return [drop_result.as_action("Lay it on the tray")] if drop_result else []

    def card_of(self, key: PieceKey) -> Handle | None:
        return key.card if key.card in self.held else None

    def faces(self, draft: Draft) -> tuple[str, ...]:
        return tuple(self.held[card] for card in draft.laid)

    def with_gift(self, check: Check, draft: Draft) -> Check:
        printed, faces = self.board.asked.deck.printed, self.faces(draft)
        points = sum(check.worth(printed[face], self.who) for face in faces)
        return replace(check, gifts=(*check.gifts, Gift(self.who, Pile(draft.laid, faces), points)))

    def give(self, draft: Draft, check: Check, card: Handle) -> DropResult:
        fuller = replace(draft, laid=(*draft.laid, card))
        try:
            require_discards(self.view, check, self.board.asked, self.faces(fuller))
        except IllegalMove as error:
            return DropResult(Refusal.of(error))
        before, after = self.with_gift(check, draft).points, self.with_gift(check, fuller).points
        detail = f"{approach_text(self.board.setting, check)}, against {check.target or '?'}"
        return DropResult(Edit(fuller), f"{before} → {after}", detail, self.readout(fuller))


class Giving(Laying):
    """The checker discards, or a friend helps."""

    def draft_for(self, move: Move) -> Draft | None:
        faces = move.cards if isinstance(move, Discard) else ()
        return Draft(self.moment, self.who, move, handles_for(faces, self.held))

    def prompt(self, draft: Draft) -> Prompt:
        if (check := self.board.check) is None:
            return super().prompt(draft)
        setting, giver, is_help = self.board.setting, self.board.asked, check.who != self.who
        emotion, count = check.emotion.title(), counted(len(draft.laid), "card")
        if is_help:
            task = f"will {giver.name} help {self.board[check.who].name}?"
            text = f"Each card with {emotion} is 1 point, and costs no IP."
        else:
            task = f"{giver.name} discards"
            text = f"A card is 1 point for {emotion}, and 1 for {setting.skills[check.skill]}."
        risk = self.risk_of(check, draft)
        text = fall_warning(giver.name, risk, shows_odds=self.context.shows_odds) or text
        main = self.button(f"Give {count}", Discard(self.faces(draft)))
        if not useful_cards(self.view, check, giver):
            text = f"{giver.name} holds no card that would count."
        elif not draft.laid and not draft.move:
            main = SUGGEST
        decline = self.button("Give none", Discard(), "X")
        return Prompt(self.title(task), f"{goal_text(setting, check)}. {text}", main, (decline,))
