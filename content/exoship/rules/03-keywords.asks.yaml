discard:
  aliases: [discard keyword, discarding a founder, bottom of the stack, shift up, discard pile]
  asks:
    - what does discard mean
    - where do discarded founders go
    - is there a discard pile
    - which side up does a discarded card go
    - do cards slide up after a discard
    - what happens to the gap when a founder is removed
    - do the founders below move up
    - does a discarded founder go on the top or the bottom of the deck
    - can a discarded founder come back
    - is a discarded founder out of the game for good
    - does a discarded Rift card stay Rift
    - how do I fill the hole in a column
    - where do I put a guy who was kicked out
    - does everyone underneath get promoted
    - bin a card

move:
  aliases: [move keyword, moving a founder, change generation, move to another column, relocate a founder]
  asks:
    - what does move mean on a card
    - where does a moved founder go
    - what rank does a founder get when moved to another generation
    - the card tells me to move a founder to mid-life
    - does a moved founder go to the top or the bottom of the column
    - how do I move someone to the elders
    - can I choose the position when I move a founder
    - what happens to the cards below a moved founder
    - does a moved founder keep its rank
    - an ability shifts a guy into a different column
    - which slot does he land in
    - does moving change the founder's side
    - send someone to the young column
    - demote a founder to another column

replace:
  aliases: [replace keyword, replace effect, replacement founder, swap a founder, same affiliation]
  asks:
    - what does replace mean on a card
    - an event tells me to replace a founder
    - which side does the replacement come in on
    - does the new card keep the same affiliation
    - if I replace a Directorate founder is the new one Directorate
    - where does the replaced card go
    - does the replacement take the same spot
    - where does the replacement come from
    - what is the difference between replace and discard
    - do cards shift when one is replaced
    - card text swaps someone out
    - does the new guy stay in the same faction
    - can an effect replace a Directorate founder

sway:
  aliases: [sway keyword, flip to Rift, convert a founder, recruit, swaying]
  asks:
    - what does sway mean
    - what happens when a founder is swayed
    - how do I turn a Directorate founder into Rift
    - the card says sway a founder
    - does swaying just flip the card
    - can I sway a Rift founder back to Directorate
    - how do I get people onto my side
    - win someone over to the rebels
    - flip a guy
    - does a swayed founder stay in its place
    - make a loyalist defect
    - brainwash a founder
    - what is it called when a card changes sides
