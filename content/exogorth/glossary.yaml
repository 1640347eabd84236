- id: exogorth
  term: Exogorth
  definition: A giant space slug. In Armada it is an obstacle that attacks nearby squadrons and damages ships that land on it.
  rules: [exogorth-obstacle, attack-each, ship-overlap]
  aliases: [space slug, space worm, slug, worm, gorth]
- id: obstacle
  term: Obstacle
  definition: A flat token for something in space, such as an asteroid field, a debris field, a dust field, a station or an exogorth.
  rules: [exogorth-obstacle, obstruction]
  aliases: [terrain, rock, asteroid, debris]
- id: host
  term: Host
  definition: A short name for an obstacle that an exogorth is touching. It gives no cover against that exogorth.
  rules: [place-touching, not-obstructed]
  aliases: [own rock, home asteroid, its obstacle]
- id: touching
  term: Touching
  definition: Edge against edge, with no gap. Our diagrams accept a gap of up to $(#touching-mm) mm.
  rules: [place-touching, not-obstructed]
  aliases: [in contact, adjacent, base contact]
- id: overlap
  term: Overlap
  definition: To lie partly or wholly on top of another piece. A ship’s shield dials count as part of its base for this.
  rules: [place-no-overlap, ship-overlap]
  aliases: [land on, on top of, collide]
- id: displace
  term: Displace
  definition: To lift the squadrons that a newly placed exogorth, or an obstacle moved by Grav Shift Reroute, would cover. The other player sets them down touching it.
  rules: [place-displace]
  aliases: [bump, push aside]
- id: play-area
  term: Play area
  definition: The part of the table on which the battle is fought, 3 feet by 3 or 6 feet by 3.
  rules: [place-displace]
  aliases: [mat, board, table edge]
- id: objective
  term: Objective
  definition: A card that sets a battle’s special rules. Infested Fields and Asteroid Tactics are the two that use exogorths.
  rules: [infested-fields, asteroid-tactics]
  aliases: [mission, scenario]
- id: ship
  term: Ship
  definition: A capital ship, on a rectangular base. Exogorths do not attack ships, but damage those that land on them.
  rules: [ship-overlap, obstruction]
  aliases: [capital ship, flotilla]
- id: squadron
  term: Squadron
  definition: A group of starfighters, or one small craft, on a round base.
  rules: [attack-each, squadron-damage]
  aliases: [squad, fighter, starfighter]
- id: generic-squadron
  term: Generic squadron
  definition: A squadron with no named pilot, such as a plain X-wing or TIE Fighter squadron. It has no defense tokens.
  rules: [defense-tokens]
  aliases: [non-unique squadron, generics]
- id: ace
  term: Ace
  definition: Players’ word for a named squadron with defense tokens, such as Luke Skywalker or Howlrunner.
  rules: [defense-tokens, accuracy]
  aliases: [unique squadron, named pilot, hero]
- id: second-player
  term: Second player
  definition: The player without the initiative. They place the exogorths in both objectives, and choose the first one to attack.
  rules: [choose-exogorth, infested-fields, asteroid-tactics]
  aliases: [player two, P2, 2nd player]
- id: squadron-phase
  term: Squadron Phase
  definition: The phase after the Ship Phase, in which squadrons that have not yet activated do so. Exogorths attack as it starts.
  rules: [choose-exogorth]
  aliases: [squad phase, fighter phase]
- id: status-phase
  term: Status Phase
  definition: The last phase of a round. Exhausted defense tokens become ready in it.
  rules: [defense-tokens]
  aliases: [clean-up]
- id: distance-1
  term: Distance 1
  definition: The first band on the distance side of the range ruler. Fans measure it at about $(#reach-mm) mm, or 3 inches.
  rules: [distance-1, attack-each]
  aliases: [range 1, D1, reach]
- id: friendly
  term: Friendly
  definition: On the same side. An exogorth is friendly to nothing.
  rules: [not-friendly]
  aliases: [allied, neutral]
- id: attacker
  term: Attacker
  definition: The side making an attack. For an exogorth, the opponent of the squadron’s owner rolls and makes the attacker’s choices.
  rules: [opponent-resolves, attack-steps]
  aliases: [roller, attacking player, attacking side]
- id: defender
  term: Defender
  definition: The squadron being attacked. Its owner decides which defense tokens it spends.
  rules: [attack-steps, defense-tokens]
  aliases: [target]
- id: anti-squadron
  term: Anti-squadron armament
  definition: The dice that a ship rolls when it attacks a squadron. An exogorth’s is $(dice) blue dice.
  rules: [armament, attack-each]
  aliases: [flak, AA, anti-squadron attack]
- id: blue-die
  term: Blue die
  definition: An attack die with $(faces) faces, showing $(hit-faces) hits, $(critical-faces) criticals and $(accuracy-faces) accuracies.
  rules: [blue-dice, armament]
  aliases: [blue dice, blues]
- id: hit
  term: Hit
  definition: The die face that deals one damage to a squadron.
  rules: [squadron-damage, blue-dice]
  aliases: [hit icon]
- id: critical
  term: Critical
  definition: A die face that does nothing to a squadron.
  rules: [squadron-damage, blue-dice]
  aliases: [crit]
- id: accuracy
  term: Accuracy
  definition: A die face that deals no damage, but lets the attacker lock one defense token for this attack.
  rules: [accuracy]
  aliases: [acc, lock]
- id: hull
  term: Hull
  definition: The damage that a squadron can still take. At 0 it is destroyed.
  rules: [squadron-damage]
  aliases: [hit points, HP, health]
- id: activation-slider
  term: Activation slider
  definition: The tab in a squadron’s base that shows whether it has activated this round.
  rules: [activation-slider]
  aliases: [slider, toggle, activated]
- id: hull-zone
  term: Hull zone
  definition: A section of a ship, with its own shields and firing arc. An attacking exogorth counts as having one.
  rules: [hull-zone, ship-damage]
  aliases: [facing]
- id: firing-arc
  term: Firing arc
  definition: The area into which a hull zone can attack. An exogorth’s goes all the way round.
  rules: [firing-arc]
  aliases: [arc, field of fire]
- id: line-of-sight
  term: Line of sight
  definition: The straight line from attacker to defender that decides whether an attack is obstructed.
  rules: [line-of-sight, squadron-sight-point]
  aliases: [LOS, sight line]
- id: obstructed
  term: Obstructed
  definition: Said of an attack whose line of sight crosses an obstacle or a ship. It rolls $(dice-lost) die fewer.
  rules: [obstruction, not-obstructed]
  aliases: [cover, blocked, obscured]
- id: dust-field
  term: Dust field
  definition: An obstacle across which a ship cannot attack at all.
  rules: [dust-field]
  aliases: [dust cloud]
- id: defense-token
  term: Defense token
  definition: A token that a defender spends to soften an attack. The squadrons on this site have brace, scatter or evade.
  rules: [defense-tokens]
  aliases: [defence token, def token]
- id: ready
  term: Ready
  definition: A defense token with its green side up. Spending it exhausts it.
  rules: [defense-tokens]
  aliases: [green token, readied]
- id: exhausted
  term: Exhausted
  definition: A defense token with its red side up. It still works, but spending it discards it.
  rules: [defense-tokens]
  aliases: [red token, flipped token]
- id: brace
  term: Brace
  definition: The defense token that halves the damage, rounding up.
  rules: [brace]
  aliases: [halve]
- id: scatter
  term: Scatter
  definition: The defense token that cancels every die.
  rules: [scatter]
  aliases: [cancel all]
- id: evade
  term: Evade
  definition: The defense token that, at distance 1, has one die of the defender’s choice rerolled.
  rules: [evade]
  aliases: [reroll token]
- id: maneuver
  term: Maneuver
  definition: A ship’s move. Only where it ends matters for obstacles, and a ship at speed 0 still makes one.
  rules: [ship-damage]
  aliases: [manoeuvre, ship movement]
- id: ezra-bridger
  term: Ezra Bridger
  definition: An upgrade card that lets a ship move a nearby obstacle, which may be an exogorth.
  rules: [obstacle-move, moved-off]
  aliases: [Ezra]
- id: rules-reference
  term: Rules Reference
  definition: Armada’s full rulebook, RR for short. RR 1.5 dates from December 2020 and RR 1.6 from January 2025.
  rules: [squadron-sight-point]
  aliases: [RR, RRG, edition]
