from concurrent.futures import ThreadPoolExecutor
from queue import Empty

import pytest
from kombu import Connection

from config.broker import Transport


@pytest.fixture(autouse=True)
def data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


def put(queue, messages):
    with Connection("localhost", transport=Transport) as connection:
        simple = connection.SimpleQueue(queue)
        for message in messages:
            simple.put(message)


def take_all(queue):
    taken = []
    with Connection("localhost", transport=Transport) as connection:
        simple = connection.SimpleQueue(queue, no_ack=True)
        while True:
            try:
                taken.append(simple.get_nowait().payload)
            except Empty:
                return taken


def test_messages_come_in_order_from_their_own_queue():
    put("battles", [1, 2, 3])
    put("odds", [4])
    assert (take_all("battles"), take_all("odds")) == ([1, 2, 3], [4])


def test_competing_workers_take_each_message_once():
    put("odds", range(200))
    with ThreadPoolExecutor(4) as workers:
        shares = workers.map(take_all, ["odds"] * 4)
    assert sorted(message for share in shares for message in share) == list(range(200))


def test_a_message_emptied_by_a_power_cut_is_skipped(tmp_path):
    put("odds", [1, 2])
    min((tmp_path / "queues" / "odds").iterdir()).write_text("")
    assert take_all("odds") == [2]
