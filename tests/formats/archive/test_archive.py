"""The export file, and the commands that write and read it with no database."""

import json
from io import BytesIO

import pytest
from msgspec import Raw

from combat.engine.errors import Refused
from combat.formats.archive.battles import histories, lines_of_play
from combat.formats.archive.lines import Archive, BattleLine, CommitLine, write_archive
from combat.play.history.importing import import_archive
from combat.store.tables.battles import Campaign, StoredBattle, StoredCommit
from tests.released.keep_samples import EXAMPLES
from tests.support import torpedo
from tests.support.processes import echelon


@pytest.fixture(scope="module")
def table():
    return torpedo.wrecked()


def final_state(data):
    *_, (_, _, commit) = histories(Archive(BytesIO(data)))
    return commit.state


def test_a_file_folds_to_the_state_that_was_played_however_an_editor_saved_it(table):
    data = torpedo.exported(table)
    assert final_state(data) == table.state
    assert final_state(b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n") + b"\r\n") == table.state


def test_a_file_cut_off_anywhere_is_refused(table):
    data = torpedo.exported(table)
    line_ends = [place + 1 for place, byte in enumerate(data[:-1]) if byte == ord("\n")]
    for length in {*range(1, len(data) - 1, 97), *line_ends, len(data) - 2}:
        with pytest.raises(Refused, match="cut off"):
            Archive(BytesIO(data[:length]))


def test_a_file_with_any_byte_changed_is_refused(table):
    data = torpedo.exported(table)
    for place in range(0, len(data), 41):
        with pytest.raises(Refused):
            Archive(BytesIO(data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :]))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data.replace(b'"Heron"', b'"Egret"'), "has been altered"),
        (lambda data: data.replace(b'"version":1', b'"version":99,"new":0', 1), "newer Echelon"),
        (lambda data: data.replace(b'"event_version":', b'"event_version":9', 1), "newer Echelon"),
        (lambda data: data + data, "has been altered"),
        (lambda _: b"", "empty"),
        (lambda _: torpedo.SCENARIO.encode(), "not a file that Echelon exported"),
    ],
)
def test_a_refusal_names_its_cause(table, change, cause):
    with pytest.raises(Refused, match=cause):
        Archive(BytesIO(change(torpedo.exported(table))))


def events(*plain):
    return CommitLine("command", events=Raw(json.dumps(plain)))


@pytest.mark.parametrize(
    ("last", "cause"),
    [
        (events({"type": "unit_revealed", "unit": "nobody"}), "does not fit"),
        (events({"type": "noted", "text": "a", "cause": 3}), "cause lies outside"),
        (events({"type": "danced"}), "does not fit"),
        (events({"type": "battle_created", "name": "a", "ruleset": "go", "house": {}}), "'go'"),
        (CommitLine("undo", to=9999), "no commit 9999"),
        (CommitLine("start"), "one start"),
        (BattleLine("empty"), "no commits"),
    ],
)
def test_a_sealed_file_that_ends_in_nonsense_leaves_nothing_behind(database, table, last, cause):
    file = BytesIO()
    padding = [events({"type": "noted", "text": "more than one batch"})] * 300
    write_archive(file, "campaign", "Bad", [*lines_of_play(table.commits), *padding, last])
    with pytest.raises(Refused, match=cause):
        import_archive(Archive(file), Campaign(name="Bad"))
    assert (Campaign.with_hidden.count(), StoredBattle.with_hidden.count()) == (0, 0)
    assert not StoredCommit.objects.exists()


def test_replay_tells_what_resolve_told(tmp_path):
    file, play = tmp_path / "b.echelon", ["resolve", EXAMPLES / "torpedo-run.yaml", "--seed", 3]
    told = echelon(*play, "--method", "full", "--out", file).stdout
    assert echelon("replay", file).stdout.splitlines()[2:] == told.splitlines()[1:]
    result = json.loads(echelon(*play, "--json", "--out", file).stdout)
    replayed = json.loads(echelon("replay", "-", "--json", stdin=file.read_text()).stdout)
    assert replayed["state"]["phase"] == "ended"
    assert all(replayed[key] == result[key] for key in ("winner", "rounds", "fights", "units"))


def test_replay_prints_nothing_of_a_file_that_is_cut_off(tmp_path, table):
    file = tmp_path / "cut.echelon"
    file.write_bytes(torpedo.exported(table)[:-200])
    done = echelon("replay", file)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith(f"echelon: {file}: the file is cut off")


def test_resolve_will_not_write_over_its_scenario(tmp_path):
    scenario = tmp_path / "s.yaml"
    scenario.write_text(torpedo.SCENARIO)
    assert echelon("resolve", scenario, "--out", scenario).returncode == 2
    assert scenario.read_text() == torpedo.SCENARIO
