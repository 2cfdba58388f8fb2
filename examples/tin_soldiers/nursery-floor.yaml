version: 1
name: The nursery floor
description: A war wagon rolls on a row of fusiliers, with a stowaway already loose inside it.
ruleset: tin_soldiers
options: {autopilot: true}
sides: [Blue, Scarlet]
fights:
  - name: The rug
    terrain:
      - {kind: cover, from: [2, -3], to: [3, 3]}
    units:
      - {name: Captain, side: Blue, template: grenadier, player: Captain, at: [2, 0]}
      - {name: Fusilier, side: Blue, template: fusilier, count: 4, group: The row, at: [0, -2]}
      - {name: Outrider, side: Scarlet, template: fusilier, count: 2, at: [14, 3]}
      - name: Wagon
        side: Scarlet
        template: war_wagon
        at: [14, 0]
        fight:
          name: Inside the wagon
          units:
            - {name: Stowaway, side: Blue, template: fusilier, player: Stowaway, at: [0, 0]}
            - {name: Wagoner, side: Scarlet, template: fusilier, at: [3, 0]}
