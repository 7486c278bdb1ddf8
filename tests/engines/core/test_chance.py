from collections import Counter

from engines.core.chance import Chance, Stream, game_seed


def test_the_generator_is_splitmix64():
    chance = Chance(0)
    assert [chance.bits(), chance.bits()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_shuffle_a_roll_and_a_seed_are_pinned():
    chance = Chance.seeded(7, Stream.DEAL)
    assert chance.shuffled(range(8)) == [3, 2, 1, 4, 6, 5, 0, 7]
    assert [chance.roll(6) for _ in range(8)] == [5, 6, 1, 2, 6, 4, 5, 2]
    assert game_seed(0, 1) == 2552361224083914


def test_every_order_is_about_as_likely():
    chance = Chance(1)
    counts = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


def test_streams_and_paths_do_not_meet():
    states = {
        Chance.seeded(seed, stream, a, b).state
        for seed in range(4)
        for stream in Stream
        for a in range(4)
        for b in range(4)
    }
    assert len(states) == 4 * len(Stream) * 16
