version: 1
name: Moonside boarding
description: >-
  Boarders are through a corvette's airlock, while their shuttles keep its lance busy. No rifle
  will scratch the ship, so they must take it from its crew.
ruleset: twenty_moons
options: {autopilot: true}
sides: [Privateers, Navy]
fights:
  - name: High orbit
    units:
      - {name: Shuttle, side: Privateers, template: assault_shuttle, count: 3, at: [-800 m, 0], facing: east}
      - name: Vigilant
        side: Navy
        template: corvette
        at: [400 m, 0]
        facing: west
        fight:
          name: Aboard the Vigilant
          units:
            - {name: Captain, side: Privateers, template: boarding_captain, player: Captain, at: [0, 0]}
            - {name: Boarder, side: Privateers, template: trooper, count: 2, at: [0, 2]}
            - {name: Guard, side: Navy, template: trooper, count: 3, group: Guards, at: [16, 0]}
            - {name: Hand, side: Navy, template: deckhand, count: 2, at: [18, 4]}
