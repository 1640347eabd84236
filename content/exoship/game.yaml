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
  intro: Lead a mutiny on a starship. No rules to read first, since each lesson shows you what to tap.
  finale:
    id: first-game
    title: Your first game
    summary: A real game that can be won, with a coach at your side.
    path: /exoship/play/#lesson=first-game
  after: { title: Play a whole game, path: /exoship/play/ }
