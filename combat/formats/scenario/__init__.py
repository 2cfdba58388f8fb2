"""Scenario files: YAML or JSON in, a battle's `Setup` out."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec
import yaml

from combat.engine.commands import Setup
from combat.engine.errors import BadField, Refused, at
from combat.engine.ruleset import Ruleset, upgraded
from combat.engine.sheets.scalars import choose, plain
from combat.engine.sheets.validation import in_words, type_info
from combat.formats.scenario.assembly import assemble
from combat.formats.scenario.document import MAX_BYTES, Node, locate, read_document
from combat.formats.scenario.outline import VERSION, Scenario
from combat.formats.scenario.plans import MapOpener, pictures_in
from combat.formats.scenario.type_checking import fit
from combat.rulesets import all_rulesets

__all__ = [
    "MAX_BYTES",
    "Games",
    "ScenarioFile",
    "read_scenario",
    "read_whole",
    "rules_named_in",
    "write_scenario",
    "write_yaml",
]

_RETIRED = ("simple_loss", "simple_margin", "simple_hits")
"""House numbers that older files may set, and that no rule reads any more."""

Games = Mapping[str, Ruleset[Any]]
GameOpener = Callable[[str], Ruleset[Any]]


class ScenarioFile(msgspec.Struct, frozen=True):
    scenario: Scenario
    """As it was written."""
    setup: Setup
    pictures: dict[str, bytes]
    """Those of its plans that it carries, by id."""


def read_scenario(data: bytes) -> Setup:
    """Raises `Refused` with the line and field of the first fault."""
    return read_whole(data).setup


def read_whole(
    data: bytes,
    open_map: MapOpener | None = None,
    open_game: GameOpener | None = None,
    games: Games | None = None,
) -> ScenarioFile:
    """A file that it names is refused unless there is an opener. `games` are its choice."""
    root = read_document(data)
    try:
        rules = rules_named_in(root, games, open_game)
        fields = {key: node for key, node in root.value.items() if plain(key) != "ruleset"}
        keyed = Node(fields | {"ruleset": Node(rules.key, root.line)}, root.line)
        fitted = fit(keyed, type_info(Scenario), sheet=type_info(rules.sheet_type))
        scenario = msgspec.convert(fitted, Scenario)
        written = upgraded(rules.upgrades, "house", scenario.house_rules)
        house = {key: n for key, n in written.items() if key not in _RETIRED}
        scenario = msgspec.structs.replace(scenario, house_rules=house)
        setup = assemble(scenario, rules, open_map).setup
        return ScenarioFile(scenario, setup, pictures_in(scenario))
    except BadField as fault:
        raise Refused(locate(root, fault)) from None
    except msgspec.ValidationError as error:
        raise Refused(in_words(error, Scenario)) from None


def rules_named_in(
    root: Node, games: Games | None = None, open_game: GameOpener | None = None
) -> Ruleset[Any]:
    if not isinstance(root.value, dict):
        raise BadField((), "this is not a scenario, which starts with version, name and ruleset")
    head = {plain(key): node.value for key, node in root.value.items()}
    if head.get("version") is None:
        raise BadField((), f"version is missing; start the file with version: {VERSION}")
    if head["version"] not in (f"{VERSION}", f"{VERSION}.0"):
        raise BadField(("version",), f"this release reads version {VERSION} only")
    rulesets = games or all_rulesets()
    if not isinstance(head.get("ruleset"), str):
        raise BadField((), f"ruleset is missing; choose from {', '.join(rulesets)}")
    with at("ruleset"):
        if not head["ruleset"].lower().endswith((".yaml", ".yml", ".json")):
            return rulesets[choose(head["ruleset"], rulesets, "a ruleset")]
        if open_game is None:
            raise Refused("only the command line opens a game's file: import it under Games")
        return open_game(head["ruleset"])


def write_scenario(scenario: Scenario) -> bytes:
    """Refuses to write what would be too large to read again."""
    text = write_yaml(scenario)
    read_document(text)
    return text


def write_yaml(value: object) -> bytes:
    return yaml.dump(
        msgspec.json.decode(msgspec.json.encode(value)),
        Dumper=yaml.CSafeDumper,
        encoding="utf-8",
        allow_unicode=True,
        sort_keys=False,
        default_flow_style=None,
        width=100,
    )
