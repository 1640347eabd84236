# The game's tools, by their address within the game.
pages:
  calculator/:
    title: Exogorth calculator
    text: Lay out a table, and get the line of sight, the dice and the exact odds, with the rule behind each verdict.
    aliases: [calculator, odds calculator, line of sight tool, simulator, scene editor]
    rules: [line-of-sight, obstruction, blue-dice]
  fleet/:
    title: Your fleet against exogorths
    text: Paste a fleet list for each squadron’s risk, the cards that help and the rulings that apply.
    aliases: [fleet, fleet list, paste my list, import a fleet, fleet builder]
    rules: [attack-each, squadron-damage]

fullRules: { title: the Armada wiki’s rules, url: 'https://starwars-armada.fandom.com/' }

# Names from the rest of Armada, with commas between them. One that the site comes to cover drops out by itself.
outside:
  cards: >-
    Ackbar, Dodonna, Garm Bel Iblis, Garm, Mon Mothma, Mothma, Rieekan, Cracken, Madine, Sato, Raddus, Leia, Organa, Draven,
    Agate, Kyrsta, Tarkin, Motti, Screed, Ozzel, Tagge, Konstantine, Jerjerrod, Sloane, Thrawn, Piett, Palpatine, Romodi,
    Obi-Wan, Kenobi, Yularen, Bail Organa, Dooku, Kraken, TF-1726, Admiral Trench, Mar Tuuk, Adar Tallon, Raymus, Walex, Blissex, Toryn Farr,
    Derlin, Bitter Rival, Chiraneau, Montferrat, Titus, Kallus, Needa, Brunson, Isard, Pryce, Krennic, Woldar, Gherant, Vanto,
    Tua, Taskmaster Grint, Goran, Reeva Demesne, Iden Versio, Harrow, Cham Syndulla, Jyn Erso, Shriv Suurgav, Rex, Wolffe,
    Barriss, Adi Gallia, Padme, Amidala, Ventress, Shu Mai, San Hill, Rune Haako, Tikkes, Nute Gunray,
    Passel Argente, Aresko, Chart Officer, Damage Control Officer, DCO, Defense Liaison, Weapons Liaison, Engineering Captain,
    Flight Commander, Intel Officer, Navigation Officer, Skilled First Officer, SFO, Strategic Adviser, Strategic Advisor,
    Support Officer, Tactical Expert, Veteran Captain, Wing Commander, Expert Shield Tech, Clone Captain, Clone Gunners,
    Gunnery Team, Flight Controllers, Ordnance Experts, Sensor Team, Veteran Gunners, Ruthless Strategists, Fire-Control Team,
    Local Fire Control, Weapons Battery Techs, Boarding Troopers, Boarding Engineers, Caitken and Shollan, Engine Techs,
    Engineering Team, Nav Team, Medical Team, Projection Experts, Fighter Coordination Team, FCT, Auxiliary Shields Team,
    Battle Droid Reserves, Expanded Hangar Bay, Expanded Hangars, Boosted Comms, Point-Defense Reroute, Quad Laser Turrets, QLT,
    Rapid Launch Bays, RLB, Tractor Beams, Disposable Capacitors, Proximity Mines, Advanced Transponder Net, Hardened Bulkheads,
    Reserve Hangar Deck, Hyperwave Signal Boost, Flag Bridge, Hyperspace Rings, SPHA-T, B2 Rocket Troopers, Advanced Projectors,
    Electronic Countermeasures, ECM, Redundant Shields, Reinforced Blast Doors, RBD, Early Warning System, EWS, Cluster Bombs,
    Reactive Gunnery, Thermal Shields, Assault Concussion Missiles, ACM, Assault Proton Torpedoes, APT, Expanded Launchers,
    Rapid Reload, External Racks, Flechette Torpedoes, Ordnance Pods, Wide-Area Barrage, Ion Cannon Batteries, Leading Shots,
    Overload Pulse, NK-7, SW-7, MS-1, High-Capacity Ion Turbines, Heavy Ion Emplacements, HIE, Point Defense Ion Cannons,
    XI7, X17, XX-9, H9, Enhanced Armament, Heavy Turbolaser Turrets, HTT, Turbolaser Reroute Circuits, TRC, Slaved Turrets,
    Spinal Armament, Dual Turbolaser Turrets, DTT, Quad Turbolaser Cannons, Quad Battery Turrets, QBT, Linked Turbolaser Towers,
    LTT, Heavy Fire Zone, Swivel-Mount Batteries, DBY-827, Bomber Command Center, BCC, Comms Net, Jamming Field, Repair Crews,
    Slicer Tools, Munitions Resupply, Parts Resupply, Targeting Scrambler, G-8, G7-X, Grav Well, Gravity Well, All Fighters Follow Me,
    Entrapment Formation, Intensify Firepower, Shields to Maximum, Take Evasive Action, Hot Landing, Jedi Hostage, Mercy Mission,
    Superlaser, Orbital Bombardment Particle Cannons, Magnite Crystal, Superheavy Composite Beam, Demolisher, Insidious, Dominator,
    Corrupter, Warlord, Avenger, Devastator, Relentless, Chimaera, Sovereign, Seventh Fleet, Impetuous, Instigator, Corvus,
    Suppressor, Pursuant, Squall, Stronghold, Centicore, Hand of Justice, Executor, Ravager, Annihilator, Eclipse, Cataclysm,
    Rakehell, Sunder, Yavaris, Salvation, Redemption, Vanguard, Dodonna's Pride, Jaina's Light, Tantive, Liberator, Gallant Haven,
    Paragon, Admonition, Foresight, Home One, Defiance, Independence, Mon Karren, Endeavor, Bright Hope, Quantum Storm,
    Phoenix Home, Profundity, Aspiration, Mon Calamari Exodus, Garel's Honor, Task Force Antilles, Task Force Organa, Concord,
    Amity, Nevoota Bee, Implacable, Swift Return, Radiant, Resolute, Tranquility, Triumphant, Patriot Fist, Invisible Hand,
    Nova Defiant, Lucid Voice, Gilded Aegis, Beast of Burden, Foreman's Labor, Sa Nalaor, Tide of Progress, Advanced Gunnery,
    Most Wanted, Opening Salvo, Precision Strike, Blockade Run, Close-Range Intel Scan, Station Assault, Targeting Beacons,
    Ion Storm, Marked for Destruction, Rift Assault, Surprise Attack, Contested Outpost, Fire Lanes, Fleet Ambush,
    Hyperspace Assault, Capture the VIP, Fighter Ambush, Jamming Barrier, Planetary Ion Cannon, Abandoned Mining Facility,
    Fleet in Being, Rift Ambush, Dangerous Territory, Intel Sweep, Minefields, Superior Positions, Navigational Hazards,
    Salvage Run, Sensor Net, Solar Corona, Doomed Station, Hyperspace Migration, Volatile Deposits, Structural Damage,
    Blinded Gunners, Capacitor Failure, Comm Noise, Compartment Fire, Coolant Discharge, Crew Panic, Damaged Controls,
    Damaged Munitions, Depowered Armament, Disengaged Fire Control, Faulty Countermeasures, Injured Crew, Life Support Failure,
    Point-Defense Failure, Power Failure, Projector Misaligned, Ruptured Engine, Shield Failure, Targeter Disruption,
    Thrust Control Malfunction, Thruster Fissure
  subjects: >-
    concentrate fire, con fire, navigate command, navigate token, navigate dial, nav token, nav command, engineering, repair command, command dial, command token,
    command stack, command value, squadron command, squadron value, redirect, contain, salvo, ignition, raid, chaff, focus token,
    pass token, yaw, engaged, engagement, engage, deployment, deployment zone, hyperspace, snipe, relay, grit, cloak, swarm,
    rogue, intel, strategic, adept, scout, AI keyword, heavy keyword, bomber keyword, assault keyword, double arc, standard critical,
    standard crit, default crit, upgrade slot, fleet building, flagship, tournament points, margin of victory, purrgil, gravity rift,
    armed station, black dice, red dice, huge ship
  ships: >-
    star destroyer, ISD, VSD, SSD, GSD, Imperial-class, Victory-class, Gladiator, Raider, Arquitens, Quasar, Interdictor, Gozanti,
    Onager, Cymoon, Kuat, CR90, Nebulon, Nebulon-B, Neb, MC30, MC30c, MC75, MC80, Liberty, Assault Frigate, GR-75, Pelta,
    Hammerhead, Starhawk, Acclamator, Consular, Venator, Munificent, Hardcell, Providence-class, Recusant
