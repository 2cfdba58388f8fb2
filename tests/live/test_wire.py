import pytest
from websockets.frames import Frame, Opcode

from combat.live.wire import framed, text_of


@pytest.mark.parametrize("size", [0, 125, 126, 2**16 - 1, 2**16])
def test_a_frame_of_any_length_is_the_one_that_websockets_makes(size):
    text = b"x" * size
    assert framed(text) == Frame(Opcode.TEXT, text).serialize(mask=False)
    assert text_of(framed(text)) == text.decode()
