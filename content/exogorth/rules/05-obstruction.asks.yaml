obstruction:
  aliases:
    [
      obstructed,
      cover,
      blocked line of sight,
      remove one die,
      obstructed attack,
      obstructed line of sight,
      shooting through obstacles,
    ]
  asks:
    - what does obstructed mean
    - what happens when the attack is obstructed
    - how many dice are removed for obstruction
    - does obstruction stack
    - the line crosses two obstacles, is that two dice
    - does a ship between them obstruct the attack
    - do squadrons block line of sight
    - can I hide behind a ship
    - there is another asteroid in the way
    - does a different rock give my fighter cover
    - something is between the worm and my squadron
    - do shield dials obstruct
    - is the die removed before or after rolling
    - does the slug roll fewer dice through debris or the station
    - what counts as being in the way of the shot
    - minus one die for cover
    - can it shoot through a star destroyer
    - do other fighters screen my squad
    - is an attack through a group of squadrons obstructed
    - can a ship fire through squadrons at another ship
    - do friendly ships obstruct as enemy ships do
    - does a ship obstruct an attack between two squadrons
    - can I attack across an asteroid, a debris field or the station
    - is an obstructed attack prevented or just weakened
    - who chooses which die is removed, and which colour
    - I have only one die and the attack is obstructed, is there any attack
    - does obstruction apply to anti-squadron fire
    - is a ship or squadron on top of an obstacle obstructed when it attacks and defends
    - both squadrons are on the same obstacle with their bases touching
    - does an obstacle obstruct when it is in the arc but off the line of sight
    - the line only clips the corner of an obstacle or a base
    - does the plastic base or only the cardboard obstruct
    - do several ships and obstacles in the line remove more dice
    - are counter attacks obstructed too

not-obstructed:
  aliases: [own obstacle, host asteroid, ignores touching obstacles, unobstructed, no cover from its own rock]
  asks:
    - does the asteroid it is touching obstruct its attack
    - can the worm shoot through its own rock
    - can I hide behind the rock that the slug is attached to
    - does the exogorth obstruct itself
    - does its own body block line of sight
    - is the attack obstructed by the obstacle it sits on
    - my squadron is on the far side of its asteroid, do I get cover
    - does it lose a die through the debris it touches
    - does its home rock block the shot
    - which obstacles does the exogorth ignore
    - the line passes through the exogorth token itself
    - the line goes through the obstacle it is next to
    - does it still roll all three dice through its host
    - slug sees through the asteroid it lives in

dust-field:
  aliases: [dust field, dust cloud, attacking through dust, nebula]
  asks:
    - can an exogorth attack across a dust field
    - does dust block the attack completely
    - is my squadron safe behind a dust cloud
    - what does a dust field do
    - the line of sight crosses dust
    - can the worm bite through the dust
    - is dust just obstruction or no shot at all
    - hiding in the dust from the slug
    - can ships attack across dust fields
    - what if it is touching the dust
    - can squadrons attack through a dust field
    - can a ship that sits on a dust field attack out of it or be attacked
    - does a dust field stop anti-squadron fire
    - does overlapping a dust field do damage
