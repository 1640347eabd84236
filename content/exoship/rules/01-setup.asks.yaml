setup-events:
  aliases: [event setup, timeline setup, shuffling events, event deck, building the timeline, ExoShip setup]
  asks:
    - how do I set up the event cards
    - how do I set up the game
    - do I flip events while shuffling
    - which side of the event cards goes face up
    - are the events in random order
    - how many event cards are used
    - how do I lay out the timeline
    - event cards are double-sided, which side do I use
    - how do I randomise the events
    - where do the planet cards go at the start
    - how do I prepare the event deck
    - build the track between the planets
    - do I mix up the events before playing
    - should some events be upside down

setup-founders:
  aliases: [founder setup, dealing founders, starting layout, the stack, opening deal, ExoShip setup]
  asks:
    - how do I set up the founders
    - how many founders do I start with
    - how many cards do I deal at the start
    - what do I do with the leftover founder cards
    - what is the stack
    - where do the extra cards go after dealing
    - which side up are founders dealt
    - do I shuffle the founders
    - what does the starting grid look like
    - how many in each column at the beginning
    - can I hold the deck in my hand
    - how do I start a game of ExoShip
    - does everyone begin as Directorate
    - where does the draw pile come from
    - initial crew
    - what happens to the remaining undealt founders

grid:
  aliases: [columns and rows, generations, rank, 'elder, mid-life and young', grid layout, tableau]
  asks:
    - what do the columns mean
    - what do the rows mean
    - which column is the elders
    - which side is young, left or right
    - which row is the highest rank
    - what is rank
    - what is a generation
    - how is the grid arranged
    - what are the three generations
    - is the top or the bottom the highest rank
    - what is the middle column
    - how many founders can be in a column
    - where are the oldest founders
    - how do I read the board
    - who outranks whom
    - what does lowest rank mean
    - which column are the kids
