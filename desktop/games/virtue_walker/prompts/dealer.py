"""The two questions that only the Dealer is asked."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from desktop.games.virtue_walker.art.captions import emblem_of, suits_of
from desktop.games.virtue_walker.prompts.waiting import Waiting
from desktop.games.virtue_walker.table.display_state import DisplayState
from desktop.games.virtue_walker.table.draft import Draft
from desktop.games.virtue_walker.table.frame_builder import layout_for
from desktop.games.virtue_walker.table.keys import WORLD_HAND, archetype_key
from desktop.table.arrangements import line
from desktop.table.art import Pill
from desktop.table.frame import Art, Frame, Interaction, Piece, Prompt, Size
from desktop.table.intents import Action, Commit, Edit, Intent, Refusal
from desktop.table.keys import PieceKey
from desktop.table.presenter import DropResult
from desktop.theme import colours
from desktop.theme.drawing import Type, draw_box, draw_portrait, draw_text
from engines.core.phrases import counted, listed
from engines.games.virtue_walker.ai.random_play import pending
from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules.board import Combatant
from engines.games.virtue_walker.rules.legality import suggested_archetypes
from engines.games.virtue_walker.rules.moves import Declare, Donate
from engines.games.virtue_walker.rules.preview import obstacle_to

_TOKEN = Size(92, 88)


@dataclass(frozen=True)
class Token(Art):
    archetype: Archetype
    is_chosen: bool

    @property
    def size(self) -> Size:
        return _TOKEN

    def paint(self, painter: QPainter) -> None:
        edge = colours.GOLD if self.is_chosen else None
        draw_box(painter, QRectF(0, 0, *_TOKEN), 12, colours.PLATE, edge, 2)
        draw_portrait(painter, emblem_of(self.archetype), QPointF(_TOKEN.width / 2, 35), 50)
        style = Type(12.5, colours.GOLD if self.is_chosen else colours.TEXT, 600)
        draw_text(painter, QRectF(4, 63, _TOKEN.width - 8, 18), self.archetype.title(), style)


class Declaring(Waiting):
    def open(self, previous: Draft) -> Draft:
        kept = previous.archetype if previous.moment == self.moment else None
        return Draft(self.moment, WORLD, archetype=kept or suggested_archetypes(self.board)[0])

    def frame(self, draft: Draft, size: Size) -> Frame:
        frame, middle = super().frame(draft, size), layout_for(self.board, size).far_middle
        spots = [
            at for dy in (-20, 78) for at in line(6, middle.moved(dy=dy), 700, _TOKEN.width, 10)
        ]
        tokens = (
            Piece(
                archetype_key(each),
                Token(each, each is draft.archetype),
                at,
                interaction=Interaction.CLICK,
                tip=suits_of(each),
            )
            for each, at in zip(Archetype, spots, strict=True)
        )
        return replace(
            frame, pieces=(*tokens, *frame.pieces), first_stop=archetype_key(draft.archetype or "")
        )

    def prompt(self, draft: Draft) -> Prompt:
        suggested = suggested_archetypes(self.board)
        chosen, names = (
            draft.archetype or suggested[0],
            listed((a.title() for a in suggested), "or"),
        )
        commit = Commit(((self.board.setting.dealer, Declare(chosen)),))
        hero = self.board[self.board.setting.hero or ""]
        text = f"{hero.name} the {hero.archetype.title()} makes the attempt. {names} would suit."
        return Prompt(
            "Dealer, declare an archetype",
            text,
            Action(f"Declare {chosen.title()}", lambda: commit),
        )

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

    def dress(self, draft: Draft) -> DisplayState:
        marks = {
            who: Pill(f"+{count}", glyph="refresh") for who, count in Counter(draft.gifts).items()
        }
        return replace(super().dress(draft), aimers=frozenset([self.donor.id]), marks=marks)

    def prompt(self, draft: Draft) -> Prompt:
        donor, left = self.donor, self.donor.spare_mulligans - len(draft.gifts)
        title = f"{donor.name} has {counted(donor.spare_mulligans, 'mulligan')} to spare"
        text = "Click a character to give it one."
        text += f" The world hand gets {counted(left + draft.gifts.count(WORLD), 'mulligan')}."
        commit = Commit(((donor.seat, Donate(draft.gifts + (WORLD,) * left)),))
        return Prompt(title, text, Action("Give", lambda: commit))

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
