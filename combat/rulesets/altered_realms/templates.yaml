# Ready-made units for Altered Realms. A sheet has the fields of `Stats`, in the unit's scale.
- key: crew_hand
  name: Crew hand
  description: One of a vehicle's crew, with a sidearm.
  sheet:
    {hit_points: 8, armour_class: 11, attack_bonus: 2, dexterity_save: 1, trained: true,
     weapons: [{name: Sidearm, damage: 1d6, range: 20}]}
- key: rifleman
  name: Rifleman
  description: Regular infantry.
  sheet:
    {hit_points: 14, armour_class: 13, attack_bonus: 4, dexterity_save: 2, initiative: 1,
     weapons: [{name: Rifle, damage: 2d6, range: 80}]}
- key: raider
  name: Raider
  description: Lightly armed, and quick to close.
  sheet:
    {hit_points: 12, armour_class: 12, attack_bonus: 3, dexterity_save: 3, initiative: 2,
     top_speed: 8,
     weapons: [{name: Scattergun, damage: 2d6, range: 15},
               {name: Hatchet, damage: 1d8, range: 1, volley: false}]}
- key: rocketeer
  name: Rocketeer
  description: Infantry with a Deca-scale launcher.
  sheet:
    {hit_points: 14, armour_class: 13, attack_bonus: 4, dexterity_save: 1, symbol: heavy_infantry,
     weapons: [{name: Shoulder rocket, damage: 2d4, range: 12, scale: deca, volley: false},
               {name: Sidearm, damage: 1d6, range: 20}]}
- key: shock_trooper
  name: Shock trooper
  description: Powered armour, made for corridors.
  sheet:
    {hit_points: 28, armour_class: 15, attack_bonus: 5, dexterity_save: 0, dr: 2, top_speed: 5,
     symbol: heavy_infantry,
     weapons: [{name: Rotary gun, damage: 2d8, range: 40}]}
- key: explorer
  name: Explorer
  description: A player character who has learned when to dive for a ditch.
  sheet:
    {hit_points: 36, armour_class: 14, attack_bonus: 5, dexterity_save: 5, initiative: 3,
     top_speed: 7, trained: true, symbol: leader,
     weapons: [{name: Hunting rifle, damage: 2d8, range: 120},
               {name: Machete, damage: 1d8+2, range: 1, volley: false}]}
- key: ace_driver
  name: Ace driver
  description: A player character who gets more from an engine than its maker did.
  sheet:
    {hit_points: 30, armour_class: 14, attack_bonus: 4, dexterity_save: 4, initiative: 4,
     trained: true, extra_acceleration: 1, extra_braking: 1, symbol: leader,
     weapons: [{name: Machine pistol, damage: 2d6, range: 30}]}
- key: mechanic
  name: Mechanic
  description: A player character with a wrench for every occasion.
  sheet:
    {hit_points: 30, armour_class: 13, attack_bonus: 4, dexterity_save: 2, trained: true,
     repair_bonus: 6,
     weapons: [{name: Rivet gun, damage: 2d6, range: 12}]}
- key: ridge_hound
  name: Ridge hound
  description: A lean predator that follows convoys.
  sheet:
    {hit_points: 11, armour_class: 13, attack_bonus: 4, dexterity_save: 4, initiative: 3,
     top_speed: 12, symbol: creature,
     weapons: [{name: Bite, damage: 1d8+2, range: 1}]}
- key: pack_ox
  name: Pack ox
  description: Carries the baggage, and wants no part of this.
  sheet:
    {hit_points: 40, armour_class: 9, attack_bonus: 1, dexterity_save: -1, footprint: 4,
     top_speed: 5, symbol: creature,
     weapons: [{name: Horns, damage: 1d10, range: 1}]}
- key: marsh_titan
  name: Marsh titan
  description: A Deca-scale beast as large as a barn.
  sheet:
    {hit_points: 24, armour_class: 10, attack_bonus: 5, dexterity_save: -2, scale: deca, dr: 1,
     footprint: 120, top_speed: 2,
     weapons: [{name: Tusks, damage: 2d6, range: 1}]}
- key: scout_car
  name: Scout car
  description: Fast and thin-skinned. A booster lets it gain 6 speed in a round.
  sheet:
    {kind: vehicle, scale: deca, hit_points: 8, dr: 1, armour_class: 13, footprint: 9, top_speed: 8,
     handling: 3, crew: 2, attack_bonus: 4, symbol: car, acceleration: 6, initiative: 2,
     weapons: [{name: Heavy machine gun, damage: 3d8, range: 150, scale: standard}]}
- key: cargo_truck
  name: Cargo truck
  description: The backbone of any convoy.
  sheet:
    {kind: vehicle, scale: deca, hit_points: 12, dr: 1, armour_class: 10, footprint: 20,
     top_speed: 5, handling: 1, crew: 2, attack_bonus: 2, symbol: car,
     weapons: [{name: Cab gun, damage: 2d6, range: 60, scale: standard}]}
- key: battle_tank
  name: Battle tank
  description: A main gun behind armour that takes some wearing down.
  sheet:
    {kind: vehicle, scale: deca, hit_points: 30, dr: 5, armour_class: 11, footprint: 28,
     top_speed: 4, handling: 2, crew: 3, attack_bonus: 5, symbol: tank,
     weapons: [{name: Main gun, damage: 2d8, range: 60, tier: 2},
               {name: Coaxial gun, damage: 3d6, range: 120, scale: standard}]}
- key: gun_turret
  name: Gun turret
  description: Twin cannons on a concrete ring.
  sheet:
    {kind: vehicle, scale: deca, hit_points: 16, dr: 3, armour_class: 10, footprint: 16,
     top_speed: 0, handling: 0, crew: 2, attack_bonus: 4, symbol: turret,
     weapons: [{name: Left cannon, damage: 1d8, range: 50},
               {name: Right cannon, damage: 1d8, range: 50}]}
- key: field_howitzer
  name: Field howitzer
  description: A towed cannon for shelling roads.
  sheet:
    {kind: vehicle, scale: deca, hit_points: 8, dr: 1, armour_class: 10, footprint: 14,
     top_speed: 1, handling: 1, crew: 4, attack_bonus: 3, symbol: artillery,
     weapons: [{name: Howitzer, damage: 1d6, range: 200, tier: 2}]}
- key: river_gunboat
  name: River gunboat
  description: A shallow hull with a gun at each end.
  sheet:
    {kind: vehicle, scale: deca, hit_points: 36, dr: 3, armour_class: 10, footprint: 110,
     top_speed: 4, handling: 1, crew: 12, attack_bonus: 4, symbol: boat,
     weapons: [{name: Bow gun, damage: 2d6, range: 70},
               {name: Stern gun, damage: 1d8, range: 50}]}
- key: interceptor
  name: Interceptor
  description: A jet with air brakes, which shed 5 speed in a round.
  sheet:
    {kind: vehicle, scale: hecto, hit_points: 6, dr: 1, armour_class: 15, footprint: 70,
     top_speed: 12, handling: 3, crew: 1, attack_bonus: 6, symbol: jet, braking: 5, initiative: 4,
     weapons: [{name: Missile, damage: 1d6, range: 30, tier: 2},
               {name: Nose cannon, damage: 2d6, range: 80, scale: deca}]}
- key: strike_bomber
  name: Strike bomber
  description: Bombs for buildings, and cannons for whatever runs out of them.
  sheet:
    {kind: vehicle, scale: hecto, hit_points: 9, dr: 1, armour_class: 12, footprint: 240,
     top_speed: 7, handling: 2, crew: 3, attack_bonus: 4, symbol: bomber,
     weapons: [{name: Bomb rack, damage: 1d4, range: 2, volley: false},
               {name: Strafing cannons, damage: 1d4, range: 40, scale: deca}]}
- key: shore_battery
  name: Shore battery
  description: Long guns in a bunker.
  sheet:
    {kind: vehicle, scale: hecto, hit_points: 10, dr: 2, armour_class: 8, footprint: 400,
     top_speed: 0, handling: 0, crew: 20, attack_bonus: 4, symbol: artillery,
     weapons: [{name: Long guns, damage: 1d4, range: 60, tier: 3}]}
- key: drop_ship
  name: Drop ship
  description: A spacecraft that lands a platoon and its tank.
  sheet:
    {kind: vehicle, scale: hecto, hit_points: 14, dr: 2, armour_class: 11, footprint: 600,
     top_speed: 6, handling: 2, crew: 4, attack_bonus: 4, symbol: shuttle,
     weapons: [{name: Chin turret, damage: 2d6, range: 60, scale: deca}]}
- key: sky_cruiser
  name: Sky cruiser
  description: A warship that never touches the ground.
  sheet:
    {kind: vehicle, scale: hecto, hit_points: 40, dr: 4, armour_class: 9, footprint: 9000,
     top_speed: 3, handling: 1, crew: 120, attack_bonus: 5, symbol: capital,
     weapons: [{name: Fore battery, damage: 2d6, range: 50, tier: 3},
               {name: Aft battery, damage: 2d6, range: 50, tier: 3}]}
