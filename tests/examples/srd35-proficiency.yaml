- case: R4 A commoner knows the first simple weapon, and keeps to it when it is gone
  rules: commoners
  pc: { class: commoner, gear: [scythe, sickle, club] }
  expect: { attack.1-melee: -4, attack.2-melee: 0, attack.3-melee: -4 }
  steps:
    - { do: remove-item, args: { item: 2 }, expect: { attack.3-melee: -4 } }
    - { do: choose-one-weapon, answers: { weapon: club }, expect: { attack.3-melee: 0 } }
    - { do: undo, expect: { attack.3-melee: -4 } }
- case: R4 A wizard knows five weapons
  rules: commoners
  pc: { class: wizard, gear: [quarterstaff, morningstar, longsword, heavy-crossbow] }
  expect: { attack.1-melee: 0, attack.2-melee: -4, attack.3-melee: -4, attack.4-ranged: 0 }
- case: R4 An elf knows swords and bows, composite ones too
  rules: commoners
  pc: { class: wizard, race: elf, gear: [longsword, greatsword, composite-longbow] }
  expect: { attack.1-melee: 0, attack.2-melee: -4, attack.3-ranged: 0 }
- case: R4 A dwarf's waraxe is martial to a dwarf
  rules: commoners
  pc: { class: fighter, race: dwarf, gear: [dwarven-waraxe, bastard-sword] }
  expect: { attack.1-melee: 1, attack.2-melee: -3 }
  steps:
    - do: edit-item
      args: { item: 2, changes: { weapon: { damage: 1d10, types: [slashing], melee: true, twoHanded: true } } }
      expect: { attack.2-melee: 1 }
- case: R4 A dwarf without martial weapons lacks the waraxe too
  rules: commoners
  pc: { class: cleric, race: dwarf, gear: [dwarven-waraxe] }
  expect: { attack: -4 }
- case: R4 Armour and shield without proficiency hamper every roll of the body, once
  rules: commoners
  pc: { class: sorcerer, str: 11, gear: [dagger, studded-leather, heavy-wooden-shield] }
  expect: { attack: -3, skill.ride: -3, skill.climb: -3, check.str: -3, initiative: -3, check.con: 0, ac: 15 }
  steps:
    - { do: choose-feat, answers: { feats: [shield-proficiency] }, expect: { attack: -1, skill.ride: -1, skill.climb: -3 } }
    - { do: proficient, args: { item: 2 }, expect: { attack: 0, skill.ride: 0 } }
- case: R4 A cleric lacks the tower shield
  rules: commoners
  pc: { class: cleric, gear: [heavy-mace, tower-shield] }
  expect: { attack: -12 }
- case: R4 A feat teaches one weapon, and a second class teaches more until it is lost
  rules: commoners
  pc: { class: rogue, gear: [longsword, greataxe, rapier] }
  expect: { attack.1-melee: -4, attack.3-melee: 0 }
  steps:
    - { do: choose-feat, answers: { feats: [martial-weapon-proficiency] }, expect: { attack.1-melee: 0, attack.2-melee: -4 } }
    - { do: level-up, class: fighter, expect: { attack.2-melee: 1 } }
    - { do: level-down, expect: { attack.2-melee: -4 } }
- case: R4 The switch overrules the class, and leaves no mark once it is switched back
  rules: commoners
  pc: { class: wizard, gear: [longsword] }
  steps:
    - { do: proficient, args: { item: 1 }, expect: { attack: 0 } }
    - { do: unproficient, args: { item: 1 }, expect: { attack: -4 } }
    - { do: level-up, class: fighter, expect: { attack: 1 } }
- case: R4 A swashbuckler has martial weapons and light armour
  rules: commoners
  pc: { class: swashbuckler, gear: [rapier, breastplate] }
  expect: { attack: -3 }
- case: R4 A Wu Jen has simple weapons and no armour
  rules: commoners
  pc: { class: wu-jen, gear: [morningstar, studded-leather] }
  expect: { attack: -1 }
- case: R4 A crossbow adds Dexterity only with proficiency
  rules: commoners
  pc: { class: druid, dex: 16, gear: [light-crossbow] }
  expect: { attack.1-ranged: -1, damage.1-ranged: 0 }

- case: A feat without its requirements is left, unless the GM allows it
  rules: commoners
  pc: { class: fighter, str: 12 }
  steps:
    - { do: choose-feat, answers: { feats: [cleave] }, expect: { result: refused } }
    - { do: choose-feat, answers: { feats: [cleave], allowed: true }, expect: { has: [cleave] } }
- case: Feats chosen together meet each other's requirements
  rules: commoners
  pc: { class: fighter, str: 13 }
  steps:
    - { do: choose-feat, answers: { feats: [cleave, power-attack] }, expect: { has: [cleave, power-attack] } }
- case: Specialization needs focus in the same weapon
  rules: commoners
  pc: { class: fighter, level: 4, gear: [longsword, dagger] }
  steps:
    - { do: choose-feat, answers: { feats: [weapon-focus], subject: 'ware:dagger' } }
    - { do: choose-feat, answers: { feats: [weapon-specialization], subject: 'ware:longsword' }, expect: { result: refused } }
    - { do: choose-feat, answers: { feats: [weapon-specialization] }, expect: { damage.2-melee: 2 } }
- case: A monk takes one of two feats without its requirements
  rules: commoners
  pc: { class: monk }
  steps:
    - { do: choose-feat, answers: { feats: [stunning-fist] }, expect: { has: [stunning-fist] } }
    - { do: choose-feat, answers: { feats: [improved-grapple] }, expect: { result: refused } }
- case: A class's armour leads on to the next feat, and a rage's Strength does not
  rules: commoners
  pc: { class: barbarian }
  steps:
    - { do: choose-feat, answers: { feats: [heavy-armour-proficiency] }, expect: { has: [heavy-armour-proficiency] } }
    - { do: rage }
    - { do: choose-feat, answers: { feats: [power-attack] }, expect: { result: refused } }

- case: A shield bash costs the shield's AC for a round, and spikes make it pierce
  rules: commoners
  pc: { class: fighter, str: 14, gear: [longsword, heavy-steel-shield] }
  steps:
    - { do: attack, args: { attack: 2-melee }, ac: 10, dice: { d20: [7], d4: [3] }, expect: { amount: 5, ac: 10 } }
    - { do: wait, rounds: 1, expect: { ac: 12 } }
    - { do: choose-feat, answers: { feats: [improved-shield-bash] } }
    - { do: buy, args: { ware: shield-spikes, free: true } }
    - { do: attack, args: { attack: 2-melee }, ac: 10, dice: { d20: [7], d6: [6] }, expect: { says: 8 piercing, ac: 12 } }
- case: A bash and armour spikes are martial weapons
  rules: commoners
  pc: { class: cleric, gear: [club, light-wooden-shield, leather, armour-spikes] }
  expect: { attack: 0, attack.2-melee: -4, attack.4-melee: -4 }
  steps:
    - { do: proficient, args: { item: 4 } }
    - { do: attack, args: { attack: 4-melee }, ac: 10, dice: { d20: [10], d6: [4] }, expect: { amount: 4 } }
- case: A net deals no damage, and never threatens
  rules: commoners
  pc: { class: fighter, str: 16, gear: [net] }
  expect: { attack.1-ranged: -3 }
  steps:
    - { do: attack, args: { attack: 1-ranged }, ac: 10, dice: { d20: [20] }, expect: { result: hit, rolled: {} } }
