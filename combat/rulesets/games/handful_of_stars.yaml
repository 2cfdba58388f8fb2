version: 1
name: Handful of Stars
description: Pools of d6 with a wild die. Damage is rolled against resistance, and picks a wound level.
credit: >-
  Mechanics after the open D6 rules, under the Open Game License. Their makers do not endorse this
  game. The wording and the units are our own.
scales:
  - {name: Person, square: 2}
  - {name: Motorcycle, size: 3, square: 5, craft: true, symbol: car}
  - {name: Car, size: 6, square: 10, craft: true, symbol: car}
  - {name: Tank, size: 10, square: 10, craft: true}
  - {name: Building, size: 20, square: 20, craft: true, symbol: turret}
  - {name: Space yacht, size: 46, square: 100, craft: true, symbol: shuttle}
  - {name: Freighter, size: 50, square: 100, craft: true, symbol: transport}
stats:
  - {name: Aim, default: 4, least: 1, most: 15, description: The dice of its attacks.}
  - {name: Aim pips, most: 2}
  - {name: Dodge, default: 10, most: 60, description: What hits it if that is over 10.}
  - {name: Perception, default: 3, least: 1, most: 15, description: The dice of its initiative.}
  - {name: Resistance, type: dice, default: 3d6w, description: "With armour. The w makes one die wild: 3d6w+1."}
  - {name: Speed, default: 10, description: The metres of one move.}
weapon_stats:
  - {name: Damage, type: dice, default: 4d6w}
  - {name: Range, default: 20, least: 1, description: The end of its short range in metres.}
levels:
  - {name: stunned, from: 1, penalty: 1, rounds: 2}
  - {name: wounded, for: people, from: 4, penalty: 1}
  - {name: badly wounded, for: people, penalty: 2}
  - {name: incapacitated, for: people, from: 9, out: true}
  - {name: mortally wounded, for: people, from: 13, out: true}
  - {name: dead, for: people, from: 16, out: true}
  - {name: lightly damaged, for: craft, from: 4, penalty: 1, passengers: 25}
  - {name: heavily damaged, for: craft, from: 9, penalty: 2, passengers: 50}
  - {name: out of control, for: craft, from: 13, penalty: 2, immobile: true, passengers: 75}
  - {name: destroyed, for: craft, from: 16, out: true, passengers: 100}
turn: {initiative: "pool(perception - penalty, d6w)", speed: speed}
ranges:
  - name: Ranged
    bands:
      - {name: point blank, up_to: 3, modifier: -5}
      - {name: short range, up_to: weapon.range}
      - {name: medium range, up_to: 2 * weapon.range, modifier: 5}
      - {name: long range, up_to: 4 * weapon.range, modifier: 10}
attacks:
  - &fire
    name: Fire
    roll: pool(aim - penalty - (shots - 1), d6w) + aim_pips + smaller_by
    against: max(10, target.dodge) + range + larger_by + house.cover_bonus * cover
    damage: weapon.damage + larger_by
    protection: target.resistance + smaller_by
  - {<<: *fire, name: Fire twice, shots: 2}
checks: {roll: "pool(value - penalty, d6w)", against: 15, passes: at_or_above}
posts:
  - {name: pilot, brings: "dodge, perception"}
  - {name: gunner, brings: "aim, aim pips"}
house_rules:
  - name: Cover bonus
    number: 4
    most: 20
    ruling: Cover adds this to the difficulty.
    reason: The map has one kind of cover.
  - name: Extra actions
    ruling: A move is free. Firing twice at one target costs a die on each shot. Dodge is a fixed number.
    reason: Orders are given for a whole round at once.
  - name: Further wounds
    ruling: >-
      A lasting wound that is no worse than the last moves one level on. A craft that is out of
      control cannot move, and fires at two dice less.
    reason: One rule serves people and craft.
  - name: Passengers
    ruling: Each named person aboard resists their share of the damage. The nameless crew take none.
    reason: They have no sheets.
defender: Ship's hand
units:
  - name: Soldier
    description: A rifle and a flak vest.
    stats: {aim: 4, aim_pips: 1, resistance: 3d6w+2, weapons: [{name: Blaster rifle, damage: 5d6w, range: 30}]}
  - name: Rocketeer
    description: Hunts armour.
    stats: {symbol: heavy_infantry, weapons: [{name: Rocket, damage: 8d6w, range: 40}]}
  - name: Smuggler
    description: Hard to hit, and quick on the draw.
    stats: {aim: 5, dodge: 14, perception: 4, symbol: leader, weapons: [{name: Heavy pistol, damage: 5d6w, range: 10}]}
  - name: Ship's hand
    description: One of a craft's crew, with a sidearm.
    stats: {aim: 3, resistance: 2d6w, weapons: [{name: Pistol, range: 10}]}
  - name: Outrider
    description: A fast bike with a light gun.
    stats: {kind: Motorcycle, dodge: 13, speed: 40, weapons: [{name: Bike gun, range: 30}]}
  - name: Gun truck
    description: A car with a gun on the back.
    stats: {kind: Car, resistance: 4d6w, speed: 35, crew: 2, weapons: [{name: Repeater, damage: 5d6w, range: 50}]}
  - name: Hover tank
    description: Slow to aim at people, and final when it hits.
    stats: {kind: Tank, aim: 5, resistance: 4d6w, speed: 25, crew: 3, weapons: [{name: Cannon, damage: 5d6w, range: 100}]}
  - name: Gun tower
    description: It stays where it was built.
    stats: {kind: Building, aim: 5, resistance: 3d6w, speed: 0, crew: 4, weapons: [{name: Tower gun, damage: 5d6w, range: 200}]}
  - name: Courier yacht
    description: Fast, and lightly armed.
    stats: {kind: Space yacht, dodge: 13, speed: 600, weapons: [{name: Laser, damage: 5d6w, range: 600}]}
  - name: Tramp freighter
    description: Sturdier than it looks.
    stats: {kind: Freighter, resistance: 4d6w, speed: 400, crew: 6, weapons: [{name: Turret, damage: 5d6w, range: 600}]}
