title: Axe covers a wingman
summary: After a brace, Axe takes off the last point of damage.
rules: [squadron-damage, brace]
intro: Axe is at distance 1 of Kickback, and out of the exogorth’s reach.
table:
  rock: asteroid-3
  worm: { is: exogorth-1, touching: rock, bearing: right }
  kickback: { is: Kickback, from: worm, gap: 40, bearing: right }
  axe: { is: Axe, from: kickback, gap: 25, bearing: right }
steps:
  - title: Roll and brace
    remark: Brace alone will leave 1 damage.
    attack: kickback
    roll: [hit, hit, critical]
    spend: brace
  - title: Axe spends a token
    remark: Either of his tokens will do.
    use: { ability: axe, token: evade }
  - title: No damage
    remark: Kickback keeps his activation.
    resolve: true
outcome:
  kickback: { hull: 5, activated: false }
  axe: { tokens: [brace, exhausted evade] }
