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
