version: 1
name: Boarding the Meridian
description: >-
  Raiders and their tank are loose in the cruiser Meridian's hangar while she trades fire with
  their flagship. Her crew is in the lifeboats, her computer fights on, and a torpedo is seconds
  from her hull. Far away, a patrol meets the raiders' pickets.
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
        fight:
          name: Hangar deck
          goals: {Concord: drive_off, Raiders: {kind: capture, unit: Meridian}}
          terrain:
            - {kind: wall, from: [-150 m, -95 m], to: [150 m, -88 m]}
            - {kind: wall, from: [-150 m, 88 m], to: [150 m, 95 m]}
            - {kind: wall, from: [-157 m, -95 m], to: [-150 m, 95 m]}
            - {kind: wall, from: [150 m, -95 m], to: [157 m, 95 m]}
            - {kind: wall, from: [-6 m, -88 m], to: [6 m, -62 m]}
            - {kind: wall, from: [-6 m, 62 m], to: [6 m, 88 m]}
            - {kind: cover, from: [-60 m, -60 m], to: [-40 m, -15 m]}
            - {kind: cover, from: [-60 m, 15 m], to: [-40 m, 60 m]}
            - {kind: cover, from: [40 m, 38 m], to: [60 m, 62 m]}
          units:
            - {name: Sergeant Vale, template: sergeant, stats: {hp: 150}, side: Concord, player: Sergeant, at: [-50 m, -25 m], facing: east}
            - {name: Marine 1, template: marine, side: Concord, group: Deck watch, at: [-50 m, -50 m], facing: east}
            - {name: Marine 2, template: marine, side: Concord, group: Deck watch, at: [-50 m, 25 m], facing: east}
            - {name: Marine 3, template: marine, side: Concord, group: Deck watch, at: [-50 m, 50 m], facing: east}
            - {name: Rocket marine, template: rocketeer, side: Concord, at: [-100 m, 25 m], facing: east}
            - {name: Breacher tank, template: tank, stats: {armour: 110, marksmanship: 70, combat_maneuvers: 40}, side: Raiders, at: [100 m, 0], facing: west}
            - {name: Boarder 1, template: pirate, side: Raiders, group: Boarders, at: [50 m, -50 m], facing: west}
            - {name: Boarder 2, template: pirate, side: Raiders, group: Boarders, at: [25 m, -25 m], facing: west}
            - {name: Boarder 3, template: pirate, side: Raiders, group: Boarders, at: [50 m, 25 m], facing: west}
            - {name: Boarder 4, template: pirate, side: Raiders, group: Boarders, at: [50 m, 50 m], facing: west}
            - {name: Boarder 5, template: pirate, side: Raiders, group: Boarders, at: [25 m, 25 m], facing: west}
      - name: Kestrel Lead
        side: Concord
        template: fighter
        player: Pilot
        stats: {marksmanship: 60, combat_maneuvers: 55, evasive_maneuvers: 60, shields: 300, armour: 200, hp: 200}
        at: [-20000 km, -30000 km]
        facing: east
      - {name: Kestrel Two, side: Concord, template: fighter, at: [-20000 km, 30000 km], facing: east}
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
