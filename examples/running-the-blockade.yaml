version: 1
name: Running the blockade
description: >-
  Three smugglers work one cutter against a frigate and its picket. Boost the guns, pick out
  the frigate's weapons, and put out the fires that each critical starts.
ruleset: solar_blades
options: {autopilot: true}
sides: [Smugglers, Blockade]
fights:
  - name: The picket line
    units:
      - name: Second Chance
        side: Smugglers
        template: customs_cutter
        stats:
          crew: 0
          hit_points: 40
          durability: 4
          weapons:
            - {name: Rail gun, damage: 3d4, range: long, autofire: 1}
            - {name: Torpedo, kind: tracking_torpedo, damage: 5d6, range: long}
        zone: 0
        riders:
          - {name: Vesna Tal, template: freebooter, post: pilot, player: Pilot}
          - {name: Orlo Finch, template: freebooter, post: gunner, player: Gunner}
          - {name: Dunmore, template: tinker, post: engineer, player: Engineer}
      - {name: Iron Writ, side: Blockade, template: corsair_frigate, stats: {hit_points: 46, weapons: [{name: Broadside, damage: 3d8, range: long}]}, zone: 3}
      - {name: Picket, side: Blockade, template: starfighter, stats: {hit_dice: 1}, zone: 3}
