free-sway:
  aliases: [free sway, no Rift founders, first Rift founder, starting rebel, comeback, free flip]
  asks:
    - what if I have no Rift founders
    - how do I get my first Rift founder
    - everyone is Directorate, how do I start
    - all my rebels are gone, what now
    - do I lose if all my Rift founders are wiped out
    - who can I sway when there is no Rift in play
    - which founder gets the free sway
    - can I pick any generation for the free flip
    - does it have to be the lowest-rank founder
    - zero Rift on the board
    - nobody is on my side at the start of the Action phase
    - I have no rebels left, am I stuck
    - do I get a freebie
    - lost my last Rift guy
    - can I act without any Rift cards

two-actions:
  aliases: [Action phase, actions per turn, action limit, available actions, repeat an action, passing]
  asks:
    - how many actions do I get
    - what can I do on my turn
    - can I do the same action twice
    - do I have to use both actions
    - can I pass
    - can I take only one action
    - what are the actions
    - can I take a third action
    - can I sway twice in a round
    - must my two actions be different
    - what are my options in the Action phase
    - how many things can I do per round
    - how many moves do I get each turn
    - can I skip my actions
    - list of actions
    - double up on an action
    - action points

action-sway:
  aliases: [Sway action, swaying with an arrow, convert a neighbour, recruit an adjacent founder, spread influence]
  asks:
    - how do I sway a founder
    - who can I sway
    - does my arrow have to point at the founder that I want to flip
    - can I sway any Directorate founder
    - does the target have to be adjacent
    - can I sway diagonally
    - my Rift founder points at a Directorate card, can I flip it
    - how do I get more Rift founders
    - can I convert the guy next to me
    - does swaying cost an action
    - can I sway someone two spaces away
    - what do I need in order to recruit
    - can I sway the captain
    - flip the neighbour that my rebel is pointing to
    - can I sway across columns

action-ability:
  aliases: [ability action, using an ability, activate a power, trigger an ability]
  asks:
    - how do I use a founder's ability
    - does using an ability cost an action
    - are abilities free to use
    - when can I activate a power
    - can I use the same ability twice in a turn
    - can I use an ability straight after swaying that founder
    - spend an action on a special skill
    - fire off my rebel's power
    - whose ability can I use
    - do I discard or exhaust a founder to use its ability
    - how many abilities can I use in a round
    - pop a Rift ability
    - can a founder I have just flipped use its power right away

action-replace:
  aliases: [Replace action, swap out a Rift founder, cycle a founder, redraw, mulligan, trade in a rebel]
  asks:
    - can I swap a Rift founder for a new one
    - how does the Replace action work
    - can I exchange my rebel for the top card of the stack
    - does the new founder come in as Rift
    - can I get rid of a useless Rift card and draw another
    - does replacing cost an action
    - can I use the action to replace a Directorate founder
    - my founder's arrow is bad, can I get a different one
    - why would I replace my own founder
    - can I cycle through the deck
    - I don't like this rebel, can I change him
    - ditch one of my guys for a fresh draw
    - reroll a Rift founder

action-change-course:
  aliases: [change course, flip the destination, turn the ship around, head for Axios, steer, switch planets]
  asks:
    - how do I change course
    - how do I change the destination to Axios
    - how do I flip the planet card
    - what do I need to turn the ship
    - does the captain have to be Rift to change course
    - do I lose the captain when I change course
    - what does changing course cost
    - can a Directorate captain change the destination
    - how do I get to Axios instead of Mariposa
    - my captain is Rift, what can I do
    - sacrifice the captain to divert the ship
    - can I flip the destination back
    - how do I avoid going to Mariposa
    - redirect to the good planet
    - mutiny and hijack the ship
    - make a U-turn
    - can I go to a different planet
