import pytest

from combat.play.handles import handle_of, sequence_of
from combat.store.reading import Missing


@pytest.mark.parametrize("sequence", [0, 1, 255, 10**9])
def test_a_handle_names_its_commit_and_never_looks_the_same(sequence):
    handles = {handle_of("key", sequence) for _ in range(3)}
    assert len(handles) == 3
    assert {sequence_of("key", handle) for handle in handles} == {sequence}


@pytest.mark.parametrize("handle", ["", "7", "é", "A" * 24, "A" * 40, handle_of("other", 7)])
def test_what_is_not_this_battles_handle_is_refused(handle):
    with pytest.raises(Missing):
        sequence_of("key", handle)
