version: 1
name: Torpedo run
description: >-
  Three bombers must hold their locks on a carrier while their escort keeps the interceptors off.
  Two players share the lead bomber, as pilot and gunner. Every torpedo can be shot down.
ruleset: wcrpg
options: {autopilot: true}
sides: [Strike wing, Task force]
fights:
  - name: The approach
    goals:
      Strike wing: {kind: eliminate, unit: Long Vigil}
      Task force: {kind: protect, unit: Long Vigil}
    units:
      - name: Anvil Lead
        side: Strike wing
        template: bomber
        stats: {crew: 0}
        at: [-40000 km, 0]
        facing: east
        riders:
          - {name: Lieutenant Sol, template: pilot, post: pilot, player: Pilot}
          - {name: Ensign Brack, template: pilot, post: gunner, player: Gunner}
      - {name: Anvil Two, side: Strike wing, template: bomber, at: [-50000 km, -20000 km], facing: east}
      - {name: Anvil Three, side: Strike wing, template: bomber, at: [-50000 km, 20000 km], facing: east}
      - {name: Shield One, side: Strike wing, template: fighter, at: [-30000 km, -30000 km], facing: east}
      - {name: Shield Two, side: Strike wing, template: fighter, at: [-30000 km, 30000 km], facing: east}
      - {name: Long Vigil, side: Task force, template: carrier, stats: {shields: 1500, armour: 900, shield_regen: 80}, at: [70000 km, 0], facing: north}
      - {name: Wasp One, side: Task force, template: interceptor, at: [30000 km, -30000 km], facing: west}
      - {name: Wasp Two, side: Task force, template: interceptor, at: [20000 km, 0], facing: west}
      - {name: Wasp Three, side: Task force, template: interceptor, at: [30000 km, 30000 km], facing: west}
      - {name: Wasp Four, side: Task force, template: interceptor, at: [50000 km, 10000 km], facing: west}
