version: 1
name: Twenty Moons
description: A d20 and a bonus against Armour Class. Vehicles shrug off light hits, and ships are vast.
credit: >-
  Mechanics after the System Reference Document 5.1 by Wizards of the Coast LLC, under the Creative
  Commons Attribution 4.0 licence. They do not endorse this game. The wording and the units are our own.
scales:
  - {name: Person, square: 2}
  - {name: Vehicle, square: 10, craft: true}
  - {name: Ship, worth: 100, square: 100, craft: true, symbol: transport}
stats:
  - {name: Hit points, default: 10, least: 1}
  - {name: Armour Class, default: 12, most: 40}
  - {name: Threshold, for: craft, description: A hit below it does nothing.}
  - {name: Attack bonus, default: 3, least: -20, most: 30}
  - {name: Initiative, least: -20, most: 30}
  - {name: Speed, default: 9, description: The metres of one move.}
weapon_stats:
  - {name: Damage, type: dice, default: 1d8}
  - {name: Bonus, least: -20, most: 20, description: Added to its attack rolls.}
  - {name: Range, default: 30, least: 1, description: Its normal range in metres.}
gauges:
  - {name: Hit points, full: hit_points, out: true}
turn: {initiative: d20 + initiative, speed: speed}
ranges:
  - name: Ranged
    bands:
      - {name: normal range, up_to: weapon.range}
      - {name: long range, up_to: 3 * weapon.range, modifier: -1}
  - name: Melee
    bands:
      - {name: in reach, up_to: weapon.range}
attacks:
  - name: Attack
    roll: d20 + attack_bonus + weapon.bonus
    against: target.armour_class + house.cover_bonus * cover
    advantage: has.advantage or target.has.restrained
    disadvantage: has.disadvantage or range < 0
    miss_on: 1
    critical_on: 20
    critical_doubles_dice: true
    damage: weapon.damage
    threshold: target.threshold
checks: {roll: d20 + value, against: 15, passes: at_or_above}
posts:
  - {name: pilot, brings: initiative}
  - {name: gunner, brings: attack bonus}
house_rules:
  - name: Cover bonus
    number: 2
    most: 10
    ruling: Cover adds this to Armour Class.
    reason: The map has one kind of cover, which we take for half cover.
  - name: Vehicles and ships
    ruling: Vehicles have a damage threshold. A ship's points are worth 100, rounded down.
    reason: The source has thresholds for large objects, and no ships.
  - name: Advantage
    ruling: >-
      The conditions Advantage and Disadvantage give them, as do a Restrained target and long range,
      which is three times normal range. Other conditions count by their numbers.
    reason: The GM decides when they apply.
defender: Deckhand
units:
  - name: Trooper
    description: A soldier with a pulse rifle.
    stats: {hit_points: 16, armour_class: 15, attack_bonus: 5, initiative: 2, weapons: [{name: Pulse rifle, damage: 1d8+3}]}
  - name: Tank hunter
    description: Carries the one thing that a tank fears.
    stats:
      hit_points: 13
      armour_class: 14
      attack_bonus: 4
      weapons: [{name: Rocket tube, damage: 4d8, range: 40, bonus: -2}, {name: Pistol, damage: 1d6+2, range: 12}]
  - name: Boarding captain
    description: Leads from the airlock.
    stats:
      hit_points: 32
      armour_class: 16
      attack_bonus: 6
      initiative: 3
      symbol: leader
      weapons: [{name: Carbine, damage: 2d6+2, range: 20}, {name: Cutlass, damage: 2d8+4, range: 2, ranges: Melee}]
  - name: Deckhand
    description: One of a craft's crew, with a sidearm.
    stats: {hit_points: 6, armour_class: 11, attack_bonus: 2, weapons: [{name: Pistol, damage: 1d6, range: 12}]}
  - name: Light tank
    description: Most rifle fire glances off it.
    stats: {kind: Vehicle, hit_points: 70, armour_class: 15, threshold: 10, attack_bonus: 4, speed: 30, crew: 3, weapons: [{name: Cannon, damage: 4d10, range: 120}]}
  - name: Assault shuttle
    description: Brings boarders alongside.
    stats: {kind: Ship, hit_points: 14, armour_class: 16, attack_bonus: 3, initiative: 3, speed: 600, crew: 1, symbol: shuttle, weapons: [{name: Nose gun, damage: 1d4, range: 500}]}
  - name: Corvette
    description: A small warship.
    stats: {kind: Ship, hit_points: 40, armour_class: 13, threshold: 2, attack_bonus: 4, speed: 400, crew: 8, symbol: capital, weapons: [{name: Lance, damage: 2d6, range: 1000}]}
