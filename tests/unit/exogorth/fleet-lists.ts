/** Invented fleets in each builder's layout, with the squadrons that are in them. */
export const LISTS = {
  'Ryan Kingston': [
    `Name: Black Squadron
Faction: Imperial
Commander: Darth Vader

Assault: Most Wanted
Defense: Fighter Ambush
Navigation: Infested Fields

Imperial II (120)
• Darth Vader (36)
• Emperor Palpatine (3)
= 159 Points

Quasar Fire I (54)
• Hondo Ohnaka (2)
• Stronghold (5)
= 61 Points

Squadrons:
• Ciena Ree (17)
• "Whisper" (20)
• IG-88B (21)
• Lambda Shuttle (15)
• 4 x TIE Fighter Squadron (32)
= 105 Points

Total Points: 325`,
    '1 Ciena Ree, 1 Whisper, 1 IG-88B, 1 Lambda Shuttle, 4 TIE Fighter',
  ],
  'Star Forge': [
    `Name: Untitled Fleet
Faction: Republic
Commander: Plo Koon (26)

Acclamator I-class Assault Ship (64)
• Plo Koon (26)
• Ahsoka Tano (6)
• Implacable (4)
= 100 Points

Squadrons:
• Anakin Skywalker - Delta-7 Aethersprite Squadron (24)
• Axe - V-19 Torrent Squadron (17)
• 2 x BTL-B Y-wing Squadron (20)
= 61 Points

Total Points: 161`,
    '1 Anakin Skywalker (Delta-7), 1 Axe, 2 BTL-B Y-wing',
  ],
  'Armada Warlords': [
    `Rogue Squadron
Author: someone

Faction: Rebel Alliance\t
Points: 228/400\t
Commander: General Dodonna

Assault Objective: Precision Strike

[ flagship ] Assault Frigate Mark II B (72 points)
-  General Dodonna\t ( 20\t points)
-  Gallant Haven\t ( 8\t points)
-  Lando Calrissian (off)\t ( 4\t points)
= 104 total ship cost

1\tJan Ors ( 19 points)
1 Biggs Darklighter ( 19 points)
2 X-Wing Squadrons ( 26 points)
3\tYT-2400s ( 48 points)
1 Gold Squadron ( 12 points)
= 124 total squadron cost

Card view link`,
    '1 Jan Ors, 1 Biggs Darklighter, 2 X-wing, 3 YT-2400, 1 Gold Squadron',
  ],
  'the old Armada Fleets Designer': [
    `Green Squadron (120/400)
========================
CR90 Corvette A (44 + 24)
+ General Dodonna (20)
+ Wedge Antilles (4)
3 x A-wing Squadron (3 x 11)
Wedge Antilles (19)`,
    '3 A-wing, 1 Wedge Antilles',
  ],
  'the new Armada Fleets Designer': [
    `Droids (54/180/400)
===================
Munificent-class Comms Frigate (70 + 25: 95)
· General Grievous (20)
    + Wat Tambor (5)

General Grievous (22)
Baktoid Prototype (16)
2 x Vulture Droid Fighter Squadron (2 x 8)

Ion Storm
Fighter Ambush
Asteroid Tactics`,
    '1 General Grievous, 1 Baktoid Prototypes, 2 Vulture Droid',
  ],
  'Fab’s': [
    `[ REBEL FLEET (190 points)
1 • Objectives - Most Wanted - Fighter Ambush - Salvage Run (0)
2 • A-wing Squadron (11)
3 • CR90 Corellian Corvette A - General Dodonna - Ahsoka Tano - Jaina's Light (68)
4 • Hera Syndulla Ghost (28)
5 • ''Dutch'' Vander Y-wing Squadron (16)
6 • GR-75 Medium Transports (18)
7 • Rogue Squadron X-wing Squadron (14)
8 • Boba Fett Slave 1 (26)
10 • A-wing Squadron (11)`,
    '2 A-wing, 1 Hera Syndulla (Ghost), 1 Dutch Vander, 1 Rogue Squadron, 1 Boba Fett',
  ],
  Flagship: [
    `Saber Squadron
Faction: Galactic Empire
Commander: Darth Vader

[flagship] Gladiator I-class Star Destroyer (56)
Darth Vader (36)
Ordnance Experts (4)
= 96 points

3 TIE Interceptor Squadron (11)
1 Darth Vader (25)
= 58 points`,
    '3 TIE Interceptor, 1 Darth Vader (TIE Defender)',
  ],
  'Armada Fleet Builder': [
    `Patrol (138/400)
Commander: Luminara Unduli

Consular-class Charger c70 (45)
  Luminara Unduli (25)

Squadrons (68/134):
3x V-19 Torrent Squadron (36)
1x Kit Fisto Delta-7 Aethersprite Squadron (26)
1x Slave I - Jango Fett (22)

Objectives:
Most Wanted`,
    '3 V-19 Torrent, 1 Kit Fisto, 1 Jango Fett',
  ],
};
