version: 1
name: Corsairs at the toll station
description: >-
  A corsair frigate trades fire with a station while two adventurers and a stolen strider fight
  for its gun deck. Every hard hit on the frigate is felt inside, and whoever wins there takes
  the ship.
ruleset: solar_blades
options: {autopilot: true}
sides: [Wardens, Corsairs]
fights:
  - name: Toll lane
    units:
      - {name: Ninth Toll, side: Wardens, template: toll_station, zone: 0}
      - name: Kestrel
        side: Wardens
        template: starfighter
        zone: 1
        riders:
          - {name: Ace Marrow, template: freebooter, post: pilot, player: Ace}
      - {name: Picket, side: Wardens, template: starfighter, zone: 1}
      - {name: Raider, side: Corsairs, template: starfighter, count: 4, group: Raiders, zone: 4}
      - name: Widow's Due
        side: Corsairs
        template: corsair_frigate
        stats: {hit_points: 72}
        zone: 5
        fight:
          name: Gun deck
          goals: {Wardens: capture}
          terrain:
            - {kind: cover, from: [26, -10], to: [34, 10]}
          units:
            - {name: Dame Orrin, side: Wardens, template: bruiser, player: Champion, zone: 0}
            - {name: Sable, side: Wardens, template: freebooter, player: Scoundrel, zone: 0}
            - {name: Stolen strider, side: Wardens, template: strider, zone: 0}
            - {name: First mate, side: Corsairs, template: void_knight, zone: 3}
            - {name: Cutthroat, side: Corsairs, template: mercenary, count: 2, zone: 3}
            - {name: Deckhand, side: Corsairs, template: deckhand, count: 4, group: Gun crew, zone: 2}
