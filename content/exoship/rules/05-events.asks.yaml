event-text:
  aliases: [Event phase, resolving an event, event card text, current event, planet text, events]
  asks:
    - how do events work
    - which event do I resolve
    - what do I do in the Event phase
    - do I have to follow the event
    - which card's text applies this round
    - do I read the card that the ship is on
    - are events mandatory
    - can I skip or ignore an event
    - do planet cards have events too
    - do I resolve the text on the origin or destination planet
    - when does the event happen
    - do earlier events stay in effect
    - do I do the card under the ship or the next one
    - which timeline card triggers
    - follow the instructions on the event
    - I can't do all that the event asks

event-diagram:
  aliases: [event diagram, event icon, event symbol, marked generation, event picture]
  asks:
    - what does the diagram on an event card mean
    - what is the little grid symbol on the event
    - what is the highlighted column on the event card
    - who does the diagram discard
    - does the diagram affect a Directorate founder
    - the top founder of that generation is Rift, what happens
    - why does the event kill my highest ranked rebel
    - what if the marked column is empty
    - what are the boxes in the corner of the event
    - does the event icon remove a founder
    - event takes out the top guy in a column
    - which generation does the event target
    - what is the second step of the Event phase
    - the drawing on the timeline card
    - what if the top card in the shown column is not Rift
