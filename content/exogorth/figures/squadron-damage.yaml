table:
  worm: exogorth-1
  tie: { is: TIE Fighter, owner: second, from: worm, gap: 40 }
parts: [table, dice]
hide: [worm]
panels:
  - label: Only the hit counts
    attack: tie
    roll: [hit, critical, critical]
    resolve: true
    says: [1 damage, 2 hull left]
  - label: As many hits as hull
    attack: tie
    roll: [hit, hit, hit]
    resolve: true
    says: [3 damage, Destroyed]
