from engines.core.performance import Lazy, by_identity


def test_a_lazy_mapping_makes_only_what_is_asked_for_and_that_once():
    made, sizes = [], {"hand": 3, "deck": 40}
    lazy = Lazy(sizes, lambda zone: made.append(zone) or sizes[zone])
    assert (lazy["hand"], lazy["hand"], made) == (3, 3, ["hand"])
    assert lazy.get("discards") is None
    assert dict(lazy) == sizes


def test_a_result_is_never_mistaken_for_that_of_a_record_that_has_gone():
    total = by_identity(sum)
    assert [total([n, 1]) for n in range(3000)] == list(range(1, 3001))


def test_a_result_is_worked_out_once_for_the_same_arguments():
    joined, first, second = by_identity(lambda a, b: a + b), [1], [2]
    assert joined(first, second) is joined(first, second)
    assert joined(second, first) == [2, 1]
