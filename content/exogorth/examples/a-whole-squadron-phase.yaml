title: Two exogorths, four squadrons
summary: Every choice and every attack at the start of one Squadron Phase.
rules: [choose-exogorth, attack-each, opponent-resolves, not-obstructed, obstruction, accuracy, activation-slider]
intro: The last ship has activated. Luke and the X-wing are the first player’s; Howlrunner and the TIE are the second’s.
table:
  rock: { is: asteroid-1 }
  worm: { is: exogorth-1, touching: rock, bearing: up }
  xwing: { is: X-wing, from: worm, gap: 50, bearing: 190 }
  howl: { is: Howlrunner, owner: second, from: worm, gap: 32, bearing: 80 }
  slug: { is: exogorth-2, angle: 180, from: howl, gap: 32, bearing: 100 }
  debris: { is: debris-2, touching: slug, bearing: 20 }
  luke: { is: Luke Skywalker, name: Luke, from: slug, gap: 66, bearing: down }
  ship: { is: ship-small, angle: 90, between: [slug, luke] }
  tie: { is: TIE Fighter, name: TIE, owner: second, from: worm, gap: 88, bearing: 140 }
steps:
  - title: The second player chooses
    remark: They start with the exogorth on the left. The TIE is out of reach of both.
    choose: worm
  - title: Attack the X-wing
    remark: The line crosses only the exogorth’s own asteroid, so no die is lost.
    rule: not-obstructed
    attack: xwing
    roll: [hit, hit, critical]
  - title: The X-wing is hit
    remark: It has no defense tokens.
    resolve: true
    expect: { xwing: { hull: 3, activated: true } }
  - title: Attack Howlrunner
    remark: She belongs to the player who chose it, so the first player takes the dice.
    attack: howl
    roll: [hit, hit, critical]
  - title: She scatters
    remark: No accuracy was rolled to stop her.
    rule: scatter
    spend: scatter
    resolve: true
    expect: { howl: { hull: 3, activated: false } }
  - title: The first player chooses
    remark: Only the exogorth on the right is left.
    choose: slug
  - title: Attack Luke
    remark: The ship is in the line.
    rule: obstruction
    attack: luke
    roll: [hit, hit]
  - title: He braces
    remark: That saves hull, but not his activation.
    rule: brace
    spend: brace
    resolve: true
  - title: Attack Howlrunner again
    remark: Her scatter is exhausted, but she could still discard it. The accuracy prevents that.
    rule: accuracy
    attack: howl
    roll: [hit, hit, accuracy]
    lock: [exhausted scatter]
  - title: She braces
    remark: The squadrons may now activate, but only the TIE still can.
    rule: activation-slider
    spend: brace
    resolve: true
outcome:
  xwing: { hull: 3, activated: true, dice: { worm: 3, slug: 0 } }
  howl: { hull: 2, activated: true, tokens: [exhausted brace, exhausted scatter] }
  luke: { hull: 4, activated: true, tokens: [exhausted brace, brace], dice: { worm: 0, slug: 2 } }
  tie: { hull: 3, activated: false, dice: { worm: 0, slug: 0 } }
