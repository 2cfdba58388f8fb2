version: 1
name: Mercenaries and a departing starship
description: >-
  The Tin Heron needs five rounds to light her drive, and the company that she cheated is firing
  from the landing field. Rifles find the ship easy to hit and hard to hurt; her turret
  has the opposite trouble.
ruleset: solar_blades
options: {autopilot: true}
sides: [Heron's crew, Ochre Company]
fights:
  - name: Landing field
    goals:
      Heron's crew: {kind: hold, rounds: 5}
      Ochre Company: {kind: eliminate, unit: Tin Heron}
    terrain:
      - {kind: cover, from: [6, -10], to: [14, 10]}
    units:
      - name: Tin Heron
        side: Heron's crew
        template: tramp_freighter
        stats: {crew: 0, hit_points: 44, shields: 8, durability: 5, weapons: [{name: Dorsal turret, damage: 3d3, range: long, shots: 2, autofire: 1}]}
        zone: 0
        riders:
          - {name: Captain Ilse, template: freebooter, post: pilot, player: Pilot}
          - {name: Brannock, template: bruiser, stats: {agility: 14}, post: gunner, player: Gunner}
          - {name: Wick, template: tinker, post: engineer, player: Engineer}
      - {name: Mercenary, side: Ochre Company, template: mercenary, count: 4, group: Rifles, zone: 1}
      - {name: Lance gunner, side: Ochre Company, template: lance_gunner, count: 2, zone: 3}
      - {name: Company cutter, side: Ochre Company, template: customs_cutter, stats: {hit_points: 40, hit_dice: 4}, zone: 2}
      - {name: Company tank, side: Ochre Company, template: siege_tank, zone: 2}
