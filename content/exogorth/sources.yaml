rr:
  name: RR 1.5
  title: Rules Reference 1.5.0 (RR 1.5)
  date: 2020-12-11
  url: https://docslib.org/doc/9452575/star-wars-armada-rules-reference
  about: Read in fan copies, not in the publisher’s PDF. Page numbers come from a conversion of that PDF. The link on an entry’s name leads to a fan wiki’s copy of it.
  entries:
    exogorth:
      title: Obstacles (Exogorth)
      page: 12
      url: https://starwars-armada.fandom.com/wiki/Exogorths
    obstacles:
      title: Obstacles
      page: 12
      url: https://swarmada-wiki.vercel.app/rules/obstacles/
    dust-field:
      title: Obstacles (Dust Field)
      page: 12
      url: https://swarmada-wiki.vercel.app/rules/obstacles/
    attack:
      title: Attack
      page: 2
      url: https://swarmada-wiki.vercel.app/rules/attack/
    damage:
      title: Damage
      page: 4
      url: https://swarmada-wiki.vercel.app/rules/damage/
    defense-tokens:
      title: Defense Tokens
      page: 4–5
      url: https://swarmada-wiki.vercel.app/rules/defense-tokens/
    defense-token-effects:
      title: Defense Tokens
      page: 5
      url: https://swarmada-wiki.vercel.app/rules/defense-tokens/
    destroyed:
      title: Destroyed Ships and Squadrons
      page: 5
    dice-icons:
      title: Dice Icons
      page: 5
      url: https://swarmada-wiki.vercel.app/rules/dice-icons/
    friendly:
      title: Friendly and Enemy
      page: 7
      url: https://swarmada-wiki.vercel.app/rules/friendly-and-enemy/
    line-of-sight:
      title: Line of Sight
      page: 10
      url: https://swarmada-wiki.vercel.app/rules/line-of-sight/
    measuring:
      title: Measuring Firing Arc and Range
      page: 11
    movement:
      title: Obstacle and Token Movement
      page: 13
      url: https://swarmada-wiki.vercel.app/rules/obstacle-and-token-movement/
    obstructed:
      title: Obstructed
      page: 13
      url: https://swarmada-wiki.vercel.app/rules/obstructed/
    overlapping:
      title: Overlapping
      page: 14
      url: https://swarmada-wiki.vercel.app/rules/overlapping/
    distance:
      title: Range and Distance
      page: 15
      url: https://swarmada-wiki.vercel.app/rules/range-and-distance/
    status-phase:
      title: Status Phase
      page: 20
      url: https://swarmada-wiki.vercel.app/rules/status-phase/
    errata-exogorth:
      title: Errata, Exogorth Effects
      page: 30
      url: https://starwars-armada.fandom.com/wiki/Exogorths
    faq-attacks:
      title: FAQ, Attacks
      page: 32
    faq-defense-tokens:
      title: FAQ, Defense Tokens
      page: 32
      url: https://starwars-armada.fandom.com/wiki/Evade
    faq-exogorths:
      title: FAQ, Exogorths
      page: 35
      url: https://starwars-armada.fandom.com/wiki/Exogorths
    grav-shift-reroute:
      title: Card Clarifications, Grav Shift Reroute
      page: 47

rr-1.6:
  name: RR 1.6
  title: Rules Reference 1.6.0 (RR 1.6)
  date: 2025-01-10
  url: https://github.com/tantive4/AlphArmada/tree/HEAD/armada_game/rules
  about: Read in one fan transcription, with no page numbers. We cite it only where it differs from RR 1.5.

faq:
  name: FAQ 5.1.1
  date: 2020-03-09
  url: https://starwars-armada.fandom.com/wiki/Exogorths
  about: The publisher’s FAQ and errata, as given on the Armada wiki’s Exogorths page. RR 1.5 took in what it says of exogorths.

forum:
  name: Official rules forum
  about: The publisher’s answers, read second-hand on card pages at slicer.tools. Some carry no date. Of the answer on whether an exogorth is a ship, we could read only the start.
  entries:
    infested-fields: { title: under Infested Fields, url: 'https://slicer.tools/card/infested-fields' }
    asteroid-tactics: { title: under Asteroid Tactics, url: 'https://slicer.tools/card/asteroid-tactics' }
    grav-shift-reroute: { title: under Grav Shift Reroute, url: 'https://slicer.tools/card/grav-shift-reroute' }

objective:
  name: Objective card
  title: Objective cards
  about: As given by slicer.tools. We cover them only as far as they concern exogorths.
  entries:
    infested-fields: { title: Infested Fields, url: 'https://slicer.tools/card/infested-fields' }
    asteroid-tactics: { title: Asteroid Tactics, url: 'https://slicer.tools/card/asteroid-tactics' }

squadrons:
  name: Squadron card text
  url: https://github.com/Polkadoty/the-isb-api/blob/HEAD/public/converted-json/squadrons/squadrons.json
  about: From fan data sets, chiefly the ISB API’s, with the 2025 errata. Two sets agree on every squadron’s hull, tokens and keywords, except for Kit Fisto and Gold Squadron, where a third decided. Fan-made cards are left out.

upgrades:
  name: Upgrade card text
  url: https://github.com/Polkadoty/the-isb-api/blob/HEAD/public/converted-json/upgrades/upgrades.json
  about: From the same data sets, commanders and titles included. We did not see the publisher’s own 2025 errata.

armada-rulings:
  name: Armada Rulings (community)
  date: 2025-07-11
  url: https://github.com/Polkadoty/armada-wiki/tree/HEAD/public/rulings
  about: Rulings by players. They are not the publisher’s.

dice-tool:
  name: A fan’s dice tool
  url: https://github.com/Elred/dice-reroute-circuits
  about: One of three fan tools that agree on the faces of a blue die, which the Rules Reference does not count.
