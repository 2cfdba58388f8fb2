version: 1
name: A shoulder missile at a jet
description: >-
  Two jets come in low over a ridge held by missile teams. The map is 20 km to the square, so the
  teams stand still in effect: but they tend to act first, and a jet is a large target.
ruleset: wcrpg
options: {autopilot: true}
sides: [Ridge, Air wing]
fights:
  - name: Signal ridge
    units:
      - {name: Corporal Ansa, side: Ridge, template: missile_team, stats: {hd: 38, ballistics: 100}, player: Corporal, at: [0, 0], facing: east}
      - {name: North team, side: Ridge, template: missile_team, at: [-2 km, -6 km], facing: east}
      - {name: South team, side: Ridge, template: missile_team, at: [-3 km, 6 km], facing: east}
      - {name: Reserve team, side: Ridge, template: missile_team, at: [-6 km, 0], facing: east}
      - {name: Harrow One, side: Air wing, template: jet, stats: {armour: 40, size: 6}, at: [18 km, -6 km], facing: west}
      - {name: Harrow Two, side: Air wing, template: jet, stats: {armour: 40, size: 6}, at: [44 km, 12 km], facing: west}
