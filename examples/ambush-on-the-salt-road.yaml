version: 1
name: Ambush on the salt road
description: Rebels on foot and on bikes fall on a hover tank. It is easy to hit, and hard to hurt.
ruleset: handful_of_stars
options: {autopilot: true}
sides: [Rebels, Garrison]
fights:
  - name: The salt road
    terrain:
      - {kind: cover, from: [-40 m, -25 m], to: [-25 m, 25 m]}
    units:
      - {name: Smuggler, side: Rebels, template: smuggler, player: Smuggler, at: [-30 m, 0], facing: east}
      - {name: Rocketeer, side: Rebels, template: rocketeer, player: Rocketeer, at: [-30 m, 10 m], facing: east}
      - {name: Outrider, side: Rebels, template: outrider, at: [-60 m, -40 m], facing: east}
      - name: Tank
        side: Garrison
        template: hover_tank
        at: [90 m, 0]
        facing: west
        riders:
          - {name: Tank gunner, side: Garrison, template: soldier, post: gunner}
      - {name: Soldier, side: Garrison, template: soldier, count: 3, group: Escort, at: [70 m, 20 m], facing: west}
