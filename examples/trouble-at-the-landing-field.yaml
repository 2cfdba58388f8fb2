version: 1
name: Trouble at the landing field
description: A trader's crew and their hired guns hold the cargo stacks against a crawler and its escort.
ruleset: cold_margin
options: {autopilot: true}
sides: [Traders, Port guard]
fights:
  - name: The landing field
    terrain:
      - {kind: cover, from: [-45 m, -25 m], to: [-30 m, 25 m]}
    units:
      - {name: Trader, side: Traders, template: free_trader, player: Trader, stats: {armour: 8}, at: [-40 m, 0], facing: east}
      - {name: Gunner, side: Traders, template: heavy_gunner, player: Gunner, stats: {armour: 8}, at: [-40 m, 10 m], facing: east}
      - {name: Hired gun, side: Traders, template: marine, count: 3, at: [-40 m, -20 m], facing: east}
      - {name: Crawler, side: Port guard, template: armoured_crawler, at: [60 m, 0], facing: west}
      - {name: Guard, side: Port guard, template: marine, count: 5, group: Escort, at: [40 m, 20 m], facing: west}
