"""The GM calls for a check: who, with which skill, and how hard."""

from dataclasses import replace
from functools import partial

from desktop.systems.valoria.art import Slat
from desktop.systems.valoria.captions import ATTRIBUTE_GLYPHS, SKILL_USES
from desktop.systems.valoria.draft import Draft, owner_of
from desktop.systems.valoria.layout import Layout
from desktop.systems.valoria.readouts import readout_of
from desktop.systems.valoria.stages.stage import Stage
from desktop.table.frame import Frame, Grip, Piece, Prompt, Readout, Size
from desktop.table.intents import Action, Intent, Look, Overrule
from desktop.table.presenter import Sitting
from desktop.table.spreads import packed
from engines.valoria.board import Task
from engines.valoria.checks import DIFFICULTIES
from engines.valoria.encounter import Check
from engines.valoria.moves import Attempt, CallCheck
from engines.valoria.pools import check_pool, total
from engines.valoria.prospects import prospect_of
from engines.valoria.state import View
from engines.valoria.terms import ATTRIBUTE_OF, Attribute, Skill

_SLAT = Size(160, 36)
_UNDER_THE_SKILLS = ("space", "token", "task", "camp")


class Calling(Stage):
    def __init__(self, sitting: Sitting[View], call: CallCheck, resumed: Draft) -> None:
        super().__init__(sitting)
        self._call, self._resumed = call, resumed

    def frame(self, draft: Draft, size: Size) -> Frame:
        call, frame = self._call, super().frame(replace(draft, selected=self._call.who), size)
        field = Layout(self.board, size).field
        places, scale = packed(len(Skill), field, Size(_SLAT.width + 8, _SLAT.height + 6), 1.0)
        slats = []
        for skill, at in zip(Skill, places, strict=True):
            dice = total(check_pool(self.board, self.board[call.who], skill, call.attribute))
            glyph = ATTRIBUTE_GLYPHS[call.attribute or ATTRIBUTE_OF[skill]]
            art = Slat(_SLAT, skill.title(), f"{dice}d", glyph, skill is call.skill)
            slats.append(Piece(skill, art, at, scale, grip=Grip.PRESS, tip=SKILL_USES[skill]))
        rest = (p for p in frame.pieces if p.key.partition(":")[0] not in _UNDER_THE_SKILLS)
        return replace(frame, pieces=(*slats, *rest), first_stop=call.skill, phase="")

    def prompt(self, draft: Draft) -> Prompt:
        call = self._call
        by = call.attribute or ATTRIBUTE_OF[call.skill]
        choices = [
            (name, replace(call, difficulty=n), n == call.difficulty)
            for n, name in DIFFICULTIES.items()
        ]
        choices += [(each.title(), replace(call, attribute=each), each is by) for each in Attribute]
        return Prompt(
            f"A check for {self.board[call.who].name}",
            "Click a character and a skill.",
            Action("Call the check", partial(Overrule, call)),
            (Action("Cancel", partial(Look, self._resumed), "C"),),
            tuple(
                Action("✓ " * is_on + name, partial(Look, Draft(call=new)), is_on=is_on)
                for name, new, is_on in choices
            ),
        )

    def readout(self, draft: Draft) -> Readout:
        call, board = self._call, self.board.copy()
        check = Check(skill=call.skill, difficulty=call.difficulty, attribute=call.attribute)
        board.tasks = (Task(check, call.who),)
        return readout_of(board, prospect_of(board, Attempt(call.who)), self.sitting.shows_odds)

    def press(self, draft: Draft, key: str) -> Intent | None:
        if key in tuple(Skill):
            return Look(Draft(call=replace(self._call, skill=Skill(key), attribute=None)))
        who = owner_of(key)
        return Look(Draft(call=replace(self._call, who=who))) if who else None
