exogorth-obstacle:
  aliases:
    [
      exogorth,
      space slug,
      exogorth token,
      exogorth obstacle,
      Rebellion in the Rim,
      campaign expansion,
      exogorth rules,
      Armada exogorths,
    ]
  asks:
    - what is an exogorth
    - what are the space worm tokens
    - which expansion do exogorths come in
    - what box has the slugs
    - where do I get the worm tokens
    - are exogorths in the core set
    - is an exogorth an obstacle or a unit
    - does the slug count as terrain
    - do cards that affect obstacles work on the worm
    - what kind of piece is the exogorth
    - is that the monster from Empire Strikes Back
    - which campaign introduced exogorths
    - can I attack or kill an exogorth
    - what do exogorths do
    - what product added the slug
    - what type of token is it

place-touching:
  aliases:
    [
      placing exogorths,
      exogorth placement,
      exogorth setup,
      host obstacle,
      base contact with an obstacle,
      deploy the slug,
    ]
  asks:
    - where can I place an exogorth
    - where does the worm go
    - does it have to touch an obstacle
    - can I put the slug in open space
    - can the exogorth be placed on its own in the middle of nowhere
    - must the worm be next to an asteroid
    - does it need a rock to be placed against
    - can it go against a debris field or the station
    - how close to the obstacle must it be placed
    - can I leave a gap between the slug and the asteroid
    - how do I set up the exogorths
    - which obstacles can it attach to
    - can I drop the worm anywhere on the table
    - where do slugs spawn
    - stick the worm beside a rock
    - can it be placed touching the other exogorth

place-no-overlap:
  aliases: [illegal placement, placement restrictions, no overlapping when placed, exogorth on top of a ship]
  asks:
    - can I place an exogorth on top of a ship
    - can I drop the slug on a star destroyer
    - can the worm overlap an obstacle when I place it
    - can I put it on top of the asteroid
    - can it cover an objective token
    - can the exogorth be placed over mines or other tokens
    - what can't it overlap when placed
    - can I put the worm under an enemy ship to damage it
    - a ship is in the spot where I want to place it
    - can I stack the slug on another obstacle
    - is it legal to set it down partly on a ship's base
    - can two exogorths overlap each other
    - there is no room to place it without overlapping
    - can it clip a shield dial when placed
    - spawn the worm on a ship

place-displace:
  aliases:
    [
      displaced squadrons,
      bumping squadrons,
      overlapped squadrons,
      squadron displacement,
      push squadrons aside,
      ship overlaps squadrons,
      placing overlapped squadrons,
    ]
  asks:
    - can I place an exogorth on top of squadrons
    - what happens to squadrons under the exogorth when it is placed
    - who places the displaced squadrons
    - who moves the fighters that the worm lands on
    - I dropped the slug on some TIEs, where do they go
    - the worm bumps my squads
    - who puts the squadrons back
    - do bumped squadrons have to touch the exogorth
    - can a displaced squadron be put off the edge of the table
    - does my opponent get to reposition my squadrons
    - in what order are overlapped squadrons put back
    - fighters are in the way of where I want to put it
    - do I move my own squadrons out of the way
    - can they be shoved outside the play area
    - slug spawns on my X-wings
    - worm scoots squads around it
    - my ship ends its move on top of squadrons
    - a ship overlapped my squadrons, who places them
    - who sets down squadrons that a ship has run over
    - does the opponent place friendly and enemy squadrons that I overlap
    - must overlapped squadrons be put back in contact with the base
    - more squadrons than can fit around the base
    - can overlapped squadrons be placed out of bounds and destroyed
    - can a bumped squadron be set on an obstacle
    - do squadrons take damage when a ship lands on them
    - can displaced squadrons go anywhere along the front, side or rear of the base
