ship-overlap:
  aliases: [ship overlaps an exogorth, ramming an exogorth, overlap damage, collision, ship lands on the slug]
  asks:
    - what happens when a ship overlaps an exogorth
    - how much damage for landing on the worm
    - my ship ran into the slug
    - does a ship take damage from hitting an exogorth
    - star destroyer crashes into the worm
    - my corvette ended its move on top of the exogorth
    - I parked on the slug
    - does flying into a worm hurt
    - do exogorths damage ships
    - what is the penalty for driving onto one
    - my base clips the exogorth
    - flotilla bumps into the slug
    - does it hurt capital ships
    - ship touches the worm after moving
    - ship steps on the slug

ship-damage:
  aliases:
    [
      taking obstacle damage,
      shield or damage card,
      speed 0 on an obstacle,
      flying over an exogorth,
      facedown damage card,
      overlapping obstacles,
      passing over an obstacle,
    ]
  asks:
    - where does the overlap damage go
    - does the damage come off shields or hull
    - which hull zone loses the shield
    - who picks the hull zone that takes the damage
    - is the damage card face up or face down
    - what if my ship has no shields left
    - do I take damage for flying over an exogorth without landing on it
    - my ship only passes through the worm
    - does a ship at speed 0 take the damage again
    - I am stopped on the slug, do I suffer damage every round
    - when does a ship resolve obstacles
    - can shields absorb the worm damage
    - does the maneuver tool crossing it count
    - how does a ship suffer one damage
    - my ship sits still on top of it
    - can I jump over the slug
    - does moving through an obstacle hurt, or only ending on it
    - the maneuver tool crosses an asteroid but the ship ends clear
    - my ship starts its move on an obstacle and flies off it
    - my ship did not move and is still on the obstacle, does it resolve it again
    - a ship overlaps two obstacles at once, does it suffer both
    - which shields take damage from an obstacle, and who chooses
    - does obstacle damage bypass shields and go straight to the hull
    - what is the difference between suffering damage and being dealt a card
    - only a shield dial is over the obstacle, is that an overlap
    - when is obstacle damage applied, before or after the maneuver

obstacle-move:
  aliases:
    [
      moving obstacles,
      relocating an asteroid,
      Ezra Bridger's range,
      Grav Shift Reroute,
      rotating an obstacle,
      obstacle movement,
    ]
  asks:
    - how do I move an obstacle
    - how far can an obstacle be moved
    - how far can Ezra move an asteroid
    - can I rotate the obstacle when I move it
    - can a moved obstacle end on a ship or a squadron
    - can it pass through ships while it moves
    - can I move the rock on top of fighters
    - does moving an obstacle displace squadrons
    - must the whole token stay within distance 2
    - can I slide the asteroid onto another obstacle
    - what does Ezra Bridger do
    - can I spin the rock
    - where can a moved obstacle finish
    - can I push an exogorth onto squads with Ezra
    - shove the rocks around
    - I must move an obstacle but there is no room for it
    - every place that the debris could move to is taken by ships or squadrons
    - is moving the obstacle mandatory, or can it stay where it is
    - can I move an obstacle that is under a ship
    - can an obstacle be moved to end underneath a ship
    - does a token on an obstacle move with it
    - how is an obstacle's move measured

moved-off:
  aliases: [Ezra Bridger, no longer touching, detached exogorth, separated from its obstacle, former host]
  asks:
    - what if the exogorth is no longer touching its obstacle
    - Ezra moved the worm off its asteroid
    - does the old rock obstruct after the slug is moved away
    - the asteroid was moved away from the exogorth, does it block now
    - is it obstructed by the obstacle it used to touch
    - I dragged the slug away from its rock
    - does it keep ignoring the asteroid it was previously touching
    - the worm and its rock got separated
    - Ezra pushes the slug into open space
    - does it still attack when it is not touching anything any more
    - do I get cover from its former host
    - the exogorth was knocked loose from the debris
    - it has been moved and is not touching the debris now, does it lose a die
