version: 1
name: The Saltgate War
description: >-
  Four players crew the battered frigate Kittiwake and her escort. Advance a day, and they meet the Tithe at
  Saltgate while two other battles are fought without them. The cruiser that is beaten at Cinder Moon
  falls back on the party, and every day spent on repairs brings the Grand Levy nearer.
ruleset: wcrpg
options: {autopilot: true}
places:
  - {name: Lantern Yard, x: 90, y: 470, side: League, repairs: true, heals: true, rearms: true}
  - name: Saltgate
    x: 390
    y: 500
    notes: >-
      While the party fights here, select the force that is falling back from Cinder Moon and press
      Send to a battle. It arrives in round 3.
  - {name: Cinder Moon, x: 300, y: 110}
  - {name: The Shoals, x: 280, y: 850}
  - {name: Widow's Light, x: 590, y: 860, heals: true}
  - {name: Tollmouth, x: 660, y: 440, side: Tithe, rearms: true}
  - {name: Tithehold, x: 900, y: 170, side: Tithe, repairs: true, heals: true, rearms: true}
  - {name: Far Anchorage, x: 900, y: 720, side: Tithe}
routes:
  - {from: Lantern Yard, to: Saltgate, days: 1}
  - {from: Lantern Yard, to: Cinder Moon, days: 1}
  - {from: Lantern Yard, to: The Shoals, days: 1}
  - {from: Cinder Moon, to: Saltgate, days: 1}
  - {from: The Shoals, to: Widow's Light, days: 1}
  - {from: Widow's Light, to: Tollmouth, days: 2}
  - {from: Widow's Light, to: Far Anchorage, days: 3}
  - {from: Saltgate, to: Tollmouth, days: 2}
  - {from: Tollmouth, to: Tithehold, days: 3}
  - {from: Tollmouth, to: Far Anchorage, days: 2}
forces:
  - name: The party
    side: League
    at: Lantern Yard
    to: Saltgate
    units:
      - name: Kittiwake
        template: frigate
        stats: {shields: 2000, armour: 1500}
        tracks: {front armour: 300}
        plan: freighter
        riders:
          - {name: Captain Orrin, template: pilot, post: pilot, player: Captain}
          - {name: Gunner Tace, template: pilot, post: gunner, player: Gunner}
          - {name: Chief Maudlin, template: pilot, post: engineer, player: Engineer}
      - name: Petrel
        template: fighter
        stats: {crew: 0, shields: 800, armour: 600}
        riders: [{name: Ensign Sayer, template: pilot, post: pilot, player: Pilot}]
  - name: Second Squadron
    side: League
    at: Lantern Yard
    to: Cinder Moon
    units:
      - {name: Patient Lamp, template: carrier, stats: {shields: 6000, armour: 1500}}
      - {name: Moth, template: interceptor, count: 2, stats: {shields: 900, armour: 400}}
  - name: Ore convoy
    side: League
    at: Lantern Yard
    to: The Shoals
    units:
      - {name: Full Measure, template: transport}
      - {name: Sandpiper, template: frigate}
      - {name: Plover, template: fighter, count: 3}
  - name: Yard guard
    side: League
    at: Lantern Yard
    units:
      - {name: Wick, template: fighter, count: 2}
  - name: Gate pickets
    side: Tithe
    at: Saltgate
    units:
      - {name: Bailiff, template: interceptor, count: 2}
  - name: The Exactor
    side: Tithe
    at: Saltgate
    to: Cinder Moon
    units:
      - {name: Exactor, template: cruiser, stats: {size: 24, shields: 1600, shield_regen: 20, armour: 1500, marksmanship: 30}}
  - name: Shoal raiders
    side: Tithe
    at: Widow's Light
    to: The Shoals
    units:
      - {name: Gleaner, template: interceptor, count: 4}
  - name: Grand Levy
    side: Tithe
    at: Tithehold
    to: Lantern Yard
    units:
      - {name: Last Reckoning, template: cruiser}
      - {name: Arrears, template: frigate}
      - {name: Assessor, template: bomber, count: 2}
      - {name: Collector, template: fighter, count: 3}
