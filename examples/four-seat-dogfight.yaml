version: 1
name: Dogfight over the ring
description: >-
  Four pilots meet a flight of interceptors. Guns fire forward, so get on a tail and stay there,
  and watch each other's backs. A pilot who ejects can be picked up, or given the spare wingman.
ruleset: wcrpg
options: {autopilot: true}
sides: [Ember wing, Marauders]
fights:
  - name: The ring's edge
    units:
      - &ember
        name: Ember One
        side: Ember wing
        template: fighter
        stats: {crew: 0, shields: 250, shield_regen: 30}
        at: [-30000 km, -10000 km]
        facing: east
        riders: [{name: Lieutenant Aru, template: pilot, post: pilot, player: Lead}]
      - {<<: *ember, name: Ember Two, at: [-40000 km, -30000 km], riders: [{name: Ensign Tolle, template: pilot, post: pilot, player: Two}]}
      - {<<: *ember, name: Ember Three, at: [-30000 km, 10000 km], riders: [{name: Ensign Maro, template: pilot, post: pilot, player: Three}]}
      - {<<: *ember, name: Ember Four, at: [-40000 km, 30000 km], riders: [{name: Cadet Ishii, template: pilot, post: pilot, player: Four}]}
      - {name: Ember Five, side: Ember wing, template: fighter, at: [-50000 km, 0], facing: east}
      - {name: Talon Lead, side: Marauders, template: fighter, at: [40000 km, 0], facing: west}
      - {name: Talon, side: Marauders, template: interceptor, count: 5, places: [[30000 km, -40000 km], [30000 km, -20000 km], [30000 km, 0], [30000 km, 20000 km], [30000 km, 40000 km]], facing: west}
