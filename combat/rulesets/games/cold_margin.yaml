version: 1
name: Cold Margin
description: Two dice against 8. The margin of a hit adds to its damage, and armour takes from it.
credit: >-
  Mechanics after the Cepheus Engine System Reference Document, under the Open Game License. Its
  makers do not endorse this game. The wording and the units are our own.
scales:
  - {name: Person, square: 2}
  - {name: Vehicle, square: 10, craft: true}
  - {name: Ship, worth: 50, size: 4, square: 100, craft: true, symbol: transport}
stats:
  - {name: Strength, for: people, default: 7, least: 1, most: 30}
  - {name: Dexterity, default: 7, least: 1, most: 30, description: For a craft it is its crew's.}
  - {name: Endurance, for: people, default: 7, least: 1, most: 30}
  - {name: Dexterity modifier, formula: dexterity / 3 - 2}
  - {name: Skill, least: -3, most: 10, description: With its weapons.}
  - {name: Armour}
  - {name: Hull, for: craft, default: 12}
  - {name: Structure, for: craft, default: 12, least: 1}
  - {name: Speed, default: 6, description: The metres of one move.}
weapon_stats:
  - {name: Damage, type: dice, default: 3d6}
gauges:
  - {name: Endurance, for: people, full: endurance}
  - {name: Strength, for: people, full: strength, out: true, empty: unconscious}
  - {name: Dexterity, for: people, full: dexterity, empty: dead}
  - {name: Hull, for: craft, full: hull, empty: hull breached}
  - {name: Structure, for: craft, full: structure, out: true}
turn: {initiative: 2d6 + dexterity_modifier, speed: speed}
ranges:
  - name: Rifle
    bands:
      - {name: personal range, up_to: 1, modifier: -4}
      - {name: close range, up_to: 3, modifier: -2}
      - {name: short range, up_to: 12}
      - {name: medium range, up_to: 50}
      - {name: long range, up_to: 250}
      - {name: very long range, up_to: 500, modifier: -2}
      - {name: distant range, up_to: 1000, modifier: -4}
  - name: Pistol
    bands:
      - {name: personal range, up_to: 1, modifier: -2}
      - {name: close range, up_to: 3}
      - {name: short range, up_to: 12}
      - {name: medium range, up_to: 50, modifier: -2}
      - {name: long range, up_to: 250, modifier: -4}
  - name: Turret
    bands:
      - {name: short range, up_to: 1000}
      - {name: long range, up_to: 3000, modifier: -2}
attacks:
  - name: Attack
    roll: 2d6 + skill + dexterity_modifier + range + smaller_by - larger_by
    against: 8 + house.cover_penalty * cover
    damage: weapon.damage + margin
    protection: target.armour
    least: 1 if margin >= 6 and not smaller_by else 0
checks: {roll: 2d6 + value, against: 8, passes: at_or_above}
posts:
  - {name: pilot}
  - {name: gunner, brings: "skill, dexterity modifier"}
house_rules:
  - name: Cover penalty
    number: 2
    most: 6
    ruling: Cover makes a target this much harder to hit.
    reason: The map has one kind of cover.
  - name: Wounds
    ruling: Damage takes Endurance, then Strength, then Dexterity. Wounds leave modifiers as they were.
    reason: Nobody is asked to choose in the middle of a round.
  - name: Craft
    ruling: >-
      Craft lose Hull and then Structure point for point, with no table of hit locations. A ground
      weapon has no least damage against a ship.
    reason: Their Hull and Structure are given in points, and a pistol should not hole a starship.
  - name: Ranges
    ruling: Ranges are in whole metres. A rifle reaches 1 km, and ships fight within 3 km.
    reason: Every weapon needs a longest range, and ships share a map with people.
defender: Spacer
units:
  - name: Marine
    description: Trained, and in cloth armour.
    stats: {strength: 8, dexterity: 9, endurance: 8, skill: 1, armour: 5, weapons: [{name: Rifle}]}
  - name: Heavy gunner
    description: Carries a plasma gun, for vehicles.
    stats: {strength: 10, endurance: 9, skill: 1, armour: 5, symbol: heavy_infantry, weapons: [{name: Plasma gun, damage: 6d6}]}
  - name: Free trader
    description: Quick with a pistol.
    stats: {dexterity: 10, skill: 2, armour: 3, symbol: leader, weapons: [{name: Pistol, damage: 2d6, ranges: Pistol}]}
  - name: Spacer
    description: One of a craft's crew, with a sidearm.
    stats: {strength: 6, endurance: 6, weapons: [{name: Pistol, damage: 2d6, ranges: Pistol}]}
  - name: Armoured crawler
    description: A tracked carrier with a light cannon.
    stats: {kind: Vehicle, skill: 1, armour: 14, hull: 18, structure: 18, speed: 25, crew: 3, weapons: [{name: Light cannon, damage: 6d6}]}
  - name: Cutter
    description: A small, armed boat.
    stats: {kind: Ship, skill: 1, hull: 8, structure: 8, speed: 600, symbol: shuttle, weapons: [{name: Beam laser, damage: 1d6, ranges: Turret}]}
  - name: Patrol ship
    description: Keeps the lanes.
    stats: {kind: Ship, skill: 1, armour: 2, hull: 24, structure: 24, speed: 400, crew: 8, symbol: capital, weapons: [{name: Pulse laser, damage: 2d6, ranges: Turret}]}
