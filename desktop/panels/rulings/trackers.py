"""A subject's trackers, statuses, dice and forms."""

from functools import partial
from itertools import groupby

from desktop.controllers.rulings import RulingsController, RulingSource
from desktop.panels.rulings.controls import Entries, flowing, menu_chip, named
from desktop.widgets.basics import Button, Part, chip
from desktop.widgets.choices import NumberField
from engines.core.phrases import capitalised, shortened
from engines.rulings import moves
from engines.rulings.moves import TOGGLE
from engines.rulings.options import Blank, Dice, Form, Status, Subject, Tracker

_MOST_CHIPS = 7
"""A tracker with more values than fit on one line is typed."""


def tracker(source: RulingSource, subject: Subject, mark: Tracker) -> Part:
    def setting(value: int) -> partial[None]:
        return partial(source.rule, moves.Set(subject.id, mark.key, str(value)))

    def figure(value: int) -> Button:
        button = chip(_figure(value), value == mark.value, setting(value))
        button.setProperty("narrow", True)
        button.setAccessibleName(f"{capitalised(mark.name)}: {value}")
        return button

    def step(by: int, glyph: str, verb: str) -> Button:
        act = setting(mark.value + by)
        button = Button("", act, "small-icon", glyph=glyph, tip=f"{verb} {mark.name}")
        button.setEnabled(mark.value + by in mark.allowed)
        return button

    if len(mark.allowed) <= _MOST_CHIPS:
        return flowing(mark.caption, [*map(figure, mark.allowed)])
    values = NumberField(mark.value, mark.allowed, lambda n: setting(n)(), capitalised(mark.name))
    return named(mark.caption, step(-1, "minus", "Lower"), values, step(1, "plus", "Raise"))


def statuses(source: RulingSource, subject: Subject) -> list[Part]:
    def setting(mark: Status, word: str) -> partial[None]:
        return partial(source.rule, moves.Set(subject.id, mark.key, word))

    def choice(mark: Status) -> Part:
        entries = [(label, setting(mark, word)) for word, label in mark.options.items()]
        now = mark.options.get(mark.value, "None")
        return named(mark.name, menu_chip(now, lambda: entries, capitalised(mark.name), 18))

    def switch(mark: Status) -> Button:
        is_on, name = mark.value == moves.ON, capitalised(mark.name)
        button = chip(
            ("✓ " if is_on else "") + shortened(name, 30),
            is_on,
            setting(mark, TOGGLE),
            tip=mark.tip,
        )
        button.setAccessibleName(name)
        return button

    switches = groupby((each for each in subject.statuses if each.is_switch), lambda s: s.group)
    return [
        *(choice(each) for each in subject.statuses if not each.is_switch),
        *(flowing(group, [*map(switch, marks)]) for group, marks in switches),
    ]


def dice(source: RulingsController, who: str, held: Dice) -> list[Part]:
    faces = range(1, held.sides + 1)

    def turnings(index: int) -> Entries:
        if held.lying:
            return [(str(n), partial(source.rule, moves.SetDie(who, index, n))) for n in faces]
        return [(str(n), partial(source.turn_thrown, who, index, n)) for n in faces]

    def loadings() -> Entries:
        return [
            (str(n), partial(source.rule, moves.LoadDice(who, (*held.loaded, n)))) for n in faces
        ]

    lying = [
        menu_chip(str(face), partial(turnings, index), f"Die {index + 1}")
        for index, face in enumerate(held.lying or source.just_thrown(who))
    ]
    coming = [menu_chip("Set a die", loadings)]
    if held.loaded:
        clear = partial(source.rule, moves.LoadDice(who, ()))
        coming.append(Button("Leave to chance", clear, "chip"))
    begins = f" begins {', '.join(map(str, held.loaded))}" if held.loaded else ""
    parts: list[Part] = [flowing("Just thrown", lying)] if lying else []
    return [*parts, flowing(f"The next roll{begins}", coming)]


class Forms:
    """It keeps what has been filled in, so that the same check can be called for another."""

    def __init__(self, source: RulingSource) -> None:
        self._source = source
        self._words: dict[tuple[str, str], str] = {}

    def of(self, subject: Subject) -> list[Part]:
        short = [self._short(subject, form) for form in subject.forms if len(form.blanks) < 2]
        parts: list[Part] = [flowing("", short)] if short else []
        return [*(self._long(subject, f) for f in subject.forms if len(f.blanks) > 1), *parts]

    def _short(self, subject: Subject, form: Form) -> Button:
        if not form.blanks:
            return Button(form.title, partial(self._send, subject, form), "chip")
        options = form.blanks[0].options
        entries = [(text, partial(self._send, subject, form, w)) for w, text in options.items()]
        return menu_chip(form.title, lambda: entries, longest=30)

    def _long(self, subject: Subject, form: Form) -> Part:
        def menu(blank: Blank) -> Button:
            entries = [
                (text, partial(self._fill, form, blank, word))
                for word, text in blank.options.items()
            ]
            name = f"{form.title}: {blank.name}"
            button = menu_chip(blank.options[self._word(form, blank)], lambda: entries, name)
            button.setToolTip(capitalised(blank.name))
            return button

        words = [self._word(form, blank) for blank in form.blanks]
        send = Button("Rule", partial(self._send, subject, form, *words), "chip")
        send.setProperty("strong", True)
        send.setAccessibleName(form.title)
        return flowing(form.title, [*map(menu, form.blanks), send])

    def _word(self, form: Form, blank: Blank) -> str:
        word = self._words.get((form.verb, blank.name), blank.usual)
        return word if word in blank.options else next(iter(blank.options))

    def _fill(self, form: Form, blank: Blank, word: str) -> None:
        self._words[form.verb, blank.name] = word
        self._source.changed.emit()

    def _send(self, subject: Subject, form: Form, *words: str) -> None:
        self._source.rule(moves.Order(form.verb, (subject.id, *words) if subject.id else words))


def _figure(value: int) -> str:
    return str(value).replace("-", "−")
