title: In the lee of Gallant Haven
summary: The title saves a Z-95 from three hits, but cannot stop one.
rules: [squadron-damage, activation-slider]
intro: Both squadrons are at distance 1 of Gallant Haven.
table:
  rock: asteroid-3
  worm: { is: exogorth-1, touching: rock, bearing: right }
  z: { is: Z-95 Headhunter, support: [gallant-haven], from: worm, gap: 40, bearing: 65 }
  x: { is: X-wing, support: [gallant-haven], from: worm, gap: 40, bearing: 120 }
  ship: { is: ship-medium, name: Gallant Haven, from: worm, gap: 100, bearing: right }
steps:
  - title: Three hits
    remark: Without the title, the Z-95 would be destroyed.
    rule: squadron-damage
    attack: z
    roll: [hit, hit, hit]
    resolve: true
  - title: One hit
    remark: The title never takes off the last point.
    rule: activation-slider
    attack: x
    roll: [hit, critical, critical]
    resolve: true
outcome:
  z: { hull: 1, activated: true }
  x: { hull: 4, activated: true }
