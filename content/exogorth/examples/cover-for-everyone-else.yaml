title: Cover for everyone else
summary: The exogorth and the rock that it touches obstruct a squadron’s attack.
rules: [obstruction, not-obstructed]
intro: The X-wing has an enemy beyond the exogorth, and another beyond its asteroid.
table:
  rock: { is: asteroid-1, name: the rock }
  worm: { is: exogorth-1, touching: rock, bearing: up }
  xwing: { is: X-wing, on: rock, shift: [-52, -15] }
  tie: { is: TIE Fighter, owner: second, on: worm, shift: [48, -12] }
  bomber: { is: TIE Bomber, owner: second, on: rock, shift: [26, 38] }
steps:
  - { title: Across the exogorth, remark: To the X-wing it is just an obstacle., crossfire: [xwing, tie] }
  - { title: Across its rock, remark: So is the asteroid that it touches., crossfire: [xwing, bomber] }
  - title: Its own attack
    remark: Only the exogorth gets to ignore that asteroid.
    rule: not-obstructed
    sight: bomber
outcome:
  bomber: { dice: 3, obstructedBy: [], exempt: [rock] }
