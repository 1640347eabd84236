hard-mode:
  aliases: [hard mode, cruise mode, yellow stripes, higher difficulty, advanced variant, challenge mode]
  asks:
    - how do I play hard mode
    - how do I make the game harder
    - the game is too easy
    - what is the side of the ship card with yellow stripes
    - what changes in hard mode
    - why can't I change course in hard mode
    - is there a more difficult variant
    - what is long term cruise
    - how do I set up hard mode
    - which side of the ship card do I start on
    - can I change course while the striped side is up
    - are there difficulty levels
    - expert or nightmare mode
    - what is the back of the ship card for
    - tougher game for veterans

inner-ring:
  aliases: [inner ring, deploying the ring, flip the ship card, three in a row, leave cruise mode, unlock change course]
  asks:
    - how do I deploy the inner ring
    - when can I flip the ship card
    - how do I get out of cruise mode
    - does flipping the ship cost an action
    - I have three Rift founders in one column
    - do three rebels in a row unlock the ship
    - how do I unlock Change Course in hard mode
    - how do I get rid of the yellow stripes
    - how many Rift do I need lined up
    - does a diagonal line of three count
    - what is the inner ring
    - tic-tac-toe with rebels
    - three of my guys in the same generation or rank
    - turn the ship card over for free

origin-mars:
  aliases: [Mars, Mars variant, sleeper agent, Mars start, alternate origin, origin planet]
  asks:
    - how does the Mars origin work
    - what changes if I start from Mars
    - what is the other side of the origin card
    - what is the sleeper agent
    - can I combine Mars with hard mode
    - how do I set up the Mars variant
    - do I start on Earth or Mars
    - how is the first Rift founder chosen on Mars
    - is there another way to start the game
    - what is the red planet card for
    - is Mars harder
    - alternative starting planet
    - launch from Mars with a spy on board
    - what other play modes are there
