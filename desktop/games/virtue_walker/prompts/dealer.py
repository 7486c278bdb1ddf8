"""The two questions that only the Dealer is asked."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from desktop.games.virtue_walker.prompts.waiting import Waiting
from desktop.games.virtue_walker.table.display_state import DisplayState
from desktop.games.virtue_walker.table.draft import Draft
from desktop.games.virtue_walker.table.keys import WORLD_HAND, archetype_key
from desktop.table.art import Pill
from desktop.table.frame import Piece, Prompt
from desktop.table.intents import Action, Edit, Intent, Refusal
from desktop.table.keys import PieceKey
from desktop.table.presenter import DropResult
from engines.core.phrases import counted, listed
from engines.games.virtue_walker.ai.random_play import pending
from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules.board import Combatant
from engines.games.virtue_walker.rules.legality import suggested_archetypes
from engines.games.virtue_walker.rules.moves import Declare, Donate
from engines.games.virtue_walker.rules.preview import obstacle_to


class Declaring(Waiting):
    def open(self, previous: Draft) -> Draft:
        kept = previous.archetype if previous.moment == self.moment else None
        return Draft(self.moment, WORLD, archetype=kept or suggested_archetypes(self.board)[0])

    def first_stop(self, draft: Draft, pieces: Sequence[Piece]) -> PieceKey | None:
        return archetype_key(draft.archetype) if draft.archetype else None

    def prompt(self, draft: Draft) -> Prompt:
        suggested = suggested_archetypes(self.board)
        chosen, names = (
            draft.archetype or suggested[0],
            listed((a.title() for a in suggested), "or"),
        )
        hero = self.board[self.board.setting.hero or ""]
        text = f"{hero.name} the {hero.archetype.title()} makes the attempt. {names} would suit."
        main = self.button(f"Declare {chosen.title()}", Declare(chosen))
        return Prompt("Dealer, declare an archetype", text, main)

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        if key.kind != "archetype":
            return None
        return Edit(replace(draft, archetype=Archetype(key.name)))


class Donating(Waiting):
    @cached_property
    def donor(self) -> Combatant:
        return self.board[pending(self.board).character or ""]

    def open(self, previous: Draft) -> Draft:
        return Draft(self.moment, self.donor.id)

    def display_state(self, draft: Draft) -> DisplayState:
        marks = {
            who: Pill(f"+{count}", glyph="refresh") for who, count in Counter(draft.gifts).items()
        }
        return replace(super().display_state(draft), aimers=frozenset([self.donor.id]), marks=marks)

    def prompt(self, draft: Draft) -> Prompt:
        donor, left = self.donor, self.donor.spare_mulligans - len(draft.gifts)
        title = f"{donor.name} has {counted(donor.spare_mulligans, 'mulligan')} to spare"
        text = "Click a character to give it one."
        text += f" The world hand gets {counted(left + draft.gifts.count(WORLD), 'mulligan')}."
        return Prompt(title, text, self.button("Give", Donate(draft.gifts + (WORLD,) * left)))

    def drop(self, draft: Draft, source: PieceKey, target: PieceKey) -> DropResult | None:
        intent = self.press(draft, target)
        return DropResult(intent, "One mulligan") if intent else None

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        who = WORLD if key == WORLD_HAND else key.combatant
        if who in ("", self.donor.id):
            return None
        gifts = (*draft.gifts, who)
        obstacle = obstacle_to(self.view, Donate(gifts))
        return Refusal.of(obstacle) if obstacle else Edit(replace(draft, gifts=gifts))

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        intent = self.press(draft, key)
        return [Action("Give a mulligan", lambda: intent)] if intent else []
