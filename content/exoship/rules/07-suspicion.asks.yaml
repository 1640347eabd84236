suspicion:
  aliases: [Suspicion phase, getting caught, watched founders, Directorate arrows, purge, suspected]
  asks:
    - how does Suspicion work
    - what happens in the Suspicion phase
    - a Directorate arrow is pointing at my Rift founder
    - when do my rebels get caught
    - why do I discard Rift founders at the end of the round
    - what do enemy arrows do
    - my guy got busted
    - two Directorate founders point at the same rebel
    - are all the suspected founders discarded
    - how do I keep my Rift founders safe
    - can the Directorate kill my people
    - what happens after I finish my actions
    - loyalist snitches on my rebel
    - what if a Directorate card points at another Directorate card
    - arrested by the secret police
    - who gets removed in the last phase
    - my rebel is spotted and exposed
    - sus phase
