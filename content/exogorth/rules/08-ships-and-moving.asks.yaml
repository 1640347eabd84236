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

obstacle-move:
  aliases: [moving obstacles, relocating an asteroid, Ezra Bridger's range, Grav Shift Reroute, rotating an obstacle]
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
