title: Under Stronghold’s guard
summary: The title takes a die from attacks on Swarm squadrons only.
rules: [obstruction]
intro: Both squadrons are at distance 1–2 of Stronghold. Only the TIE Fighter has Swarm.
table:
  rock: asteroid-3
  worm: { is: exogorth-1, touching: rock, bearing: right }
  tie: { is: TIE Fighter, support: [stronghold], from: worm, gap: 40, bearing: 65 }
  bomber: { is: TIE Bomber, from: worm, gap: 40, bearing: 120 }
  ship: { is: ship-medium, name: Stronghold, from: worm, gap: 110, bearing: right }
steps:
  - title: The bomber
    remark: Without Swarm it gets no help.
    sight: bomber
    expect: { bomber: { dice: 3 } }
  - title: The fighter
    remark: Its line is just as clear.
    rule: obstruction
    sight: tie
  - title: Its odds
    remark: $(Obstructed-dice) dice cannot destroy a squadron with 3 hull.
    odds: tie
outcome:
  tie: { dice: 2, odds: { destroy: 0 } }
