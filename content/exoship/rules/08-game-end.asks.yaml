points:
  aliases: [scoring, victory points, point values, rank values, counting points]
  asks:
    - how do I score
    - how many points is a founder worth
    - how are points counted
    - how much is the top row worth
    - do Directorate founders score
    - do higher ranks give more points
    - what does each row score
    - how do I add up my score
    - is the captain worth extra
    - do elders score more than the young
    - where do points come from
    - what is the value of a Rift card
    - tally my rebels
    - what is the bottom row worth
    - do points carry over between rounds
    - how do I calculate my total
    - founder points

win:
  aliases: [win condition, victory, goal of the game, how to win, six points and Axios, game end]
  asks:
    - how do I win
    - what is the goal
    - how many points do I need to win
    - when do I check for victory
    - can I win before reaching the planet
    - I have six points, have I won
    - do I have to arrive at Axios to win
    - does the destination have to be Axios
    - what do I need to beat the game
    - when does the game end
    - what am I aiming to achieve
    - is six points enough if we are still heading to Mariposa
    - do I win at once or at the end of the turn
    - what is the objective of ExoShip
    - what is the point of the game
    - can I win early

early-bonus:
  aliases: [early bonus, bonus points, winning early, speed bonus, remaining steps]
  asks:
    - do I get extra points for winning early
    - is there a bonus for finishing before Axios
    - how many bonus points per timeline card left
    - I won with two steps to go, what do I add
    - what is the reward for a fast win
    - how do I count the steps before arrival
    - do leftover rounds score
    - points for unused timeline cards
    - is it better to win sooner
    - I won before the ship arrived, how does that score
    - speedrun bonus
    - quick win extra score
    - is there anything for finishing early

lose-mariposa:
  aliases: [Mariposa, arriving at Mariposa, losing the game, wrong planet, game over, lose conditions]
  asks:
    - what happens if the ship reaches Mariposa
    - how do I lose
    - do I lose if I never change course
    - can I win at Mariposa
    - we landed on the wrong planet
    - is arriving at Mariposa an automatic loss
    - I have enough points but ended up at Mariposa
    - what if I don't flip the destination in time
    - the ship got to the end with the original destination
    - is Mariposa bad
    - I ran out of time before turning the ship
    - instant defeat at the bad planet
    - how can the game be lost
    - I never managed to switch the destination

lose-axios:
  aliases: [arriving at Axios, too few points, short of six, losing the game, lose conditions]
  asks:
    - what if I reach Axios with fewer than six points
    - do I lose at Axios without enough points
    - I arrived at Axios with only five points
    - how do I lose
    - is getting to Axios enough to win
    - can I still lose after changing course
    - do I get one last turn at Axios
    - we made it to the right planet but I am short on points
    - what happens when the ship arrives at Axios
    - not enough rebels when we land
    - under 6 at the end of the timeline
    - can I keep playing after Axios
    - failed with 4 points at the destination

scale-of-success:
  aliases:
    [
      Scale of Success,
      score table,
      rating,
      result bands,
      endings,
      Rift utopia,
      We are as the tide,
      That was too close,
      Betrayed at the last moment,
      Directorate erases Rift from history,
    ]
  asks:
    - how good is my score
    - what does my final score mean
    - what ending do I get with 7 points
    - is 9 points good
    - what is the best result
    - what is a good score
    - was that a good result
    - what title do I get for 5 points
    - how many points for Rift utopia
    - what is the worst ending
    - I finished with 8 points, what is my grade
    - score chart
    - what are the victory tiers
    - high score ranking
    - what is the highest level of success
