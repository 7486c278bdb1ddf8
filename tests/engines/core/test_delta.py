import copy
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from engines.core.delta import difference, patched

documents = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=9) | st.dictionaries(st.sampled_from("xyz"), inner),
)


@settings(max_examples=300)
@given(documents, documents)
def test_a_difference_leads_from_one_document_to_the_other(old, new):
    untouched = copy.deepcopy(old)
    assert patched(old, json.loads(json.dumps(difference(old, new)))) == new
    assert old == untouched


def test_what_did_not_change_is_neither_stored_nor_copied():
    old = {"deck": list(range(50)), "hands": {"a": [1]}}
    changes = difference(old, {"deck": list(range(50)), "hands": {"b": [1]}})
    assert changes == [[["hands", "a"]], [["hands", "b"], [1]]]
    assert patched(old, changes)["deck"] is old["deck"]
