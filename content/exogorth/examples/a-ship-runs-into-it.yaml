title: A ship runs into it
summary: A ship is damaged for ending a maneuver on an exogorth, but not for passing over one.
rules: [ship-overlap, ship-damage]
intro: The ship is heading straight for the exogorth.
table:
  rock: asteroid-2
  worm: { is: exogorth-1, angle: 90, touching: rock, bearing: down }
  ship: { is: ship-small, angle: 90, on: worm, shift: [-80, 16] }
steps:
  - title: Fly over it
    remark: Only the place where the ship ends matters.
    rule: ship-damage
    move: { id: ship, on: worm, shift: [80, 16] }
    expect: { ship: { damage: 0 } }
  - title: Or stop on it
    remark: A slower maneuver ends with the base on the exogorth.
    restart: true
    move: { id: ship, on: worm, shift: [-36, 16] }
    expect: { ship: { damage: 1 } }
  - title: The exogorth leaves
    remark: Both objectives take it away in the Squadron Phase of the same round.
    remove: asteroid-tactics
  - title: It cannot come back here
    remark: The ship has not moved, and an exogorth is never placed on a ship.
    place: { id: worm, is: exogorth-1, angle: 90, touching: rock, bearing: down }
    refused: place-no-overlap
  - title: Stay at speed 0
    remark: Next round that is still a maneuver, but nothing is under the ship.
    rule: ship-damage
    move: { id: ship, shift: [0, 0] }
outcome:
  ship: { damage: 1 }
