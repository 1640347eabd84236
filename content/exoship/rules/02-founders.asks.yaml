affiliation:
  aliases: [Rift, Directorate, factions, two sides of a founder, card sides, allegiance]
  asks:
    - what is the difference between Rift and Directorate
    - what are the two sides of a founder card
    - which side am I playing
    - who are the Rift
    - who are the Directorate
    - how do I tell which faction a founder is in
    - which ones are the good guys
    - what does the back of the card mean
    - which team is mine
    - why are founders double-sided
    - is this founder a rebel or a loyalist
    - who is the enemy
    - what does affiliation mean
    - what do the card colours mean
    - rebels versus government

abilities:
  aliases: [founder abilities, unique ability, special powers, active ability, passive abilities]
  asks:
    - do Directorate founders have abilities
    - when is an ability active
    - does a power work on the Directorate side
    - does every founder have a different ability
    - can I use the ability of a founder who is not Rift
    - is the ability only for Rift founders
    - what is the text on a founder card
    - do I have to sway someone before their power works
    - do enemy powers trigger
    - are abilities always on
    - does each character have a special skill
    - is the ability switched off when flipped to Directorate
    - do loyalists get their powers

influence-arrow:
  aliases: [influence arrow, arrows, pointer, arrow direction, influence]
  asks:
    - what does the arrow on a founder mean
    - what are the arrows for
    - does every founder have an arrow
    - which card is the arrow pointing at
    - can arrows point diagonally
    - what if an arrow points at an empty space
    - the arrow points off the edge of the grid
    - is the arrow the same on both sides
    - what is influence
    - how do arrows work
    - what is the little pointy triangle on the card
    - can I rotate a card to change its arrow
    - do Directorate founders have arrows too

captain:
  aliases: [captain, who is captain, leader, succession, top elder]
  asks:
    - who is the captain
    - which founder is in charge
    - how do I know which card is the captain
    - who is captain if there are no elders
    - the elder column is empty, who leads
    - can a mid-life founder be captain
    - can a young founder be the captain
    - who takes over when the captain is discarded
    - what happens when the captain dies or is killed
    - how does someone become captain
    - who commands the ship
    - who is the boss
    - who runs La Oruga
    - is the captain the top left card
    - who is next in line
    - new captain after the old one dies
