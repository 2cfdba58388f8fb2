import msgspec
import pytest

from combat.play.messages.handles import handle_of, sequence_of
from combat.play.messages.requests import Handle
from combat.store.reading import Missing


@pytest.mark.parametrize("sequence", [0, 1, 255, 10**9])
def test_a_handle_names_its_commit_and_never_looks_the_same(sequence):
    handles = {handle_of("key", sequence) for _ in range(3)}
    assert len(handles) == 3
    assert {sequence_of("key", handle) for handle in handles} == {sequence}


@pytest.mark.parametrize(
    "handle", ["", "7", "é", "A" * 24, "A" * 40, pytest.param(handle_of("other", 7), id="other")]
)
def test_what_is_not_this_battles_handle_is_refused(handle):
    with pytest.raises(Missing):
        sequence_of("key", handle)


def test_handles_have_one_length_which_the_api_takes():
    first, last = (msgspec.convert(handle_of("key", each), Handle) for each in (0, 2**31 - 1))
    assert len(first) == len(last)


def test_a_handle_with_any_character_changed_is_refused():
    handle = handle_of("key", 7)
    for place, character in enumerate(handle):
        changed = handle[:place] + ("B" if character == "A" else "A") + handle[place + 1 :]
        with pytest.raises(Missing):
            sequence_of("key", changed)
