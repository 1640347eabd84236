rulebook:
  name: ExoShip rulebook
  url: https://weheart.games/exoship/
  about: By We Heart Games; the link is to their page for the game. We read its text without its pictures or page numbers, so we cite it by heading.
  entries:
    setup: { title: Setup }
    cards: { title: The Cards }
    terminology: { title: Terminology }
    round: { title: Each Round }
    move: { title: Move Phase }
    event: { title: Event Phase }
    action: { title: Action Phase }
    suspicion: { title: Suspicion Phase }
    end: { title: Game End }
    scale: { title: The Scale of Success }
    modes: { title: Alternate Play Modes }
