choose-exogorth:
  aliases:
    [exogorth timing, start of the Squadron Phase, picking an exogorth, second player picks first, exogorth activation]
  asks:
    - when do exogorths attack
    - which phase does the worm bite in
    - who chooses an exogorth first
    - does first player or second player pick first
    - who gets the first pick of the slugs
    - can both players choose the same exogorth
    - can I pick the worm that my opponent picked
    - do exogorths go before or after squadrons activate
    - how many exogorths does each player choose
    - do we take turns choosing
    - does initiative decide who picks
    - when does the slug trigger
    - do they attack every round
    - can one exogorth be activated twice in a round
    - do I have to choose one
    - who decides which worm attacks
    - which exogorth goes first
    - at what point in the round do they activate
    - who gets first dibs on the worms

attack-each:
  aliases:
    [
      exogorth targets,
      attacks all squadrons,
      area attack,
      exogorth range,
      splash damage,
      anti-squadron fire at several squadrons,
    ]
  asks:
    - who does the exogorth attack
    - which squadrons get attacked
    - does it attack every squadron in range or just one
    - how many attacks does an exogorth make
    - how many squadrons can the worm bite
    - can I choose which squadron it targets
    - does the slug hit everything nearby
    - what is the exogorth's attack range
    - how far does the worm reach
    - does it attack squadrons at distance 2
    - can I skip a target
    - do I roll separately for each squadron
    - three fighters are next to the slug, are they all attacked
    - is the attack optional
    - how far away must my squadrons stay to be safe
    - worm eats all the squads around it
    - is there a limit to its targets
    - does anti-squadron fire target all the squadrons in the arc or only one
    - can a ship attack multiple squadrons with one attack
    - does each squadron in range get its own anti-squadron roll
    - can the same squadron be attacked more than once
    - does anti-squadron fire hit friendly squadrons too

distance-1:
  aliases:
    [
      distance 1,
      measuring range,
      range ruler,
      in range,
      distance band,
      at or within,
      'at, within and beyond',
      measuring distance,
    ]
  asks:
    - how far is distance 1
    - how do I measure distance to the exogorth
    - how long is distance 1 in millimetres or inches
    - how many cm is range 1
    - is my squadron in range if only the edge of its base is
    - does the whole base have to be within distance 1
    - the base is exactly on the line of the ruler
    - do I measure from the centre or from the edge for range
    - my fighter is barely in range, does it count
    - which side of the ruler do I use
    - what counts as being at distance 1
    - is partly inside the band enough
    - is range measured between closest points
    - right on the border between 1 and 2
    - just clipping range 1
    - what do at, within and beyond mean for a distance
    - does at distance 1 mean any part of the base or all of it
    - must my ship be completely inside distance 1 of a token
    - can part of the base stick out beyond the distance
    - only a corner of the ship is inside the distance, most of it is outside
    - does at distance 1-2 include touching
    - is distance 1 the same as close range
    - how do distance and range differ on the two sides of the ruler
    - do I measure to the plastic base, the cardboard or the model
    - do shield dials or activation sliders count when measuring distance
    - what are the lengths of the bands on the ruler
    - how far apart can two squadrons be and still be at distance 1
    - is something that overlaps or touches at distance 1

not-friendly:
  aliases: [neutral, not friendly, friendly fire, exogorth allegiance, hostile to everyone]
  asks:
    - is the exogorth friendly to anyone
    - whose side is the worm on
    - does the slug belong to me if I picked it
    - does it count as a friendly ship
    - is the exogorth an enemy or neutral
    - who owns the exogorth
    - can my upgrades or commander buff its attack
    - do abilities for friendly ships work on it
    - is the worm on my team
    - does it belong to the second player
    - can I use my rerolls on the slug
    - is it an ally of the player who placed it
    - is it Rebel or Imperial
    - is it part of my fleet
    - is it my pet

opponent-resolves:
  aliases: [who rolls, attacking player, who controls the exogorth, opposing player resolves, team games]
  asks:
    - who rolls the dice for the exogorth
    - who rolls for the worm
    - do I roll against my own squadrons
    - does my opponent roll when my fighter is attacked
    - who resolves the exogorth's attack
    - who spends the accuracies for the slug
    - who makes the decisions during its attack
    - does the player who picked it throw the dice
    - who counts as the attacker
    - in a team game who rolls
    - who rolls in 2v2 multiplayer
    - my squad is being bitten, who chucks the dice
    - which player handles the attack
    - who plays the worm
