# More styles of stat line, with the keys of stat-lines.yaml. The monsters are invented.
# `expect` is a list where one paste holds several, and `unread` is what is kept as a note.

- case: A block, with a description and a leader in its remarks
  stat-line: |
    ## Peat Creeper
    Flat, brown and patient. It can move 10 feet unseen.

    **Armour Class** 5 [14]
    **Hit Dice** 2+2** (11hp)
    **Attacks** [2 × claw (1d4), 1 × bite (1d6)] or 1 × spit (blindness)
    **THAC0** 17 [+2]
    **Movement** 90’ (30’) / 120’ (40’) swimming
    **Saving Throws** D12 W13 P14 B15 S16 (2)
    **Morale** 8 (10 in a bog)
    **Treasure Type** P (B)

    - **Elder:** One in ten has 4HD (20hp).
  expect:
    name: Peat Creeper
    ac: 14
    hd: '2+2'
    hp: 11
    attacks: [{ name: claw, count: 2, damage: 1d4 }, { name: bite, count: 1, damage: 1d6 }, { name: spit, count: 1, or: true }]
    move: 90
    treasure: P (B)
    unread: ['Flat, brown and patient. It can move 10 feet unseen.', Morale 8 (10 in a bog), 'Elder: One in ten has 4HD (20hp).']
- case: In the middle of a room's text
  stat-line: "Behind the curtain wait 4 salt wights (AC 5, HD 3, hp 14, 12, 11, 9, MV 90', #AT 2, D 1-4/2-7, Save F3, ML 12). They hate bells."
  expect: { name: salt wights, count: 4, ac: 14, hp: [14, 12, 11, 9], attacks: [{ count: 1, damage: 1d4 }, { count: 1, damage: 1d6+1 }], morale: 12 }
- case: Wrapped by a PDF, with a ligature and a broken word
  stat-line: "Muﬄed Bellringer: AC 4; HD\n5; hp 22; Att 2 × hand-\nbell (1d6 + deaf-\nness),\nkick (1d4); MV\n120’; ML 9"
  expect: { name: Muffled Bellringer, hd: '5', move: 120, attacks: [{ count: 2, damage: 1d6, effect: deafness }, { name: kick, count: 1, damage: 1d4 }], unread: [] }
- case: All in lower case, without a comma
  stat-line: 'ditch hound ac 7 hd 2+1 hp 9 att bite 1d6 mv 150 ml 8'
  expect: { name: ditch hound, ac: 12, hd: '2+1', hp: 9, attacks: [{ name: bite, count: 1, damage: 1d6 }], move: 150, morale: 8 }
- case: All in capitals
  stat-line: "DITCH HOUND (3): AC 7; HD 2; #AT 1; D 2D4; SAVE F1; ML 8; AL NEUTRAL"
  expect: { name: DITCH HOUND, count: 3, attacks: [{ count: 1, damage: 2d4 }], save-as: F1, alignment: neutral }
- case: Dice for how many, and a half
  stat-line: '2d4 Soot Mites: AC 9, HD ½, bite 1d2, ML 5'
  expect: { name: Soot Mites, appearing: 2d4, ac: 10, hd: 1/2 }
- case: Several in one paste, each in its own style
  stat-line: |
    Reed Cutter: AC 8; HD 1; sickle 1d6; ML 6
    Kiln Cat (2): Init +3; Atk claw +2 melee (1d4); AC 9; HD 1d6; SV Fort +0, Ref +3, Will +0
    Hedge Saint
    5 HP, 1 Armor, 9 STR, 12 DEX, 15 WIL, staff (d6)
  expect: [{ name: Reed Cutter, ac: 11 }, { name: Kiln Cat, count: 2, ac: 9 }, { name: Hedge Saint, hp: 5, wil: 15 }]
- case: A table with a monster to a row
  stat-line: |
    | Monster | AC | HD | Attacks | ML |
    |---|---|---|---|---|
    | Gutter Eel | 13 | 1 | bite (1d4) | 6 |
    | Lamp Moth | 15 | 2 | 2 wings (1d3) | 9 |
  expect: [{ name: Gutter Eel, ac: 13, morale: 6 }, { name: Lamp Moth, hd: '2', attacks: [{ name: wings, count: 2, damage: 1d3 }] }]

- case: Attacks in words
  stat-line: "Wax Bishop: Armor 16 (as plate), Move 60', 5 Hit Dice, 23hp, two crozier attacks doing 1d8 damage each, Morale 11. Melts near fire."
  expect: { ac: 16, hd: '5', hp: 23, attacks: [{ name: crozier, count: 2, damage: 1d8 }], morale: 11 }
- case: Armour by its name
  stat-line: 'Moss Ape HD 3 AC leather Fist 1d8 Move 12 Int 6 Mor 7'
  expect: { name: Moss Ape, ac: 12, hd: '3', attacks: [{ name: fist, count: 1, damage: 1d8 }], move: 120, morale: 7 }

- case: Basic Fantasy's block, with damage by name
  stat-line: |
    Shale Lion
    Armor Class: 15 (s)
    Hit Dice: 9* (+8)
    No. of Attacks: 2 claws, 1 bite
    Damage: 1d10 bite, 1d4 claw
    Movement: 50' Swim 20'
    No. Appearing: 1d2, Wild 1d4, Lair 2d4
    Save As: Fighter: 9
    Morale: 9
    Treasure Type: None
    XP: 1,150
  expect: { name: Shale Lion, ac: 15, hd: '9', attack: 8, attacks: [{ name: claws, count: 2, damage: 1d4 }, { name: bite, count: 1, damage: 1d10 }], move: 50, appearing: 1d2, save-as: F9, xp: 1150 }
- case: Two ways to attack, each with its damage
  stat-line: "Tarn Ox: AC 13, HD 5, #At 1 butt or 1 trample, Dam 1d8 or 2d8, Mv 50', Sv F5, Ml 7"
  expect: { attacks: [{ name: butt, count: 1, damage: 1d8 }, { name: trample, count: 1, damage: 2d8, or: true }] }
- case: Labyrinth Lord's attacks in brackets
  stat-line: "Cave Stork (2) [AL N, MV 120' (40'), AC 6, HD 3, #AT 3 (2 talons, beak), DG 1d3/1d3/1d8, SV F2, ML 8]"
  expect: { name: Cave Stork, count: 2, attacks: [{ name: talons, count: 2, damage: 1d3 }, { name: beak, count: 1, damage: 1d8 }], unread: [] }
- case: Swords & Wizardry, with one save and a magic sword
  stat-line: 'Toll Knight: HD 4; AC 2[17]; Atk +1 longsword (1d8+1) or shortbow x2 (1d6); Move 9; Save 13; AL L; CL/XP 4/120; Special: +1 to hit at night, immune to fear.'
  expect: { ac: 17, attacks: [{ name: longsword, count: 1, damage: 1d8+1, effect: magic +1 }, { name: shortbow, count: 2, damage: 1d6 }], move: 90, saves: { all: 13 }, xp: 120, specials: [+1 to hit at night, immune to fear] }
- case: AD&D's line, with inches and THAC0
  stat-line: 'Barrow Mole: AC -1; MV 6"; HD 6+2; hp 31; THAC0 13; #AT 3; D 1-4/1-4/3-12; SA burrows; SD nil; AL NE; XP 475'
  expect: { ac: 20, attack: 6, move: 60, attacks: [{ count: 2, damage: 1d4 }, { count: 1, damage: 3d4 }], specials: [burrows], alignment: neutral }
- case: AD&D's block
  stat-line: |
    GLASS HART
    FREQUENCY: Rare
    NO. APPEARING: 2-8
    ARMOR CLASS: 3
    MOVE: 18"/24"
    HIT DICE: 4 + 1
    % IN LAIR: 10%
    TREASURE TYPE: Q (x 5)
    NO. OF ATTACKS: 2
    DAMAGE/ATTACK: 2-5/2-5
    SPECIAL ATTACKS: Charge
    MAGIC RESISTANCE: Standard
    ALIGNMENT: Chaotic good
    MORALE: Very steady (13-14)
  expect: { name: GLASS HART, appearing: 2d4, ac: 16, move: 180, hd: '4+1', attacks: [{ count: 2, damage: 1d4+1 }], specials: [Charge], alignment: chaotic, morale: 8 }

- case: Knave, with a level for hit dice
  stat-line: "Ink Thief: AC 13, HP 8, LVL 2, ATK dagger (d6), MOV 40', MRL 7, NA d6 (2d6). Drinks books."
  expect: { ac: 13, hp: 8, hd: '2', attacks: [{ name: dagger, count: 1, damage: 1d6 }], move: 40, morale: 7, unread: [Drinks books.] }
- case: Attacks that are only dice
  stat-line: 'BOG BEAR HD 4, AD 13, ATT 1D4/1D4/1D6 + rot + stench, ML 7, HP 16'
  expect: { name: BOG BEAR, ac: 13, attacks: [{ count: 2, damage: 1d4 }, { count: 1, damage: 1d6, effect: rot + stench }] }
- case: Cairn, with critical damage below
  stat-line: |
    # Thistle Hound
    4 HP, 11 STR, 14 DEX, 8 WIL, claws (d6+d6) or howl (d4, _blast_)
    - **Critical Damage**: The victim is dragged off, taking d6 damage.
  expect: { name: Thistle Hound, hp: 4, attacks: [{ name: claws, count: 1, damage: 1d6+1d6 }, { name: howl, count: 1, damage: 1d4, effect: blast }] }
- case: Into the Odd
  stat-line: "Brass Usher\nSTR 14, DEX 6, WIL 9, 7hp, Armour 2.\nd8 Pole-Hook\nDriven to seat everyone."
  expect: { name: Brass Usher, str: 14, dex: 6, wil: 9, hp: 7, armour: 2, attacks: [{ name: pole-hook, count: 1, damage: 1d8 }] }
- case: Shadowdark
  stat-line: "CANDLE GHOUL\nIt eats the light first.\nAC 9, HP 11, ATK 2 claw +2 (1d6 + chill) or 1 spit (near) +1 (1d4), MV near (climb), S +2, D +1, C +2, I -3, W -1, Ch +0, AL C, LV 2"
  expect: { name: CANDLE GHOUL, ac: 9, hp: 11, hd: '2', attack: 2, attacks: [{ name: claw, count: 2, damage: 1d6 }, { name: spit, count: 1, damage: 1d4, bonus: 1 }], move: 30, alignment: chaotic }

- case: 3.5, with a full attack named in brackets
  stat-line: 'Rust Bear: CR 1/2; HD 3d8+3; hp 16; AC 14; Atk +4 melee (1d4+2, claw); Full Atk +4 melee (1d4+2, 2 claws) and –1 melee (1d6+1 plus rust, bite); AL N'
  expect: { attack: 4, attacks: [{ name: claws, count: 2, damage: 1d4+2 }, { name: bite, count: 1, damage: 1d6+1, bonus: -1, effect: rust }] }
- case: 3.5's block
  stat-line: |
    Marl Warden
    Large Monstrous Humanoid
    Hit Dice:	6d8+12 (39 hp)
    Initiative:	+1
    Speed:	40 ft. (8 squares)
    Armor Class:	17 (–1 size, +1 Dex, +7 natural), touch 10, flat-footed 16
    Base Attack/Grapple:	+6/+14
    Attack:	Greataxe +9 melee (3d6+6/×3)
    Full Attack:	Greataxe +9/+4 melee (3d6+6/×3) and gore +4 melee (1d8+2)
    Saves:	Fort +6, Ref +5, Will +5
    Challenge Rating:	4
    Advancement:	7–12 HD (Large); 13–18 HD (Huge)
  expect: { name: Marl Warden, ac: 17, hd: 6d8+12, hp: 39, attack: 9, move: 40, attacks: [{ name: greataxe, count: 1, damage: 3d6+6 }, { name: gore, count: 1, damage: 1d8+2 }], saves: { fortitude: 6, reflex: 5, will: 5 } }
- case: A block with headings for defence and offence
  stat-line: |
    Nettle Sneak CR 1/3
    XP 135
    NE Small humanoid
    Init +6; Senses darkvision 60 ft.
    DEFENSE
    AC 16, touch 13, flat-footed 14
    hp 6 (1d10+1)
    Fort +3, Ref +2, Will –1
    OFFENSE
    Speed 30 ft.
    Melee short sword +2 (1d4/19–20)
    Ranged short bow +4 (1d4/×3)
  expect: { name: Nettle Sneak, xp: 135, ac: 16, hp: 6, hd: 1d10+1, attacks: [{ name: short sword, count: 1, damage: 1d4, effect: 19-20 }, { name: short bow, count: 1, damage: 1d4, or: true }] }
- case: 5e, with a multiattack and a low AC
  stat-line: |
    > ## Drowned Porter
    > *Medium undead, lawful evil*
    > - **Armor Class** 8
    > - **Hit Points** 22 (3d8 + 9)
    > - **Speed** 20 ft., swim 30 ft.
    > |STR|DEX|CON|INT|WIS|CHA|
    > |:-:|:-:|:-:|:-:|:-:|:-:|
    > |13 (+1)|6 (−2)|16 (+3)|3 (−4)|6 (−2)|5 (−3)|
    > - **Saving Throws** Wis +0
    > - **Challenge** 1 (200 XP)
    > ### Actions
    > ***Multiattack.*** It makes three attacks: one with its bite and two with its hooks.
    > ***Hook.*** *Melee Weapon Attack:* +3 to hit, reach 5 ft., one target. *Hit:* 4 (1d6 + 1) piercing damage.
    > ***Bite.*** *Melee Attack Roll:* +3, reach 5 ft. *Hit:* 3 (1d4 + 1) piercing damage.
  expect: { name: Drowned Porter, ac: 8, hp: 22, hd: 3d8+9, move: 20, str: 13, dex: 6, xp: 200, alignment: lawful, attack: 3, attacks: [{ name: hook, count: 2, damage: 1d6+1 }, { name: bite, count: 1, damage: 1d4+1 }] }

- case: A percentile game's line
  stat-line: 'Dune Jackal: STR 9, CON 11, SIZ 6, POW 10, DEX 15; HP 9; Armour 1; Move 10; Bite 40% (1D6+1D4), Dodge 35%'
  expect: { name: Dune Jackal, str: 9, hp: 9, armour: 1, attacks: [{ name: bite, count: 1, damage: 1d6+1d4, chance: 40 }], unread: [Move 10, Dodge 35%] }
- case: A percentile game's block
  stat-line: |
    Cistern Thing
    STR 80 CON 65 SIZ 70 DEX 45 POW 50
    HP: 13
    Damage Bonus: +1D4
    Fighting 50% (25/10), damage 1D6+1D4
    Grab 35% (17/7), damage 1D3
    Dodge 22% (11/4)
    Armor: 2-point hide
  expect: { name: Cistern Thing, hp: 13, armour: 2, attacks: [{ name: fighting, count: 1, damage: 1d6+1d4, chance: 50 }, { name: grab, count: 1, damage: 1d3, chance: 35 }] }

- case: Words that only speak of a monster
  stat-line: 'The ogre has 4 HD, they say, and can move 90 feet when hungry.'
  expect: []
- case: Bare damage and a bare save
  stat-line: 'pit gnomes HD 1 AC 6 1d6 F1 MV 9 ML 8 XP 100'
  expect: { name: pit gnomes, attacks: [{ count: 1, damage: 1d6 }], save-as: F1, move: 90, unread: [] }
- case: Attacks named after their damage, and both ACs in words
  stat-line: 'Crag Owl — HD 5, AC 5 descending (14 ascending), attack 1d8/1d8/1d6 (claw/claw/beak), morale 12.'
  expect: { name: Crag Owl, ac: 14, attacks: [{ name: claw, count: 2, damage: 1d8 }, { name: beak, count: 1, damage: 1d6 }], unread: [] }

- case: Damage that is only words
  stat-line: "Pale Lodger: AC 15, HD 3, #At 1 touch, Dam Memory loss (1 day), Mv 30'"
  expect: { attacks: [{ name: touch, count: 1, effect: 'memory loss, 1 day' }] }
- case: Words and dice in one list of damage
  stat-line: "Hook Mantis: AC 16, HD 4, #At 2 arms/1 bite, Dam hold/hold/2d6, Mv 50'"
  expect: { attacks: [{ name: arms, count: 2, effect: hold }, { name: bite, count: 1, damage: 2d6 }] }
- case: What follows a blow is not added to its damage
  stat-line: |
    Tick Hound: AC 13, HD 1, #At 1 bite, Dam 1d6 + 1d3/round bleeding
    Grey Aunt: AC 13, HD 2, #At 1 touch, Dam 1d6 + 2 points Wisdom loss
    Drain Vole: AC 12, HD 1, #At 1 bite, Dam 1d3 + 10% chance of fever
  expect:
    - attacks: [{ count: 1, damage: 1d6, effect: 1d3/round bleeding }]
    - attacks: [{ count: 1, damage: 1d6, effect: 2 points Wisdom loss }]
    - attacks: [{ count: 1, damage: 1d3, effect: 10% chance of fever }]
- case: A special attack takes no blow's damage
  stat-line: 'Cliff Crone: AC 13, HD 3, #At 2 talons/1 staff + song, Dam 1d3/1d3/1d8, Ml 7'
  expect: { attacks: [{ name: talons, count: 2, damage: 1d3 }, { name: staff, count: 1, damage: 1d8 }, { name: song, count: 1 }] }
- case: Ranges with their dice beside them
  stat-line: 'Weir Serpent: AC 4; HD 9; #AT 2; Dmg 3-12 (1d10+2)/2-5 (1d4+1)'
  expect: { attacks: [{ count: 1, damage: 1d10+2 }, { count: 1, damage: 1d4+1 }] }
- case: Hit dice that are a range of hit points
  stat-line: 'Turnspit: AC 9; HD 2-5 hit points; #AT 1; D 1-2'
  expect: { hd: 1d4+1 }
- case: An average in brackets
  stat-line: 'Pack Goat: AC 7 [12], HD 2 (avg. 9hp), Att 1 butt (1d4)'
  expect: { hp: 9, unread: [] }
- case: Hit points that could be read in two ways, after an abbreviation in brackets
  stat-line: 'Sedge Imp (Int. Low; AC 6; HD 1; hp 2x5, 3; Attk 1; Dmg 1-6; ML Average-Steady (10-12))'
  expect: { name: Sedge Imp, morale: 6, attacks: [{ count: 1, damage: 1d6 }], unread: [Int. Low, 'hp 2x5, 3'] }
- case: Morale above 12 is out of 20
  stat-line: 'Toll Priest: AC 5; MV 12; THAC0 18; Dmg 1d6; ML 14'
  expect: { morale: 8 }
- case: A web page's table of two columns
  stat-line: "Mud Skink | |\n---|---|\nArmour Class | 11 |\nHit-Points | 7 |\nNo. of Attacks | 1 |\nAttack/Damage | 2d3 (tail) |"
  expect: { name: Mud Skink, hp: 7, attacks: [{ name: tail, count: 1, damage: 2d3 }], unread: [] }
- case: A weapon after the number of attacks
  stat-line: 'Quarry Boss AC: 5, HD: 4, #AT: 1, Weapon: Sledge (1d10), Moves 90'
  expect: { attacks: [{ name: sledge, count: 1, damage: 1d10 }], move: 90, unread: [] }
- case: One entry for the attack and the full attack
  stat-line: 'Brooch Beetle: CR 1/2; HD 1d8; AC 20; Atk/Full Atk +1 melee (1d3/20, nip)'
  expect: { attacks: [{ name: nip, count: 1, damage: 1d3, bonus: 1 }] }
- case: A power with dice, below the line
  stat-line: "Fen Spark\nAC 13, HP 9, ATK 1 chill +3, MV near (fly), LV 2\nChill. 1d4 DEX damage."
  expect: { attacks: [{ name: chill, count: 1 }], unread: [Chill. 1d4 DEX damage.] }
- case: A wrapped note, and backticks for feet
  stat-line: "MILL GHAST [AC: 6 | HD: 3 | MV: 90` (30`) | ATK: 1 | DMG: 1d6 | NOTES: Its touch brings\nsleep, lasting 2d4 turns. ]"
  expect: { move: 90, attacks: [{ count: 1, damage: 1d6 }], unread: ['sleep, lasting 2d4 turns'] }
- case: Rolled armour and pocket money are no attacks
  stat-line: 'Gutter Knight: HP 8, Morale 9, Pot lid -d2, Ladle d4, purse 2d6 sp or a button'
  expect: { attacks: [{ name: ladle, count: 1, damage: 1d4 }], unread: ['Pot lid -d2, purse 2d6 sp or a button'] }
- case: Shock is no attack
  stat-line: 'Dray Beast: HD 2, AC 11, attack +2 for 1d4, no Shock, Morale 7'
  expect: { attacks: [{ count: 1, damage: 1d4, bonus: 2 }], unread: [no Shock] }
- case: Armour in brackets, and Markdown's line break
  stat-line: "*Kettle Drake*\\\nSTR 17, 12hp, Tin Scales (Armour 2). Jaws (d10)."
  expect: { name: Kettle Drake, armour: 2, attacks: [{ name: jaws, count: 1, damage: 1d10 }], unread: [Tin Scales] }
- case: Attacks per round and lost sanity, beside a skill
  stat-line: "Attic Guest\nSTR 60 SIZ 50 POW 70\nHP: 11\nAttacks per round: 1\nFighting 45% (22/9), damage 1D8 Sanity loss: 0/1D4"
  expect: { attacks: [{ name: fighting, count: 1, damage: 1d8, chance: 45 }], unread: ['Attacks per round: 1', 'Sanity loss: 0/1D4'] }
- case: Two numbers in brackets are no count
  stat-line: '(4 old, 9 young) Bank Voles: AC 8; HD 1; #AT 1; D 1-3'
  expect: { name: '(4 old, 9 young) Bank Voles', count: 1 }
- case: A page's title above the name
  stat-line: "Beasts of the Fen\n\nReed Wolf\nArmor Class: 13\nHit Dice: 2"
  expect: { name: Reed Wolf, unread: [Beasts of the Fen] }
- case: What follows a failed save is no second attack
  stat-line: 'Asp: AC 6, HD 9, #At 1 bite, Dam 1d2 + save or be paralyzed, ML 7'
  expect: { attacks: [{ name: bite, count: 1, damage: 1d2, effect: save or be paralyzed }] }
- case: A save against poison, after a range
  stat-line: 'Asp: AC 6; HD 1; #AT 1; D 1-6 + save vs. poison or die'
  expect: { attacks: [{ count: 1, damage: 1d6, effect: save vs. poison or die }] }
- case: Poison or die, with no word of a save
  stat-line: 'Asp: AC 6, HD 1, #At 1 bite, Dam 1d4 + poison or die'
  expect: { attacks: [{ name: bite, count: 1, damage: 1d4, effect: poison or die }] }
- case: A save in the list of attacks
  stat-line: 'Asp: AC 6, HD 1, Att bite 1d6 plus save or sleep'
  expect: { attacks: [{ name: bite, count: 1, damage: 1d6, effect: save or sleep }] }
- case: Another attack after a save
  stat-line: 'Asp: AC 6, HD 1, Att bite 1d6 + save vs poison or tail 1d8'
  expect:
    attacks:
      [{ name: bite, count: 1, damage: 1d6, effect: save vs poison }, { name: tail, count: 1, damage: 1d8, or: true }]
