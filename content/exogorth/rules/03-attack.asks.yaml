armament:
  aliases: [exogorth dice, three blue dice, anti-squadron armament, attack pool, flak, exogorth stats]
  asks:
    - how many dice does an exogorth roll
    - what colour dice does the worm use
    - what dice do I roll for the slug
    - what does the exogorth attack with
    - does it roll red, blue or black dice
    - how strong is the bite
    - how hard does the worm hit
    - does it attack as a ship or as a squadron
    - is it treated as a ship when it attacks
    - what is its attack value
    - slug flak dice
    - what is its firepower
    - how much damage can an exogorth do
    - worm throws 3 blues
    - what is the dice pool

attack-steps:
  aliases: [attack sequence, attack order, steps of an attack, resolving an attack, attack procedure, combat]
  asks:
    - what are the steps of an attack
    - how do I resolve an exogorth attack
    - in what order do things happen in an attack
    - walk me through the worm's attack
    - do accuracies come before defense tokens
    - when does the defender spend tokens
    - what happens after the dice are rolled
    - do I see the roll before I spend tokens
    - is each squadron a separate attack
    - do I roll once for all of them
    - when is damage totalled
    - who modifies dice first, attacker or defender
    - how does combat work
    - attack timing step by step
    - what comes first in an attack
    - what order do we do things in when attacking
    - does the attacker finish rerolls and accuracies before the defender responds
    - can the attacker modify dice after defense tokens are spent
    - must tokens be declared before the dice are rolled
    - is damage added up before or after defense tokens
    - are range and line of sight checked before gathering dice
    - is anti-squadron fire one roll for all or a new roll for each target

blue-dice:
  aliases: [blue die faces, dice odds, hit chance, probability, dice symbols, die distribution]
  asks:
    - what is on a blue die
    - how many hits are on a blue die
    - what are the sides of the blue dice
    - what is the chance of rolling a hit
    - how likely is an accuracy
    - are there blanks on blue dice
    - how many crit faces does the die have
    - what is the average damage of three blues
    - what are the odds that the worm misses
    - what percent of rolls hit
    - can I use a normal d8
    - what results can a blue roll
    - blue dice maths
    - expected damage from the slug
    - how often does it crit
    - how are the icons distributed on the attack dice
    - how many sides show hits, crits and accuracies

squadron-damage:
  aliases:
    [
      criticals against squadrons,
      squadron hull,
      hit points,
      destroyed squadron,
      counting damage,
      critical effects against squadrons,
    ]
  asks:
    - do crits damage squadrons
    - do criticals count as hits against fighters
    - which dice results hurt a squadron
    - how much damage does a hit do
    - what happens when a squadron reaches zero hull
    - when is a squadron destroyed
    - can the worm kill my TIE Fighter in one attack
    - I rolled two hits and a crit, how much damage is that
    - does the critical symbol do anything
    - how do I count damage on a squadron
    - my fighter has no health left
    - when does a squad die
    - can the slug one-shot an ace
    - do only hits count
    - worm crits on squads
    - when is a fighter dead
    - how many hits to kill or pop a squadron
    - a ship rolls a crit against a squadron, is it damage or a miss
    - are crits ignored in anti-squadron attacks
    - do crits count when a squadron attacks another squadron
    - can a squadron suffer a critical effect or be dealt a damage card
    - does the bomber keyword make crits count against squadrons
    - how is a squadron's remaining hull tracked on its dial
    - is a squadron removed as soon as its hull runs out
    - does a damaged squadron roll fewer dice

activation-slider:
  aliases: [activation slider, toggled to activated, loses its activation, stunned, tapped squadron]
  asks:
    - does exogorth damage activate my squadron
    - can my squadron still activate after being hit by the worm
    - does a bitten squadron lose its turn
    - can my fighter move and shoot after the slug damages it
    - when do I flip the slider
    - does the worm stun squads
    - slug taps my fighters
    - my squadron took one damage, is it activated
    - does the slider toggle if it takes no damage
    - what if it has already activated
    - does the bite make my squad skip the Squadron Phase
    - what else happens to a squadron that is damaged
    - why is my X-wing marked as activated
    - does it exhaust or freeze the squadron
    - can it still act this round after the attack
    - worm shuts down my squadron
    - my squadron has not activated yet and is damaged
    - what do the two colours of the slider mean
    - how do I show that a squadron has activated
