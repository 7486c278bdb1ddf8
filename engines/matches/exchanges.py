"""Folding the log into exchanges: an act, its working and its effects, summed up in one line."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from engines.core.log import Act, Effect, Impact, LogLine, Subject, Tone
from engines.core.phrases import capitalised, listed

_STANDING_ALONE = (Tone.HEADING, Tone.STORY, Tone.RULING, Tone.ASIDE)


@dataclass(slots=True)
class Exchange:
    start: int
    """The index of its first line in the log."""
    lines: list[LogLine] = field(default_factory=list)
    acts: list[Act] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    """Each names the one on whom it lands, if anyone is known."""
    is_awaiting: bool = False

    def takes(self, line: LogLine) -> bool:
        if line.tone in _STANDING_ALONE or self.lines[0].tone in _STANDING_ALONE:
            return False
        if line.starts_exchange:
            return False
        if line.act is None or self.is_awaiting:
            return True
        if not self.acts:
            return not self.effects
        last = self._main_acts[-1]
        if line.act.actor != last.actor:
            return False
        return line.act.is_minor or last.is_minor or line.act.words == last.words

    def add(self, line: LogLine) -> None:
        self.lines.append(line)
        if line.act and not self.is_awaiting:
            self.acts.append(line.act)
            self.is_awaiting = line.act.awaits_effect
        if effect := line.effect:
            targets = self._main_acts[-1].targets if self.acts and not effect.on else ()
            self.effects += [replace(effect, on=each) for each in targets] or [effect]
            self.is_awaiting = False

    @property
    def summary(self) -> str:
        """As in "Hild attacks Wolf: 4 wounds. Wolf is down." """
        if not self.acts:
            telling = [line for line in self.lines if line.effect] or self.lines[-1:]
            return telling[0].text if len(telling) == 1 else f"{capitalised(self.outcome)}."
        acts = self._main_acts
        counts = Counter(act.object for act in acts if act.object and act.words == acts[-1].words)
        objects = [each if count == 1 else f"{each} ×{count}" for each, count in counts.items()]
        deed = f"{acts[-1].words} {listed(objects)}" if objects else acts[-1].words
        landed = self._landed
        return ". ".join([f"{deed}: {landed}" if landed else deed, *self._falls]) + "."

    @property
    def outcome(self) -> str:
        """The effects alone, as in "4 wounds, Wolf is down"."""
        return ", ".join(filter(None, [self._landed, *self._falls])) or "no effect"

    @property
    def _landed(self) -> str:
        effects = summed(each for each in self.effects if each.impact is not Impact.FALL)
        targets = {each for act in self._main_acts for each in act.targets}
        return ", ".join(_phrases(effects, targets))

    @property
    def _falls(self) -> list[str]:
        return [f"{e.on.name} {e}" for e in self.effects if e.impact is Impact.FALL and e.on]

    @property
    def _main_acts(self) -> list[Act]:
        return [each for each in self.acts if not each.is_minor] or self.acts


def exchanges(lines: Sequence[LogLine], start: int = 0) -> list[Exchange]:
    found: list[Exchange] = []
    for index in range(start, len(lines)):
        if not found or not found[-1].takes(lines[index]):
            found.append(Exchange(index))
        found[-1].add(lines[index])
    return found


def summed(effects: Iterable[Effect]) -> list[Effect]:
    """Like effects on one subject become one."""
    totals: dict[Effect, int] = {}
    for each in effects:
        kind = replace(each, amount=0)
        totals[kind] = totals.get(kind, 0) + each.amount
    return [replace(kind, amount=total) for kind, total in totals.items()]


def _phrases(effects: Iterable[Effect], targets: set[Subject]) -> Iterator[str]:
    """Those whom the act has named are not named again, if the same lands on them all."""
    subjects: dict[tuple[str, str], list[Subject]] = {}
    for each in effects:
        phrase = str(each), "to" if each.impact is Impact.HARM else "for"
        subjects.setdefault(phrase, []).extend([each.on] if each.on else [])
    for (words, to), reached in subjects.items():
        each_of = " each" if len(reached) > 1 else ""
        if not reached or set(reached) == targets:
            yield words + each_of
        else:
            yield f"{words}{each_of} {to} {listed(each.name for each in reached)}"
