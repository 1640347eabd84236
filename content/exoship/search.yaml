# The game's tools, by their address within the game.
pages:
  play/:
    title: Play ExoShip
    text: A whole game with stand-in cards. It explains each move and gives hints.
    aliases: [play, play online, new game, daily game, saved games, hints]
    rules: [round-order]
  cards/:
    title: ExoShip cards
    text: Both faces of every stand-in card.
    aliases: [card list, all cards]
    rules: [abilities]
  cards/#view=decks:
    title: Deck editor
    text: Type in your own cards, and play ExoShip with them.
    aliases: [deck builder, custom deck, my own cards, import a deck]
    rules: [abilities]
  position/:
    title: What happens here?
    text: Lay out any position, then step through the next phases, play on or ask the solver.
    aliases: [what if, position editor, solver, set up a position]
    rules: [round-order]

fullRules: { title: the ExoShip rulebook, url: 'https://weheart.games/exoship/' }
