version: 1
name: A convoy under shellfire
description: >-
  Howitzers have the range of the valley road, and the drovers and oxen walk right beside the
  trucks. Raiders are already fighting for the cargo bed of the last one.
ruleset: altered_realms
options: {autopilot: true}
sides: [Convoy, Raiders]
fights:
  - name: Valley road
    terrain:
      - {kind: wall, from: [120, -60], to: [170, -30]}
      - {kind: cover, from: [330, -230], to: [440, -130]}
    units:
      - name: Escort tank
        side: Convoy
        template: battle_tank
        stats:
          crew: 0
          weapons:
            - {name: Main gun, damage: 2d6, range: 60, tier: 2}
            - {name: Light cannon, damage: 1d6, range: 32}
            - {name: Coaxial gun, damage: 3d6, range: 120, scale: standard}
        tracks: {speed: 2}
        at: [40, 0]
        facing: east
        riders:
          - {name: Juno, template: ace_driver, post: driver, player: Driver}
          - {name: Halloran, template: explorer, post: gunner, player: Gunner}
          - {name: Mbeki, template: mechanic, post: engineer, player: Mechanic}
          - {name: Corporal Tey, template: explorer, post: spotter}
      - {name: Gun carrier, side: Convoy, template: field_howitzer, at: [20, 30], facing: east}
      - {name: Lead truck, side: Convoy, template: cargo_truck, tracks: {speed: 1}, at: [0, 0], facing: east}
      - {name: Drover 1, side: Convoy, template: rifleman, group: Drovers, at: [2, 4]}
      - {name: Drover 2, side: Convoy, template: rifleman, group: Drovers, at: [-3, -4]}
      - {name: Ox 1, side: Convoy, template: pack_ox, group: Oxen, at: [-2, 4]}
      - {name: Ox 2, side: Convoy, template: pack_ox, group: Oxen, at: [1, -4]}
      - name: Pay truck
        side: Convoy
        template: cargo_truck
        at: [-40, 0]
        facing: east
        fight:
          name: Cargo bed
          goals: {Raiders: capture}
          terrain:
            - {kind: cover, from: [3, 0], to: [4, 1]}
          units:
            - {name: Paymaster Quill, side: Convoy, template: explorer, player: Paymaster, at: [0, 0]}
            - {name: Guard, side: Convoy, template: crew_hand, at: [0, 2]}
            - {name: Hijacker 1, side: Raiders, template: raider, at: [7, 0]}
            - {name: Hijacker 2, side: Raiders, template: raider, at: [7, 1]}
            - {name: Hijacker 3, side: Raiders, template: raider, at: [7, 2]}
      - {name: North howitzer, side: Raiders, template: field_howitzer, at: [370, -200], facing: west}
      - {name: South howitzer, side: Raiders, template: field_howitzer, at: [400, -160], facing: west}
      - {name: Ridge turret, side: Raiders, template: gun_turret, at: [380, 90], facing: west}
      - {name: Raider car, side: Raiders, template: scout_car, at: [300, 120], facing: west}
      - {name: Road turret, side: Raiders, template: gun_turret, stats: {hit_points: 26}, at: [420, 40], facing: west}
      - {name: Hound, side: Raiders, template: ridge_hound, count: 2, group: Hounds, at: [-10, 70]}
