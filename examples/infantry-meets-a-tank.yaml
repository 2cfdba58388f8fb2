version: 1
name: Infantry meets a tank
description: >-
  A squad holds a ruined farm against one tank. Rifles only scratch it, and it can barely hit a
  lone soldier: everything rides on two rocket tubes.
ruleset: wcrpg
options: {autopilot: true}
sides: [Militia, Column]
fights:
  - name: Orchard farm
    terrain:
      - {kind: cover, from: [-165 m, -90 m], to: [-135 m, -10 m]}
      - {kind: cover, from: [-140 m, 35 m], to: [-85 m, 90 m]}
      - {kind: wall, from: [-240 m, -40 m], to: [-190 m, 15 m]}
      - {kind: cover, from: [0, -125 m], to: [75 m, -75 m]}
    units:
      - {name: Sergeant Oda, side: Militia, template: sergeant, stats: {hp: 130}, player: Sergeant, at: [-100 m, 50 m], facing: east}
      - {name: Gunner Reyes, side: Militia, template: rocketeer, stats: {hp: 130}, player: Gunner, at: [-150 m, -25 m], facing: east}
      - {name: Second tube, side: Militia, template: rocketeer, at: [-125 m, 75 m], facing: east}
      - {name: Rifleman 1, side: Militia, template: marine, group: Rifles, at: [-150 m, -75 m], facing: east}
      - {name: Rifleman 2, side: Militia, template: marine, group: Rifles, at: [-150 m, -50 m], facing: east}
      - {name: Rifleman 3, side: Militia, template: marine, group: Rifles, at: [-160 m, -60 m], facing: east}
      - {name: Doc, side: Militia, template: medic, at: [-175 m, -25 m], facing: east}
      - {name: Tank, side: Column, template: tank, stats: {armour: 150, crew: 4, marksmanship: 35}, at: [100 m, 0], facing: west}
      - {name: Escort 1, side: Column, template: marine, group: Escort, at: [75 m, -50 m], facing: west}
      - {name: Escort 2, side: Column, template: marine, group: Escort, at: [75 m, 50 m], facing: west}
      - {name: Escort 3, side: Column, template: marine, group: Escort, at: [50 m, 75 m], facing: west}
      - {name: Escort 4, side: Column, template: marine, group: Escort, at: [50 m, -100 m], facing: west}
