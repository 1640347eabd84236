round-order:
  aliases: [phases, turn order, round structure, sequence of play, turn summary, game flow]
  asks:
    - what are the phases of a round
    - what order do the phases go in
    - how does a turn work
    - what do I do each round
    - what comes after the Event phase
    - what happens after my actions
    - is the event before or after actions
    - does Suspicion come before or after the Action phase
    - how many phases are there
    - what are the steps of a turn
    - how do I play ExoShip
    - which phase is next
    - what comes first in a round
    - round overview
    - game loop

first-round:
  aliases: [first turn, round 1, skip the Move phase, opening turn, turn one]
  asks:
    - do I move on the first turn
    - is the Move phase skipped in round 1
    - what is different about the first round
    - does the ship advance on turn one
    - do founders age in the first round
    - does anyone die on the first turn
    - which phase does the game start with
    - what do I skip at the start of the game
    - I have just set up, what do I do first
    - how does the first turn go
    - do I begin with the Move phase
    - no movement on the opening round
    - does everyone get older on turn one

advance:
  aliases: [moving the ship, La Oruga moves, next timeline card, ship movement, Move phase, travel]
  asks:
    - how does La Oruga move
    - how far does the ship move each round
    - when do I advance the ship
    - how many spaces does the ship go along the timeline
    - where does the ship card go next
    - do I have to move the ship every turn
    - can the ship stay where it is or go backwards
    - can I skip a timeline card
    - what is the first step of the Move phase
    - slide the ship forward one card
    - how do I get to the next event
    - can I slow down or speed up the journey
    - what is La Oruga
    - push the ship along the track
    - how many rounds does the game last

births:
  aliases: [births, ageing, new generation, newborns, babies, growing older]
  asks:
    - how do founders age
    - how are new founders born
    - how many new founders do I add when elders die
    - which side are newborns on
    - if a Rift elder dies is the child Rift
    - do children inherit their affiliation
    - where do the babies go
    - do the columns shift when everyone gets older
    - does mid-life become elder
    - when do the young grow up
    - do kids match the faction of the dead
    - who replaces the dead elders
    - one baby for each dead elder
    - what happens in the Move phase to the generations
    - when do new young cards come in
    - next generation of rebels
    - is the heir on the same side as the parent
    - how many children are added each round
    - how many young founders are born

deaths:
  aliases: [deaths, dead elders, dying of old age, dead founders, elders die]
  asks:
    - when do elders die
    - what happens to the elders each round
    - where do dead founders go
    - do all the elders die at once
    - what do I do with the dead
    - do the old guys die off
    - are the dead discarded before or after the births
    - does the captain die of old age
    - can I keep an elder alive
    - do Rift elders die too
    - grandpa kicks the bucket
    - do dead founders go back in the deck
    - what happens to the oldest column when the ship advances
    - do I remove the elders in the Move phase

refill:
  aliases: [refill, six founders, top up, minimum population, replenish the grid, fill back up]
  asks:
    - what if there are fewer than six founders
    - when do I refill the grid
    - how many founders should be in play
    - I only have four founders left, do I add more
    - which side do the extra founders come in on
    - which column do refills go in
    - do I draw back up to six
    - is there a minimum number of founders
    - are the added cards Directorate
    - not enough people on the board
    - what if I have more than six founders
    - when do discarded founders get made up
    - the crew is short, do I deal new cards
    - down to five cards in the grid
    - restock to 6
