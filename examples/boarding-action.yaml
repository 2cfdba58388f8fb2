version: 1
name: Boarding the Meridian
description: >-
  Raiders have come in at the cruiser Meridian's airlock, and landed a tank in her hangar, while she
  trades fire with their flagship. Six marines wait in her corridors, her computer fights on, and a
  torpedo is seconds from her hull. Far away, a patrol meets the raiders' pickets.
ruleset: wcrpg
options: {autopilot: true}
sides: [Concord, Raiders]
fights:
  - name: High orbit
    terrain:
      - {kind: cover, from: [-5000 km, 15000 km], to: [5000 km, 45000 km]}
    units:
      - name: Meridian
        side: Concord
        template: cruiser
        stats: {crew: 0, automated: true, marksmanship: 90, size: 24, shields: 1200, shield_regen: 150, armour: 700}
        at: [-30000 km, 0]
        facing: east
        tracks: {shields: 300}
        plan: {stock: cruiser}
        fight:
          name: Hangar deck
          goals: {Concord: drive_off, Raiders: {kind: capture, unit: Meridian}}
          units:
            # He watches the hangar through its window. The others wait behind shut doors.
            - {name: Sergeant Vale, template: sergeant, stats: {hp: 150}, player: Sergeant, at: [29 m, 6 m], facing: south}
            - &marine {name: Marine 1, template: marine, stats: {marksmanship: 60, hp: 140}, group: Deck watch, stance: hold, room: Suit room, facing: north}
            - {<<: *marine, name: Marine 2, room: Engineering, facing: east}
            - {<<: *marine, name: Marine 3, room: Bridge, facing: west}
            - {<<: *marine, name: Marine 4, room: Gun deck, facing: west}
            - {name: Rocket marine, template: rocketeer, stats: {hp: 140, ballistics: 70}, player: Rocketeer, stance: hold, room: Armoury, facing: west}
            - name: Breacher tank
              template: tank
              side: Raiders
              # No cannon, since they want the ship whole. It holds the hangar while the others go in.
              stats: {armour: 20, marksmanship: 20, weapons: [{name: Machine gun, damage: 20, increment: foot, optimal: 16, maximum: 24}]}
              stance: hold
              at: [35 m, 15 m]
              facing: north
            - &boarder {name: Boarder, template: pirate, side: Raiders, group: Boarders, count: 3, places: [[26 m, -15 m], [28 m, -17 m], [30 m, -15 m]], facing: south}
            - {<<: *boarder, count: 2, places: [[25 m, 11 m], [32 m, 11 m]], facing: north}
      - name: Kestrel Lead
        side: Concord
        template: fighter
        player: Pilot
        stats: {marksmanship: 60, combat_maneuvers: 55, evasive_maneuvers: 60, shields: 300, armour: 200, hp: 200}
        at: [-20000 km, -30000 km]
        facing: east
      - {name: Kestrel Two, side: Concord, template: fighter, player: Wingman, stats: {shields: 300, armour: 200}, at: [-20000 km, 30000 km], facing: east}
      - {name: Black Tithe, side: Raiders, template: frigate, stats: {shields: 600, armour: 400}, at: [30000 km, 0], facing: west}
      - {name: Jackal One, side: Raiders, template: interceptor, at: [20000 km, -30000 km], facing: west}
      - {name: Jackal Two, side: Raiders, template: interceptor, at: [20000 km, 30000 km], facing: west}
      # Too close to stop: it acts before anyone can fire on it.
      - {name: Torpedo, side: Raiders, template: torpedo, stats: {initiative: 30}, target: Meridian, at: [0, 10000 km], facing: west}
  - name: Outer patrol
    auto_accept: true
    units:
      - {name: Lantern, side: Concord, template: fighter, count: 3}
      - {name: Picket, side: Raiders, template: interceptor, count: 3}
