from engines.core.percentages import estimated_percent, percent

CHANCES = (0, 0.004, 0.01, 0.5, 0.99, 0.996, 1)


def test_an_exact_chance_reads_as_certain_only_if_it_is():
    assert [*map(percent, CHANCES)] == ["0%", "1%", "1%", "50%", "99%", "99%", "100%"]


def test_an_estimate_never_reads_as_certain():
    assert [*map(estimated_percent, CHANCES)] == ["<1%", "<1%", "1%", "50%", "99%", ">99%", ">99%"]
