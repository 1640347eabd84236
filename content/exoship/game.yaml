name: ExoShip
summary: The solo card game of mutiny on a generation ship.
order: 1
accent: { light: '#08666e', dark: '#62cfd2' }
questions:
  - How do I win?
  - Who is captain if there are no elders?
tabs: { Play: play, Learn: learn, Cards: cards, What if: position }
action: { title: Learn to play, path: /exoship/learn/ }
standIns: stand-in cards
learn:
  title: Learn ExoShip
  summary: 'Learn ExoShip by making the moves: a few short lessons, then puzzles from easy to hard.'
  intro: Learn by making the moves. The cards here are stand-ins, from a small teaching deck of our own.
  after: { title: Play a whole game, path: /exoship/play/ }
