title: Who is in reach?
summary: Distance 1 is measured from the exogorth’s edge to the edge of each base.
rules: [distance-1, attack-each]
intro: Three squadrons are near an exogorth and its asteroid.
table:
  rock: { is: asteroid-1, angle: 90 }
  worm: { is: exogorth-1, touching: rock, bearing: right }
  xwing: { is: X-wing, from: worm, gap: 28, bearing: 20 }
  ywing: { is: Y-wing, from: worm, gap: 71, bearing: 110 }
  awing: { is: A-wing, from: worm, gap: 86, bearing: 235 }
steps:
  - title: A sliver is enough
    remark: Most of the Y-wing’s base is outside the band, but its near edge is in.
    sight: ywing
  - title: Not from the asteroid
    remark: The A-wing is close to the asteroid, but only the exogorth’s own token counts.
    sight: awing
  - title: Everyone in the band
    remark: The exogorth will make one attack on each.
    rule: attack-each
    choose: worm
outcome:
  xwing: { dice: 3 }
  ywing: { inRange: true, dice: 3 }
  awing: { inRange: false, dice: 0 }
