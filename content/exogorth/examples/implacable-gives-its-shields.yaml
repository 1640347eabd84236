title: Implacable gives its shields
summary: Two shields stop two hits, in one attack only.
rules: [squadron-damage]
intro: Both squadrons are at distance 1–2 of Implacable.
table:
  rock: asteroid-3
  worm: { is: exogorth-1, touching: rock, bearing: right }
  v: { is: V-19 Torrent, support: [implacable], from: worm, gap: 40, bearing: 65 }
  arc: { is: ARC-170, support: [implacable], from: worm, gap: 40, bearing: 120 }
  ship: { is: ship-medium, name: Implacable, from: worm, gap: 110, bearing: right }
steps:
  - title: Two hits
    remark: The V-19 has no tokens.
    attack: v
    roll: [hit, hit, critical]
  - title: Two shields
    remark: It suffers nothing, and keeps its activation.
    use: { ability: implacable, shields: 2 }
    resolve: true
  - title: The next attack
    remark: The ARC-170 would like the same help.
    attack: arc
    roll: [hit, critical, critical]
  - title: Exhausted
    remark: The title has been used this round.
    use: { ability: implacable, shields: 1 }
    refused: squadron-damage
  - title: Take the damage
    remark: Choose which squadron needs it most.
    resolve: true
outcome:
  v: { hull: 5, activated: false }
  arc: { hull: 6, activated: true }
