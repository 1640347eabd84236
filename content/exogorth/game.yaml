name: Exogorths
summary: 'The space slug obstacle of Star Wars: Armada.'
order: 2
accent: { light: '#9c3f12', dark: '#f2a468' }
questions:
  - Does its own rock give cover?
  - Who rolls for the worm?
tabs: { Calculator: calculator, Fleet: fleet, Learn: learn }
action: { title: Sight and odds, path: /exogorth/calculator/ }
learn:
  title: Learn exogorths
  summary: Place an exogorth, find cover and lock the right token.
