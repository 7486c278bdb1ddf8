from functools import cached_property
from typing import Annotated

import pytest
from pydantic import ValidationError

from engines.core.records import Codec, Record, interned


class Sheet(Record):
    level: int


def test_an_interned_record_is_shared_only_with_data_that_is_the_same():
    codec, data = Codec(Annotated[Sheet, interned(2)]), {"level": 1}
    first = codec.load(data)
    assert codec.load({"level": 1}) is first
    data["level"] = "high"
    with pytest.raises(ValidationError):
        codec.load(data)
    assert [codec.load({"level": n}).level for n in (2, 3, 4, 1)] == [2, 3, 4, 1]
    assert codec.load({"level": 1}) is not first


def test_a_changed_copy_forgets_what_was_worked_out_from_the_original():
    class Hero(Record):
        level: int

        @cached_property
        def limit(self):
            return self.level + 3

    hero = Hero(level=1)
    assert hero.limit == 4
    assert hero.model_copy(update={"level": 2}).limit == 5
    assert (dict(hero), hero, hero.but(level=2).limit) == ({"level": 1}, Hero(level=1), 5)
