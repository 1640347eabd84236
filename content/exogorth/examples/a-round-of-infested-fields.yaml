title: A round of Infested Fields
summary: The exogorths attack and leave, their obstacles drift, and they come back.
rules: [infested-fields, obstacle-move]
intro: It is round 1. Each obstacle has an objective token, and the second player placed both exogorths during setup.
table:
  rock: asteroid-3
  worm: { is: exogorth-1, touching: rock, bearing: left }
  debris: { is: debris-2, from: rock, gap: 60, bearing: right }
  slug: { is: exogorth-2, touching: debris, bearing: right }
  prize: { is: objective, on: rock }
  salvage: { is: objective, on: debris }
  xwing: { is: X-wing, from: worm, gap: 60, bearing: 150 }
steps:
  - title: One attacks
    remark: The X-wing has strayed too close.
    rule: attack-each
    choose: worm
    attack: xwing
    roll: [hit, critical, accuracy]
    resolve: true
  - { title: Then the other, remark: It finds nobody., rule: choose-exogorth, choose: slug }
  - { title: Remove them, remark: Note which obstacles they were touching., remove: infested-fields }
  - title: The asteroid drifts
    remark: The second player chooses where, and the token rides along.
    move: { id: rock, shift: [-20, -55], angle: 30 }
  - { title: The debris stays, remark: The second player likes it where it is., move: { id: debris, shift: [0, 0] } }
  - title: The round ends
    remark: The second player places the exogorths again.
    rule: infested-fields
    endRound: true
    place: { id: worm, is: exogorth-1, touching: rock, bearing: 220 }
  - title: On different obstacles
    remark: Both will attack in round 2.
    place: { id: slug, is: exogorth-2, touching: debris, bearing: left }
outcome:
  xwing: { hull: 4 }
  worm: { touching: [rock] }
  slug: { touching: [debris] }
  prize: { touching: [rock] }
  salvage: { touching: [debris] }
