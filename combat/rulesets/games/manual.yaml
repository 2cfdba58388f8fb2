version: 1
name: Manual
description: For any game at all. The table rolls its own dice, and the GM types what happens.
scales:
  - {name: Person, square: 2}
  - {name: Vehicle, square: 10, craft: true}
  - {name: Ship, square: 100, craft: true, symbol: transport}
stats:
  - {name: Health, default: 10, least: 1}
  - {name: Shields}
  - {name: Initiative, least: -1000, description: The highest acts first.}
  - {name: Speed, default: 10, description: The metres of one move.}
gauges:
  - {name: Shields, full: shields}
  - {name: Health, full: health, out: true}
turn: {initiative: initiative, actions: 2, moves: 1, speed: speed}
units:
  - {name: Person, description: Anyone on foot.}
  - {name: Vehicle, description: Anything that drives., stats: {kind: Vehicle, health: 40, speed: 30}}
  - {name: Ship, description: Anything that flies., stats: {kind: Ship, health: 100, shields: 20, speed: 400}}
