hull-zone:
  aliases: [hull zone, hull zones, single hull zone, exogorth facing]
  asks:
    - how many hull zones does an exogorth have
    - does the worm have a front, sides and rear
    - which hull zone does it attack from
    - does the slug have a front or a back
    - is the whole token one zone
    - does it have four sections as a ship does
    - what counts as the attacking hull zone
    - does it have hull zones for card effects
    - is it divided into zones

firing-arc:
  aliases: [firing arc, 360 degrees, arc of fire, all-round attack, blind spot]
  asks:
    - what is the exogorth's firing arc
    - can the worm attack behind itself
    - does it matter which way the slug is facing
    - can it shoot in any direction
    - does the squadron have to be in front of its mouth
    - can I hide behind its tail
    - does the exogorth have a blind spot
    - does it attack all the way around
    - do I need to check arc
    - does the way its head points matter
    - can it bite backwards
    - does orientation or angle matter
    - is it a turret
    - worm 360
    - am I safe if I stay behind it or to its side

line-of-sight:
  aliases: [line of sight, tracing line of sight, closest point of the exogorth, sight line, targeting point]
  asks:
    - how do I trace line of sight from an exogorth
    - where on the worm does the line start
    - which point of the token do I measure line of sight from
    - do I draw the line from its mouth or its middle
    - does the slug have a yellow targeting dot
    - how do I check whether the worm can see my squadron
    - is it from the centre or the nearest edge of the exogorth
    - what spot on the slug do I use
    - where does the shot come from
    - how does line of sight work for exogorths
    - line of sight to or from the worm
    - does it need to see the target
    - is line of sight measured from dot to dot or between closest points
    - is line of sight the same line as range

squadron-sight-point:
  aliases:
    [squadron line of sight point, centre or edge of the base, end of the line, RR 1.5 or 1.6, sight to a squadron]
  asks:
    - where on the squadron does line of sight end
    - do I draw the line to the centre of the squadron
    - which part of the fighter's base do I trace to
    - is line of sight to the peg or to the nearest edge
    - what changed about line of sight in 1.6
    - does the line go to the closest point of the squadron's base
    - what point on the squad do I aim at
    - line of sight to the middle of the stand
    - do I use the model or the base
    - old and new rules for squadron line of sight
    - how do I trace line of sight to a squadron
    - squadrons have no yellow dot, so what do I trace line of sight to
    - how is line of sight drawn between a ship and a squadron
    - how is line of sight drawn between two squadrons
    - may I pick any point of the squadron's base to get a clear line
