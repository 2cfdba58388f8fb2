version: 1
name: Running the blockade
description: >-
  Four smugglers work one cutter against a frigate and its pickets. Boost the guns, pick out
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
          hit_points: 44
          shields: 4
          durability: 4
          weapons:
            - {name: Rail gun, damage: 3d4, range: long, autofire: 1}
            - {name: Torpedo, kind: tracking_torpedo, damage: 5d6, range: long}
        zone: 0
        riders:
          - {name: Vesna Tal, template: freebooter, post: pilot, player: Pilot}
          - {name: Orlo Finch, template: freebooter, post: gunner, player: Gunner}
          - {name: Dunmore, template: tinker, post: engineer, player: Engineer}
          - {name: Pim, template: tinker, post: spotter, player: Spotter}
      - {name: Outrider, side: Smugglers, template: starfighter, zone: 0}
      - {name: Iron Writ, side: Blockade, template: corsair_frigate, stats: {hit_dice: 5, hit_points: 40, weapons: [{name: Broadside, damage: 3d8, range: long}]}, zone: 3}
      - {name: Picket, side: Blockade, template: starfighter, count: 2, zone: 3}
