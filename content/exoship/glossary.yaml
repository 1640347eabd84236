- id: ability
  term: Ability
  definition: The special effect on a founder’s card. It is active only while that founder is Rift.
  rules: [abilities, action-ability]
  aliases: [power, skill, special, card effect]

- id: action
  term: Action
  definition: 'One of the up to $(actions) things that you do in the Action phase: sway, use an ability, replace, or change course.'
  rules: [two-actions]
  aliases: [activation, action point]

- id: adjacent
  term: Adjacent
  definition: Next to, in the grid. On our reading, an arrow reaches only the space next to it, in the direction that it points.
  rules: [action-sway, influence-arrow]
  aliases: [neighbour, neighbor, next to, beside]

- id: affiliation
  term: Affiliation
  definition: The side that a founder is on, Directorate or Rift, shown by the face of the card that is up.
  rules: [affiliation]
  aliases: [side, faction, allegiance, loyalty, team]

- id: axios
  term: Axios
  definition: The planet that Rift wants to reach. You can win only while it is the destination.
  rules: [win, lose-axios]
  aliases: [good planet, new planet]

- id: captain
  term: Captain
  definition: The top elder, or the top mid-life founder if there are no elders. A Rift captain can be discarded to change course.
  rules: [captain, action-change-course]
  aliases: [leader, commander, skipper]

- id: change-course
  term: Change course
  definition: The action that discards a Rift captain to flip the destination card.
  rules: [action-change-course]
  aliases: [turn the ship, steer, redirect, divert]

- id: cruise-mode
  term: Cruise mode
  definition: The yellow-striped side of the ship card, on which hard mode starts. While it shows, you cannot change course.
  rules: [hard-mode]
  aliases: [yellow stripes, striped side, long term cruise]

- id: destination
  term: Destination
  definition: The planet card at the end of the timeline. It shows Mariposa on one face and Axios on the other.
  rules: [action-change-course, win]
  aliases: [target planet, last card, heading]

- id: directorate
  term: Directorate
  definition: The ship’s rulers, who mean to land on Mariposa. Their founders score nothing, and their arrows remove yours.
  rules: [affiliation, suspicion]
  aliases: [enemy, loyalists, government, bad guys]

- id: discard
  term: Discard
  definition: To put a founder under the stack, Directorate side up. The cards below it in its column shift up.
  rules: [discard]
  aliases: [remove, kill, eliminate]

- id: early-bonus
  term: Early bonus
  definition: One extra point for each timeline step that the ship had yet to travel when you won.
  rules: [early-bonus]
  aliases: [speed bonus, time bonus, extra points]

- id: elder
  term: Elder
  definition: The oldest generation. Its top founder is the captain, and all its founders die in the next Move phase.
  rules: [grid, births]
  aliases: [old, oldest, senior]

- id: event-card
  term: Event card
  definition: A two-sided card of the timeline. The face that is up has a text and a diagram, which apply when the ship reaches it.
  rules: [setup-events, event-text]
  aliases: [timeline card, event]

- id: event-diagram
  term: Event diagram
  definition: The picture on an event that marks a generation. If that generation’s top founder is Rift, they are discarded.
  rules: [event-diagram]
  aliases: [icon, symbol, event picture]

- id: founder
  term: Founder
  definition: 'A person aboard La Oruga: a two-sided card with an ability and an influence arrow.'
  rules: [affiliation, abilities]
  aliases: [crew, character, passenger, person]

- id: free-sway
  term: Free sway
  definition: Our name for the sway that opens the Action phase when no founder is Rift. It takes the bottom card of a column that you choose.
  rules: [free-sway]
  aliases: [first sway, starting rebel, opening sway]

- id: generation
  term: Generation
  definition: 'A column of the grid: elder, mid-life or young.'
  rules: [grid, births]
  aliases: [column, age group]

- id: grid
  term: Grid
  definition: The founders in play, in three columns by generation and in rows by rank.
  rules: [grid]
  aliases: [tableau, board, layout]

- id: influence-arrow
  term: Influence arrow
  definition: The arrow on a founder. On the Rift side it shows whom they can sway; on the Directorate side, whom they watch.
  rules: [influence-arrow, action-sway, suspicion]
  aliases: [arrow, pointer, influence]

- id: inner-ring
  term: Inner ring
  definition: The part of the ship that you deploy in hard mode, with $(ring) Rift founders in one row or column, so that you can change course.
  rules: [inner-ring, hard-mode]
  aliases: [ring, three in a row, unlock]

- id: la-oruga
  term: La Oruga
  definition: The generation ship. Its card marks your place on the timeline.
  rules: [advance]
  aliases: [ship, ship card, spaceship]

- id: mariposa
  term: Mariposa
  definition: The inhabited planet that the ship starts out bound for. If it arrives there, you lose.
  rules: [lose-mariposa]
  aliases: [bad planet, inhabited planet]

- id: mid-life
  term: Mid-life
  definition: The middle generation. Its founders become the elders in the next Move phase.
  rules: [grid, births]
  aliases: [midlife, middle aged, adult, middle column]

- id: move
  term: Move
  definition: To put a founder at the bottom of a named generation. The keyword has nothing to do with the Move phase.
  rules: [move]
  aliases: [relocate, transfer]

- id: origin
  term: Origin
  definition: The planet card at the start of the timeline. Its Mars side gives another way to begin.
  rules: [origin-mars, first-round]
  aliases: [Earth, Mars, starting planet, home planet]

- id: points
  term: Points
  definition: What your Rift founders in play are worth, by rank. You need $(#points-to-win) to win.
  rules: [points, win]
  aliases: [score, VP, victory points]

- id: rank
  term: Rank
  definition: A founder’s row in the grid. The top row is the highest rank.
  rules: [grid, points]
  aliases: [row, seniority, level]

- id: replace
  term: Replace
  definition: To put a founder under the stack and fill their place with its top card, on the same side.
  rules: [replace, action-replace]
  aliases: [swap out, exchange, redraw, cycle]

- id: rift
  term: Rift
  definition: The resistance, which you play. Rift founders score points, sway others and use their abilities.
  rules: [affiliation, points]
  aliases: [rebels, resistance, my side]

- id: round
  term: Round
  definition: One pass through the Move, Event, Action and Suspicion phases. We read the rulebook’s “turn” as the same thing.
  rules: [round-order]
  aliases: [turn, phases]

- id: stack
  term: Stack
  definition: The founder cards that are not in play. New founders come from its top, and discarded ones go underneath.
  rules: [setup-founders, discard]
  aliases: [deck, draw pile, discard pile, supply]

- id: suspicion
  term: Suspicion
  definition: The last phase of a round, in which Rift founders that Directorate arrows point at are discarded.
  rules: [suspicion]
  aliases: [purge, caught, arrested]

- id: sway
  term: Sway
  definition: To flip a founder from Directorate to Rift.
  rules: [sway, action-sway]
  aliases: [convert, recruit, flip, persuade]

- id: timeline
  term: Timeline
  definition: 'The row of cards that the ship travels along: the origin, the events and the destination.'
  rules: [setup-events, advance]
  aliases: [track, route, journey, voyage]

- id: watched
  term: Watched
  definition: Our word for a Rift founder that a Directorate arrow points at. They are discarded if that is still so in the Suspicion phase, unless a card protects them.
  rules: [suspicion]
  aliases: [suspected, threatened, pointed at]

- id: young
  term: Young
  definition: The youngest generation. Newborns and refills join this column.
  rules: [grid, births, refill]
  aliases: [children, kids, newborns, youth]
