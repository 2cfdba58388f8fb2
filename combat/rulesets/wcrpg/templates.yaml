# Ready-made units for WCRPG. A sheet has the fields of `Stats`.
- key: marine
  name: Marine
  description: Armoured line infantry with a rifle.
  sheet:
    {hd: 48, touch_hd: 55, flat_hd: 58, initiative: 4, hp: 70, armour: 30, marksmanship: 40, melee: 30,
     attack_bonus: 3, dodge: 25, medicine: 20,
     weapons: [{name: Rifle, damage: 35, optimal: 5, maximum: 10, ammo: 12, reloads: 3},
               {name: Knife, kind: melee, damage: 15}]}
- key: sergeant
  name: Marine sergeant
  description: A veteran with a carbine and a pair of breaching grenades.
  sheet:
    {symbol: leader, hd: 43, touch_hd: 50, flat_hd: 55, initiative: 7, hp: 90, armour: 50,
     marksmanship: 60, ballistics: 40, melee: 45, attack_bonus: 5, dodge: 40, medicine: 30,
     weapons: [{name: Carbine, damage: 40, optimal: 5, maximum: 10, ammo: 12, reloads: 3},
               {name: Breaching grenade, kind: missile, scale: vehicle, damage: 60, optimal: 4,
                maximum: 6, refire: 1, ammo: 2}]}
- key: rocketeer
  name: Anti-tank gunner
  description: Carries vehicle-scale rockets, and a pistol for everything else.
  sheet:
    {symbol: heavy_infantry, hd: 50, touch_hd: 56, flat_hd: 60, initiative: 3, hp: 70, armour: 30,
     marksmanship: 30, ballistics: 50, attack_bonus: 3, dodge: 20,
     weapons: [{name: Rocket, kind: missile, scale: vehicle, damage: 130, optimal: 12, maximum: 20,
                refire: 1, ammo: 1, reloads: 4},
               {name: Pistol, damage: 22, optimal: 3, maximum: 6}]}
- key: missile_team
  name: Air-defence gunner
  description: A shoulder missile that locks on to aircraft kilometres away.
  sheet:
    {symbol: heavy_infantry, hd: 50, flat_hd: 60, initiative: 3, hp: 60, armour: 15, marksmanship: 25,
     ballistics: 55, attack_bonus: 2, dodge: 20,
     weapons: [{name: Shoulder missile, kind: missile, scale: vehicle, damage: 220, increment: land,
                optimal: 20, maximum: 24, lock: 1, ammo: 1, reloads: 3},
               {name: Pistol, damage: 22, optimal: 3, maximum: 6}]}
- key: medic
  name: Medic
  description: Gets the fallen back on their feet, and carries a stunner.
  sheet:
    {hd: 48, flat_hd: 58, initiative: 4, hp: 60, armour: 20, marksmanship: 25, dodge: 30, medicine: 60,
     weapons: [{name: Stunner, damage: 35, non_lethal: true, against: touch, optimal: 3, maximum: 6}]}
- key: pirate
  name: Raider
  description: A lightly armoured boarder who fights best up close.
  sheet:
    {hd: 50, touch_hd: 52, flat_hd: 60, initiative: 5, speed: 3, hp: 60, armour: 15, marksmanship: 35,
     melee: 45, attack_bonus: 3, dodge: 30,
     weapons: [{name: Scattergun, damage: 35, optimal: 4, maximum: 8, ammo: 8, reloads: 3},
               {name: Boarding axe, kind: melee, damage: 40}]}
- key: pilot
  name: Flight officer
  description: Takes a craft's pilot, gunner or engineer post.
  sheet:
    {symbol: leader, hd: 50, flat_hd: 60, initiative: 7, hp: 80, marksmanship: 60, ballistics: 55,
     combat_maneuvers: 50, evasive_maneuvers: 50, tactical: 40, engineering: 45,
     dodge: 25, medicine: 15,
     weapons: [{name: Pistol, damage: 22, optimal: 3, maximum: 6}]}
- key: officer
  name: Bridge officer
  description: Trained for any of a capital ship's seven posts.
  sheet:
    {symbol: leader, hd: 50, flat_hd: 60, initiative: 5, hp: 80, armour: 15, marksmanship: 45,
     ballistics: 45, combat_maneuvers: 25, evasive_maneuvers: 25, dodge: 25, command: 45, science: 45,
     navigation: 45, tactical: 45, engineering: 45, communications: 45, medicine: 45,
     weapons: [{name: Heavy pistol, damage: 30, optimal: 3, maximum: 6}]}
- key: crew_member
  name: Crew member
  description: Takes up a pistol when the craft is boarded.
  sheet:
    {hd: 52, flat_hd: 60, initiative: 2, hp: 60, marksmanship: 20, dodge: 15, engineering: 30,
     weapons: [{name: Pistol, damage: 22, optimal: 3, maximum: 6}]}
- key: scout_car
  name: Scout car
  description: Fast and thin-skinned, with a character-scale gun.
  sheet:
    {kind: vehicle, symbol: car, size: 4, hd: 36, blast_hd: 44, flat_hd: 48, initiative: 6, speed: 2,
     armour: 20, crew: 2, marksmanship: 35, combat_maneuvers: 25, evasive_maneuvers: 35,
     weapons: [{name: Machine gun, damage: 45, increment: foot, optimal: 16, maximum: 24}]}
- key: tank
  name: Battle tank
  description: A vehicle-scale cannon and a character-scale machine gun.
  sheet:
    {kind: vehicle, size: 6, hd: 40, blast_hd: 46, flat_hd: 52, initiative: 2, speed: 1, armour: 90,
     crew: 3, marksmanship: 35, combat_maneuvers: 20, evasive_maneuvers: 10, engineering: 25,
     weapons: [{name: Cannon, scale: vehicle, damage: 110, optimal: 2, maximum: 4, refire: 1, ammo: 20},
               {name: Machine gun, damage: 35, increment: foot, optimal: 16, maximum: 24}]}
- key: walker
  name: Assault walker
  description: A shielded two-legged gun platform.
  sheet:
    {kind: vehicle, symbol: walker, size: 7, hd: 42, blast_hd: 48, flat_hd: 54, initiative: 3, speed: 1,
     shields: 60, shield_regen: 10, armour: 70, crew: 2, marksmanship: 40, combat_maneuvers: 25,
     evasive_maneuvers: 15, engineering: 25,
     weapons: [{name: Autocannon, scale: vehicle, damage: 60, optimal: 2, maximum: 3}]}
- key: patrol_boat
  name: Patrol boat
  description: A quick inshore gunboat.
  sheet:
    {kind: vehicle, medium: sea, symbol: boat, size: 9, hd: 40, blast_hd: 47, flat_hd: 52, initiative: 4,
     speed: 1, armour: 80, crew: 8, marksmanship: 35, combat_maneuvers: 25, evasive_maneuvers: 25,
     engineering: 30, weapons: [{name: Deck gun, scale: vehicle, damage: 110, optimal: 1, maximum: 2}]}
- key: warship
  name: Missile destroyer
  description: An ocean warship that reaches far over the horizon.
  sheet:
    {kind: vehicle, medium: sea, size: 14, hd: 46, blast_hd: 52, flat_hd: 56, initiative: 1, speed: 1,
     armour: 300, crew: 120, marksmanship: 40, ballistics: 45, combat_maneuvers: 15, engineering: 45,
     weapons: [{name: Main gun, scale: vehicle, damage: 200, optimal: 2, maximum: 4},
               {name: Cruise missile, kind: missile, scale: vehicle, damage: 450, optimal: 8,
                maximum: 12, lock: 1, ammo: 8}]}
- key: gunship
  name: Rotor gunship
  description: Hunts tanks from low down.
  sheet:
    {kind: vehicle, medium: air, symbol: helicopter, size: 7, hd: 38, blast_hd: 45, flat_hd: 50,
     initiative: 5, speed: 1, armour: 50, crew: 2, marksmanship: 40, ballistics: 40,
     combat_maneuvers: 35, evasive_maneuvers: 30, engineering: 15,
     weapons: [{name: Chain gun, scale: vehicle, damage: 40, increment: land, optimal: 3, maximum: 5},
               {name: Anti-tank missile, kind: missile, scale: vehicle, damage: 180, increment: land,
                optimal: 6, maximum: 8, lock: 1, ammo: 4}]}
- key: jet
  name: Strike jet
  description: Cannon for strafing, and missiles for anything larger.
  sheet:
    {kind: vehicle, medium: air, size: 8, hd: 32, blast_hd: 40, flat_hd: 46, initiative: 7, speed: 2,
     armour: 60, marksmanship: 45, ballistics: 45, combat_maneuvers: 40, evasive_maneuvers: 45,
     engineering: 10,
     weapons: [{name: Cannon, scale: vehicle, damage: 100, increment: land, optimal: 8, maximum: 12,
                refire: 1},
               {name: Missile, kind: missile, scale: vehicle, damage: 220, optimal: 2, maximum: 4,
                lock: 1, ammo: 4}]}
- key: interceptor
  name: Interceptor
  description: The lightest starfighter, built to run down bombers and torpedoes.
  sheet:
    {kind: vehicle, medium: space, size: 9, hd: 29, blast_hd: 38, flat_hd: 42, initiative: 9, speed: 4,
     shields: 110, shield_regen: 15, armour: 70, marksmanship: 50, combat_maneuvers: 50,
     evasive_maneuvers: 40, engineering: 15,
     weapons: [{name: Pulse guns, scale: vehicle, damage: 460, optimal: 3, maximum: 5, refire: 1}]}
- key: fighter
  name: Starfighter
  description: The all-rounder of a flight deck, with guns and two missiles.
  sheet:
    {kind: vehicle, medium: space, size: 10, hd: 31, blast_hd: 40, flat_hd: 44, initiative: 7, speed: 3,
     shields: 150, shield_regen: 15, armour: 100, marksmanship: 45, ballistics: 40,
     combat_maneuvers: 45, evasive_maneuvers: 30, engineering: 15,
     weapons: [{name: Twin lasers, scale: vehicle, damage: 500, optimal: 4, maximum: 6, refire: 1},
               {name: Seeker, kind: missile, scale: vehicle, damage: 700, optimal: 5, maximum: 8,
                lock: 1, ammo: 2}]}
- key: bomber
  name: Torpedo bomber
  description: Slow and tough. It must hold a lock for two rounds to launch.
  sheet:
    {kind: vehicle, medium: space, symbol: bomber, size: 12, hd: 37, blast_hd: 45, flat_hd: 49,
     initiative: 4, speed: 2, shields: 260, shield_regen: 20, armour: 180, crew: 2, marksmanship: 35,
     ballistics: 60, combat_maneuvers: 30, evasive_maneuvers: 20, engineering: 25,
     weapons: [{name: Torpedo, kind: torpedo, scale: vehicle, damage: 1500, optimal: 6, maximum: 10,
                lock: 2, ammo: 2, arc: front},
               {name: Turret, scale: vehicle, damage: 150, optimal: 2, maximum: 4}]}
- key: shuttle
  name: Assault shuttle
  description: Carries boarders across to an enemy hull.
  sheet:
    {kind: vehicle, medium: space, symbol: shuttle, size: 11, hd: 38, blast_hd: 46, flat_hd: 50,
     initiative: 4, speed: 3, shields: 220, shield_regen: 20, armour: 200, crew: 2, marksmanship: 30,
     combat_maneuvers: 20, evasive_maneuvers: 35, engineering: 25,
     weapons: [{name: Turret, scale: vehicle, damage: 100, optimal: 2, maximum: 4}]}
- key: transport
  name: Fleet transport
  description: A capital-sized freighter with one turret.
  sheet:
    {kind: capital_ship, symbol: transport, size: 16, hd: 38, blast_hd: 48, flat_hd: 50, speed: 1,
     shields: 500, shield_regen: 30, armour: 400, crew: 30, marksmanship: 25, engineering: 35,
     weapons: [{name: Turret, scale: vehicle, damage: 150, optimal: 3, maximum: 5}]}
- key: frigate
  name: Frigate
  description: A fast escort with guns and a torpedo tube.
  sheet:
    {kind: capital_ship, size: 18, hd: 40, blast_hd: 48, flat_hd: 52, initiative: 3, speed: 2,
     shields: 700, shield_regen: 40, armour: 500, crew: 140, marksmanship: 45, ballistics: 45,
     combat_maneuvers: 25, evasive_maneuvers: 15, engineering: 45,
     weapons: [{name: Main battery, scale: vehicle, damage: 380, optimal: 7, maximum: 11},
               {name: Torpedo, kind: torpedo, scale: vehicle, damage: 1500, optimal: 6, maximum: 10,
                lock: 2, ammo: 2, arc: front}]}
- key: cruiser
  name: Cruiser
  description: A ship of the line, with a bow lance and room for a fight aboard.
  sheet:
    {kind: capital_ship, size: 20, hd: 44, blast_hd: 52, flat_hd: 55, initiative: 2, speed: 1,
     shields: 800, shield_regen: 50, armour: 600, crew: 400, marksmanship: 50, combat_maneuvers: 20,
     evasive_maneuvers: 10, engineering: 50,
     weapons: [{name: Bow lance, scale: vehicle, damage: 600, optimal: 8, maximum: 12, refire: 1,
                arc: front},
               {name: Main battery, scale: vehicle, damage: 400, optimal: 7, maximum: 11}]}
- key: carrier
  name: Carrier
  description: Launches the craft that ride aboard it.
  sheet:
    {kind: capital_ship, symbol: carrier, size: 24, hd: 48, blast_hd: 56, flat_hd: 58, speed: 1,
     shields: 1100, shield_regen: 60, armour: 700, crew: 900, marksmanship: 45, engineering: 55,
     weapons: [{name: Flak battery, scale: vehicle, damage: 260, optimal: 4, maximum: 7}]}
# The book gives all heavy ordnance these stats: a launch copies them, and changes only the warhead.
- key: torpedo
  name: Torpedo in flight
  description: Heavy ordnance that is already on its way. Give it a target.
  sheet:
    {kind: ordnance, size: 1, hd: 15, blast_hd: 29, flat_hd: 21, evasive_maneuvers: 5, initiative: 11,
     shields: 300, armour: 100,
     weapons: [{name: Torpedo, kind: torpedo, scale: vehicle, damage: 1500, optimal: 5}]}
