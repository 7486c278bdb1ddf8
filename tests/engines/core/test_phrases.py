import pytest

from engines.core.phrases import counted, figured


@pytest.mark.parametrize(
    ("count", "in_words", "in_figures"),
    [(0, "no dice", "0 dice"), (1, "one die", "1 die"), (13, "13 dice", "13 dice")],
)
def test_a_noun_agrees_with_its_count(count, in_words, in_figures):
    assert (counted(count, "die", "dice"), figured(count, "die", "dice")) == (in_words, in_figures)
