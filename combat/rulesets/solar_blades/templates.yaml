# Ready-made units for Solar Blades. A sheet has the fields of `Stats`.
- key: deckhand
  name: Deckhand
  description: A ship's hand with whatever was in the arms locker.
  sheet:
    {hit_dice: 1, hit_points: 4,
     weapons: [{name: Scrap pistol, damage: 1d4, range: short}]}
- key: soldier
  name: Soldier
  description: Line infantry in a flak vest.
  sheet:
    {hit_dice: 1, hit_points: 6, armour: light,
     weapons: [{name: Pulse rifle, damage: 1d8, range: long},
               {name: Bayonet, damage: 1d4, range: close}]}
- key: mercenary
  name: Mercenary
  description: A hired gun who has outlived several employers.
  sheet:
    {hit_dice: 2, hit_points: 10, armour: light,
     weapons: [{name: Repeater, damage: 1d8, range: long, shots: 3},
               {name: Long knife, damage: 1d6, range: close}]}
- key: lance_gunner
  name: Lance gunner
  description: Carries the one gun in the squad that troubles armour.
  sheet:
    {hit_dice: 2, hit_points: 9, armour: medium, symbol: heavy_infantry,
     weapons: [{name: Plasma lance, damage: 2d8, range: long}]}
- key: void_knight
  name: Void knight
  description: A champion in sealed plate, deadly up close.
  sheet:
    {hit_dice: 4, hit_points: 20, armour: heavy, symbol: leader,
     weapons: [{name: Ember blade, damage: 2d6+1, range: close},
               {name: Wrist caster, damage: 1d6, range: short}]}
- key: freebooter
  name: Freebooter
  description: 'A player character: quick on the draw and at the helm.'
  sheet:
    {hit_dice: 3, hit_points: 16, armour: light, physique: 11, agility: 15, intellect: 11,
     symbol: leader,
     weapons: [{name: Twin blasters, damage: 1d8, range: medium, shots: 2},
               {name: Cutlass, damage: 1d6, range: close}]}
- key: bruiser
  name: Bruiser
  description: A player character who settles things by hand.
  sheet:
    {hit_dice: 3, hit_points: 22, armour: medium, physique: 16, agility: 12, intellect: 9,
     symbol: heavy_infantry,
     weapons: [{name: Gravity maul, damage: 2d6, range: close},
               {name: Slug cannon, damage: 1d10, range: medium}]}
- key: tinker
  name: Tinker
  description: A player character who keeps the ship in one piece.
  sheet:
    {hit_dice: 3, hit_points: 13, physique: 9, agility: 12, intellect: 16,
     weapons: [{name: Arc welder, damage: 1d8, range: short}]}
- key: sentry_drone
  name: Sentry drone
  description: A hovering eye with a needle gun.
  sheet:
    {hit_dice: 1, hit_points: 4, armour: medium, symbol: drone,
     weapons: [{name: Needler, damage: 1d4, range: medium, shots: 2}]}
- key: ash_stalker
  name: Ash stalker
  description: A six-legged pack hunter of the dead worlds.
  sheet:
    {hit_dice: 3, hit_points: 13, symbol: creature,
     weapons: [{name: Mandibles, damage: 1d10, range: close}]}
- key: dune_skiff
  name: Dune skiff
  description: An open skimmer for four, with a pintle gun.
  sheet:
    {kind: craft, scale: personal, hit_dice: 1, hit_points: 12, armour: light, maneuverability: 16,
     crew: 2, symbol: car,
     weapons: [{name: Pintle gun, damage: 1d8, range: long, shots: 2}]}
- key: glass_wyrm
  name: Glass wyrm
  description: A burrower the length of a freight train.
  sheet:
    {scale: vehicle, hit_dice: 6, hit_points: 36, armour: medium, agility: 9,
     weapons: [{name: Maw, damage: 2d6, range: close},
               {name: Shard spray, damage: 1d4, range: short}]}
- key: siege_tank
  name: Siege tank
  description: Slow, thick and hard to argue with.
  sheet:
    {kind: craft, scale: vehicle, hit_dice: 2, hit_points: 24, armour: heavy, maneuverability: 10,
     crew: 3, symbol: tank,
     weapons: [{name: Siege cannon, damage: 2d6, range: distant},
               {name: Coaxial gun, damage: 1d4, range: medium, shots: 3}]}
- key: strider
  name: Strider
  description: A two-legged gun platform.
  sheet:
    {kind: craft, scale: vehicle, hit_dice: 2, hit_points: 16, armour: medium, maneuverability: 13,
     crew: 2, symbol: walker,
     weapons: [{name: Chin cannons, damage: 1d8, range: long, shots: 2}]}
- key: storm_gunship
  name: Storm gunship
  description: An atmospheric raider that carries a squad.
  sheet:
    {kind: craft, scale: vehicle, hit_dice: 3, hit_points: 14, armour: light, maneuverability: 16,
     crew: 2, symbol: helicopter,
     weapons: [{name: Rocket pods, damage: 1d10, range: long, shots: 2}]}
- key: flak_tower
  name: Flak tower
  description: Guards a landing field against anything that flies.
  sheet:
    {kind: craft, scale: vehicle, hit_dice: 2, hit_points: 18, armour: medium, maneuverability: 6,
     crew: 3, symbol: turret, fixed: true,
     weapons: [{name: Flak guns, damage: 2d6, range: distant, shots: 2}]}
- key: starfighter
  name: Starfighter
  description: One seat, one laser and very little else.
  sheet:
    {kind: craft, scale: starship, hit_dice: 2, hit_points: 12, armour: light, maneuverability: 16,
     crew: 1, symbol: fighter,
     weapons: [{name: Laser, damage: 1d6+1, range: long, shots: 2}]}
- key: tramp_freighter
  name: Tramp freighter
  description: A patched hauler with a turret that is not on its papers.
  sheet:
    {kind: craft, scale: starship, hit_dice: 2, hit_points: 30, armour: light, maneuverability: 12,
     crew: 4, symbol: transport,
     weapons: [{name: Dorsal turret, damage: 1d6, range: long, shots: 2, autofire: 2}]}
- key: boarding_sloop
  name: Boarding sloop
  description: A blunt prow with a hold full of raiders behind it.
  sheet:
    {kind: craft, scale: starship, hit_dice: 2, hit_points: 22, armour: medium, maneuverability: 13,
     crew: 2, symbol: shuttle,
     weapons: [{name: Cutting beam, damage: 1d8, range: short}]}
- key: customs_cutter
  name: Customs cutter
  description: Shielded, and armed to stop a ship before it has to sink one.
  sheet:
    {kind: craft, scale: starship, hit_dice: 3, hit_points: 26, shields: 10, armour: light,
     maneuverability: 13, crew: 6, symbol: shuttle,
     weapons: [{name: Ion gun, damage: 1d8, range: long, shots: 2, electromagnetic: true},
               {name: Torpedo, kind: torpedo, damage: 5d6, range: long},
               {name: Traction beam, kind: traction_beam, range: medium}]}
- key: corsair_frigate
  name: Corsair frigate
  description: A warship that has changed hands by force.
  sheet:
    {kind: craft, scale: starship, hit_dice: 4, hit_points: 48, armour: medium, maneuverability: 11,
     crew: 40, symbol: capital,
     weapons: [{name: Broadside, damage: 2d8, range: distant},
               {name: Point lasers, damage: 1d6, range: medium, shots: 3}]}
- key: toll_station
  name: Toll station
  description: A fortified ring that watches a trade lane.
  sheet:
    {kind: craft, scale: space_station, hit_dice: 3, hit_points: 80, armour: medium,
     maneuverability: 4, crew: 300, symbol: station, fixed: true,
     weapons: [{name: Lane battery, damage: 1d8, range: distant, shots: 2}]}
- key: sunken_citadel
  name: Sunken citadel
  description: A hollowed moon with engines, older than any empire.
  sheet:
    {kind: craft, scale: space_station, hit_dice: 6, hit_points: 160, armour: heavy,
     maneuverability: 3, crew: 5000, symbol: station,
     weapons: [{name: Corona beam, damage: 3d6, range: distant},
               {name: Wall guns, damage: 1d6, range: long, shots: 4}]}
