"""Moving cards between hands and trays: what placing and revising have in common."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

from desktop.games.virtue_walker.prompts.waiting import Waiting
from desktop.games.virtue_walker.table.draft import Draft
from desktop.games.virtue_walker.table.keys import WORLD_HAND, tray_key
from desktop.games.virtue_walker.table.readouts import Readouts
from desktop.table.frame import Interaction, Piece, Readout
from desktop.table.intents import Action, Edit, Intent, Refusal
from desktop.table.keys import FELT, HAND, PieceKey, card_key
from desktop.table.presenter import DropResult
from engines.core.errors import IllegalMove
from engines.games.virtue_walker.content.rule_links import Rule
from engines.games.virtue_walker.rules.holdings import own_cards, without, world_cards
from engines.games.virtue_walker.rules.legality import settled_claims
from engines.games.virtue_walker.rules.moves import Offering, Pick
from engines.games.virtue_walker.rules.preview import calculate_offering, objection_to_adding
from engines.games.virtue_walker.text.narration import number


class Arranging(Waiting):
    @cached_property
    def readouts(self) -> Readouts:
        return Readouts(self.view, shows_odds=self.context.shows_odds)

    def readout(self, draft: Draft) -> Readout | None:
        offering = draft.offerings.get(draft.selected)
        return self.readouts.of(offering) if offering else super().readout(draft)

    def first_stop(self, draft: Draft, pieces: Sequence[Piece]) -> PieceKey | None:
        in_hand = (
            each.key
            for each in pieces
            if each.interaction is Interaction.DRAG and each.target == HAND
        )
        return next(in_hand, super().first_stop(draft, pieces))

    def drop(self, draft: Draft, source: PieceKey, target: PieceKey) -> DropResult | None:
        if (pick := self.card(draft, source)) is None:
            return None
        holder = _tray_holding(draft, pick)
        if target in (HAND, WORLD_HAND, FELT):
            if holder is None and not any(each.handle == pick.handle for each in draft.thrown):
                return None
            if target == WORLD_HAND and not pick.borrowed:
                return None
            return self._drop_result(draft, lifted(draft, pick), holder or draft.selected)
        if displaced := self.card(draft, target):
            who = _tray_holding(draft, displaced)
            return self._add(draft, lifted(draft, displaced), who, pick) if who != holder else None
        who = target.combatant
        return self._add(draft, draft, who, pick) if who and who != holder else None

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        places = self.places_for_cards(draft).items()
        drop_results = [(name, self.drop(draft, key, target)) for target, name in places]
        actions = [drop_result.as_action(name) for name, drop_result in drop_results if drop_result]
        return actions or super().actions(draft, key)

    def places_for_cards(self, draft: Draft) -> dict[PieceKey, str]:
        """Where a card might be sent from its menu, the obvious place first."""
        return {HAND: "Take back", tray_key(draft.selected): "Add to the offering"}

    def card(self, draft: Draft, key: PieceKey) -> Pick | None:
        cards = [pick for who in draft.offerings for pick in own_cards(self.view, who)]
        if any(self.board[who].is_npc for who in draft.offerings):
            cards += world_cards(self.view, draft.offerings)
        return next((pick for pick in cards if card_key(pick.handle) == key), None)

    def trait_chips(self, draft: Draft) -> tuple[Action, ...]:
        if (offering := draft.offerings.get(draft.selected)) is None:
            return ()
        claims, chips = settled_claims(self.board, offering), []
        for index, trait in enumerate(self.board[offering.who].sheet.traits):
            if not (is_on := index in claims) and not self.board.setting.has_human_dealer:
                continue
            tip = f"+1 when it applies. Tags: {', '.join(trait.tags) or 'none'}."
            toggle = partial(self._toggle_claim, draft, offering, index)
            chips.append(
                Action(f"✓ {trait.name} +1" if is_on else trait.name, toggle, tip=tip, is_on=is_on)
            )
        return tuple(chips)

    def _toggle_claim(self, draft: Draft, offering: Offering, index: int) -> Intent:
        toggled = replace(offering, claims=tuple(sorted({*offering.claims} ^ {index})))
        try:
            if settled_claims(self.board, toggled) != toggled.claims:
                return Refusal("The scene lists this trait, so it always applies.", Rule.TRAITS)
        except IllegalMove as error:
            return Refusal.of(error)
        return Edit(with_offering(draft, toggled))

    def _add(self, before: Draft, draft: Draft, who: str | None, pick: Pick) -> DropResult | None:
        if who is None or who not in draft.offerings:
            return DropResult(Refusal("That tray is not yours to fill just now.", Rule.PLACING))
        draft = lifted(draft, pick)
        offering = draft.offerings[who]
        if objection := objection_to_adding(self.view, [*draft.offerings.values()], offering, pick):
            return DropResult(Refusal.of(objection))
        added = with_offering(draft, replace(offering, picks=(*offering.picks, pick)))
        return self._drop_result(before, added, who)

    def _drop_result(self, before: Draft, after: Draft, who: str) -> DropResult:
        intent = Edit(replace(after, selected=who))
        if who not in after.offerings or after.offerings[who] == before.offerings[who]:
            return DropResult(intent)
        old, new = (calculate_offering(self.view, each.offerings[who]) for each in (before, after))
        readout = self.readouts.of(after.offerings[who])
        if new.value is None:
            tag = "Needs another card" if after.offerings[who].picks else "Take back"
            return DropResult(intent, tag, readout=readout)
        tag = (
            number(new.value) if old.value is None else f"{number(old.value)} → {number(new.value)}"
        )
        return DropResult(intent, tag, f"{new.title}: {new.formula}", readout)


def with_offering(draft: Draft, offering: Offering) -> Draft:
    return replace(draft, offerings={**draft.offerings, offering.who: offering})


def lifted(draft: Draft, pick: Pick) -> Draft:
    """The draft with a card back in its hand, wherever it was."""
    gone = [pick.handle]
    return replace(
        draft,
        offerings={
            who: replace(each, picks=tuple(without(each.picks, gone)))
            for who, each in draft.offerings.items()
        },
        throws={
            who: kept
            for who, picks in draft.throws.items()
            if (kept := tuple(without(picks, gone)))
        },
    )


def _tray_holding(draft: Draft, pick: Pick) -> str | None:
    trays = draft.offerings.items()
    return next(
        (who for who, each in trays if any(p.handle == pick.handle for p in each.picks)), None
    )
