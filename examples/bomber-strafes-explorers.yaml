version: 1
name: A bomber strafes explorers
description: >-
  A Hecto-scale bomber finds an expedition in the open. It can hardly aim at one person, so it
  rakes the ground instead: spread out, dive for cover, and wear its armour down with rockets.
ruleset: altered_realms
options: {autopilot: true}
sides: [Expedition, Air patrol]
fights:
  - name: Salt flats
    goals:
      Expedition: {kind: hold, rounds: 4}
      Air patrol: {kind: eliminate, unit: Dr Amaru}
    terrain:
      - {kind: cover, from: [-30, -45], to: [-10, -15]}
      - {kind: cover, from: [10, 20], to: [35, 45]}
    units:
      - {name: Dr Amaru, side: Expedition, template: explorer, player: Leader, at: [0, 0]}
      - name: Teodor
        side: Expedition
        template: explorer
        player: Guide
        at: [20, 30]
        stats:
          weapons:
            - {name: Long rocket, damage: 3d6, scale: deca, range: 40, volley: false}
            - {name: Hunting rifle, damage: 2d8, range: 120}
      - {name: Hired rocketeer, side: Expedition, template: rocketeer, at: [-20, -30]}
      - {name: Porter, side: Expedition, template: crew_hand, at: [-3, 2]}
      - {name: Ox, side: Expedition, template: pack_ox, at: [-4, -2]}
      - name: Survey car
        side: Expedition
        template: scout_car
        stats: {crew: 0}
        at: [-60, 70]
        facing: east
        riders:
          - {name: Juno, template: ace_driver, post: driver, player: Driver}
      - name: Bomber
        side: Air patrol
        template: strike_bomber
        stats:
          hit_points: 3
          weapons:
            - {name: Strafing cannons, damage: 1d4, scale: deca, range: 20}
        tracks: {speed: 4}
        at: [700, 0]
        facing: west
