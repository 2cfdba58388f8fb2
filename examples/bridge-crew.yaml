version: 1
name: The bridge of the Halcyon
description: >-
  Seven officers work one frigate, and four of them are players. A raider and her fighters close in
  while boarders cut through the airlock: stay at your post, or leave it to throw them out.
ruleset: wcrpg
options: {autopilot: true}
sides: [Halcyon's crew, Reavers]
fights:
  - name: The narrows
    goals: {Reavers: {kind: eliminate, unit: Halcyon}}
    units:
      - name: Halcyon
        side: Halcyon's crew
        template: frigate
        stats: {crew: 0, size: 22, shields: 650, shield_regen: 40, armour: 500}
        at: [-50000 km, 0]
        facing: east
        plan: {stock: freighter}
        riders:
          - {name: Captain Oyelle, template: officer, stats: {command: 60}, post: commander, player: Captain}
          - {name: Lieutenant Dray, template: officer, stats: {combat_maneuvers: 40, evasive_maneuvers: 40}, post: pilot, player: Helm}
          - {name: Lieutenant Kwan, template: officer, stats: {marksmanship: 60, ballistics: 60}, post: gunner, player: Gunner}
          - {name: Chief Bastable, template: officer, stats: {engineering: 60}, post: engineer, player: Engineer}
          - {name: Ensign Pell, template: officer, post: science}
          - {name: Ensign Roake, template: officer, post: communications}
          - {name: Doctor Imre, template: officer, post: medic}
        fight:
          name: Below decks
          goals: {Reavers: capture}
          units:
            - {name: Sentry, template: marine, count: 3, room: Bridge}
            - {name: Boarder, template: pirate, side: Reavers, count: 3, group: Boarders, room: Airlock}
      - {name: Lancer, side: Halcyon's crew, template: fighter, count: 2, places: [[-40000 km, -20000 km], [-40000 km, 20000 km]], facing: east}
      - {name: Gallows Debt, side: Reavers, template: frigate, stats: {shields: 1000, marksmanship: 60}, at: [50000 km, 0], facing: west}
      - {name: Shrike, side: Reavers, template: interceptor, count: 2, places: [[30000 km, -30000 km], [30000 km, 30000 km]], facing: west}
