infested-fields:
  aliases: [Infested Fields, Infested Fields objective, navigation objective, drifting asteroids]
  asks:
    - how does Infested Fields work
    - how do I set up Infested Fields
    - when are exogorths removed in Infested Fields
    - when do the worms come back in Infested Fields
    - who places the slugs in Infested Fields
    - who moves the obstacles after the exogorths attack
    - which objective moves the asteroids
    - which obstacles are used in Infested Fields
    - is there a station in Infested Fields
    - do the worms respawn at the end of the round
    - do exogorths stay on the table after attacking
    - which objectives use exogorths
    - how many exogorths start on the board
    - the mission where the rocks drift
    - do the slugs disappear after they bite

asteroid-tactics:
  aliases: [Asteroid Tactics, Asteroid Tactics objective, defense objective]
  asks:
    - how does Asteroid Tactics work
    - how do I set up Asteroid Tactics
    - when are exogorths placed in Asteroid Tactics
    - who places the worms in Asteroid Tactics
    - when are they removed in Asteroid Tactics
    - do the slugs start on the table in Asteroid Tactics
    - how many exogorths in Asteroid Tactics
    - which objective places exogorths at the end of each round
    - do the rocks move in Asteroid Tactics
    - which obstacles does Asteroid Tactics use
    - which missions have worms
    - when do the slugs first show up
    - do they respawn every round in Asteroid Tactics
