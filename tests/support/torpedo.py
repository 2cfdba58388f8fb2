"""A bomber's torpedo wrecks a ship, and nobody in the fight aboard gets out."""

from io import BytesIO

from combat.engine.state import Action
from combat.formats.archive.battles import lines_of_play
from combat.formats.archive.lines import write_archive
from combat.formats.scenario import read_scenario
from tests.support.battles import Table

# The numbers leave the dice no say in the ship's fate, once a torpedo is on its way.
SCENARIO = """
version: 1
name: Last run of the Heron
ruleset: wcrpg
house_rules: {escape_chance: 0}
sides: [Concord, Raiders]
fights:
  - name: High orbit
    method: live
    units:
      - name: Heron
        side: Concord
        template: frigate
        stats: {crew: 0, automated: true, shields: 0, armour: 0, size: 12, weapons: []}
        at: [0, 0]
        fight:
          name: Cargo deck
          method: live
          units:
            - {name: Marine, template: marine, side: Concord, stats: {hp: 9000}, player: Marine, at: [0, 0]}
            - {name: Boarder, template: pirate, side: Raiders, stats: {hp: 9000}, count: 2, group: Boarders}
      - {name: Vulture, side: Raiders, template: bomber, stats: {marksmanship: 200}, at: [30000 km, 0], facing: west}
      - {name: Lurker, side: Raiders, template: fighter, hidden: true, stats: {weapons: []}, at: [0, 900000 km]}
"""  # noqa: E501


LOCK, FIRE = Action("lock", "heron", 0), Action("attack", "heron", 0)


def about_to_strike():
    """Launched in round 2, the torpedo strikes in round 3, which is about to be resolved."""
    table = Table.of(read_scenario(SCENARIO.encode()), seed=1)
    table.play_round(vulture=LOCK, marine=Action("attack", "boarder-1", 0))
    table.play_round(vulture=(LOCK, FIRE))
    return table


def wrecked():
    table = about_to_strike()
    table.play_round()
    assert table["heron"].status == "destroyed"
    return table


def exported(table):
    file = BytesIO()
    write_archive(file, "battle", table.state.name, lines_of_play(table.commits))
    return file.getvalue()
