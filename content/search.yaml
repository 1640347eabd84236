# How search reads words. It applies these lists to aliases, asks and questions alike, and it ignores word endings.
# The names of squadrons come from their cards, and those of ships from content/exogorth/search.yaml.

# Each word or phrase in a list is read as its key. List only what means the same in every rule of both games;
# a word that depends on its sentence belongs in a rule's asks.
synonyms:
  # Armada
  exogorth:
    [
      worm,
      slug,
      gorth,
      exo,
      space worm,
      space slug,
      spaceworm,
      spaceslug,
      wormy,
      sluggo,
      monster,
      creature,
      beast,
      critter,
      snake,
      eel,
      space noodle,
    ]
  squadron: [squad, sqn, sqd, squaddie, fighter, starfighter, snubfighter, bomber, interceptor, ties, fighter stand]
  ace: [unique squadron, named pilot, named squadron, named character, hero]
  ship: [capital ship, cap ship, corvette, frigate, cruiser, destroyer, flotilla, vessel]
  anti-squadron: [flak, flakking, aa, antisquadron]
  asteroid: [rock, roid, space rock, asteroid field, boulder]
  obstacle: [terrain]
  attack:
    [
      shoot,
      shot,
      fire at,
      fire on,
      fire through,
      volley,
      open fire,
      bite,
      bitten,
      chomp,
      munch,
      nom,
      eat,
      eaten,
      strike,
      atk,
      snap,
      nibble,
    ]
  # Attacking it and being attacked by it have the same words, so the first gets a word of its own.
  hunt exogorth:
    [
      attack an exogorth,
      attack the exogorth,
      attack the slug,
      attack the worm,
      shoot an exogorth,
      shoot the exogorth,
      shoot the slug,
      shoot the worm,
      kill an exogorth,
      kill the exogorth,
      kill the slug,
      kill the worm,
      destroy an exogorth,
      destroy the exogorth,
      destroy the slug,
      destroy the worm,
    ]
  damage: [dmg, hurt, harm, wound, injure]
  die: [dice]
  critical: [crit, critical hit]
  accuracy: [acc, accs]
  defense: [defence, def, defensive]
  line of sight: [los, sightline, sight line, line of site]
  obstruct: [block, obscure, blocker]
  overlap: [ram, run over, ran over, land on, land on top, collide, collision, crash, smash, plow, plough, slam]
  distance: [range, dist]
  distance 1: [d1, r1]
  hull points: [hp, health, hit points]
  first player: [p1, player 1, player one]
  second player: [p2, player 2, player two]
  opponent: [opp, oppo, other guy, other player, opposing player]
  Rebellion in the Rim: [ritr, rotr]
  Point Defense Ion Cannons: [pdic]
  Rules Reference: [rr, rrg]
  maneuver: [manoeuvre]
  objective: [mission, scenario, obj]
  reroll: [re-roll]
  slider: [tab]
  odds: [chance, math, maths, probability, likely, likelihood, percent, percentage]
  area attack: [aoe]
  half: [halve]
  refresh: [recover, regenerate, recharge, reset, untap]
  friendly: [ally, allied, friendlies]
  # ExoShip
  exoship: [exo ship]
  founder: [guy, dude, people, person, crew, crewmate, crew member, character, passenger, colonist, folk, peep]
  rift: [rebel, resistance, insurgent, revolutionary]
  directorate: [loyalist, government, govt, regime, bad guy, baddie, cop, establishment]
  elder:
    [elderly, oldie, senior, geezer, boomer, grandpa, grandma, granny, old guy, old folk, old people, old timer, oldest]
  young: [kid, child, children, youth, youngest, youngster, youngling]
  newborn: [baby, offspring, heir, descendant, infant]
  mid-life: [midlife, middle-aged, adult]
  birth: [born]
  dead: [death, deceased, croak, perish, pass away, corpse]
  captain: [capt, capn, cpt, skipper, leader, boss, chief]
  stack: [deck, draw pile, draw deck]
  sway: [convert, conversion, recruit, persuade, convince, radicalise, radicalize]
  replace: [swap, exchange, trade, substitute, sub]
  discard: [trash, bin, toss, ditch, dump]
  ability: [power, skill, perk, talent]
  affiliation: [faction, allegiance, loyalty, alignment]
  suspicion: [suspicious, suspect, sus]
  caught: [catch, busted, arrest, snitch, narc, ratted]
  diagram: [picture, pic, graphic, illustration, image]
  symbol: [icon]
  points: [pts, vp, vps, victory points]
  generation: [gen, age group]
  column: [col]
  timeline: [track]
  win: [won, victory, wincon]
  lose: [loose, lost, loss, defeat]
  hard: [harder, hardest, difficult, difficulty, tough, tougher, hardcore]
  refill: [replenish, restock, top up, backfill, repopulate]
  variant: [variation]
  # Both
  setup: [set up]
  choose: [pick, chose, chosen, select, choice]
  place: [put, placement, drop, plop, plonk]
  start: [begin, began, beginning]
  centre: [center, middle]
  closest: [nearest]
  adjacent: [next to, beside, neighbour, neighbor]
  touch: [contact, hug, snug, glued, abut]
  early: [ahead of time, ahead of schedule, sooner]
  move: [nudge, scoot, drag, relocate, reposition]
  remove: [despawn, vanish]
  free: [freebie]
  bonus: [reward]
  destination: [dest]
  shuffle: [randomise, randomize]
  fewer: [less]
  spend: [spent]
  draw: [drew, drawn]
  colour: [color]
  age: [ageing]
  first turn: [t1, turn 1, turn one]
  mandatory: [compulsory, obligatory]
  every: [each]
  not: [cannot]
  ruler: [range ruler, range tool, range finder, measuring stick]
  round: [game turn]
  whole: [entire]
  twice: [two times, second time]
  faceup: [face up]
  facedown: [face down]
  table: [play area, playmat, battlefield]
  versus: [vs, against]
  first: [1st]
  second: [2nd]
  '0': [zero]
  '1': [one]
  '2': [two]
  '3': [three]
  '4': [four]
  '5': [five]
  '6': [six]
  '7': [seven]
  '8': [eight]
  '9': [nine]

# Dropped altogether.
ignored: >-
  a about actually also am an and any anybody anyone anything are as at be because been being but by can could did do does
  doing else even ever exactly explain for get gets getting give gives got had has have having he her here hers hey him his
  hmm i id if im in is it its ive just kind kinda let lets like lol may me might mine my need needs of oh ok okay or our
  please pls plz really rule rules ruling say says shall she should so some something such supposed tell tells than
  thanks that thats the their them then there theres these they theyre thing things this those to too u um ur us was we
  were will with wtf would you your allowed able legal gotta gonna wanna ya yo bro bruh ppl tho btw idk anymore nope yeah yep sorta basically literally
  question wondering know think sure maybe very quite pretty whenever
  hi hello everybody cheers thx thank sorry apologies stupid dumb silly noob newbie obvious clarify clarification confused
  confusing confusion unclear unsure understand understanding correct correctly wrong true asked ask asking answer answered
  searched forum thread post yesterday today tonight night weekend monday tuesday wednesday thursday friday saturday sunday
  mate buddy said told thought reckon reckons believe assume assumed assuming guess seem seems seemed argue argued arguing
  argument disagree heard wanted want wants tried trying meant well ill hell shell shed wed yes etc eg ie edit imo afaik
  iirc situation case came anyway though although however since therefore simply obviously apparently probably perhaps
  bit bunch couple lot lots idea someone somebody friend friends ffg amg vassal tts bgg reddit discord star wars

# These shade a question, but cannot be its subject.
light: >-
  after again all already always another away back before between both down during every everything from go goes going good happen how into
  instead little long make many mean more most much must new no not now off on once only onto other out over own per same
  see still take through time under up use versus way what whats when where whether which while who whos whose why without
  work count come game play near big right 1 last end keep find read book player enough sit

# Other games. A query that names one gets no results.
elsewhere: >-
  agricola azul backgammon baseball basketball blackjack carcassonne catan checkers chess cluedo cribbage cricket dnd
  dominion dominoes draughts everdell football fortnite gloomhaven golf hearthstone hockey jenga lorcana mahjong minecraft
  monopoly mtg munchkin pandemic pokemon poker rugby rummy scrabble scythe soccer solitaire splendor sudoku tennis
  terraforming tetris uno warhammer wingspan wordle yahtzee yugioh zelda 40k
