- case: A score of 8 takes 2 pips
  rules: eremus
  pc: { class: fighter, wis: 8 }
  steps:
    - { do: deed, name: One, ability: wis, pips: 1, expect: { wis: 8 } }
    - { do: deed, name: Two, ability: wis, pips: 1, expect: { wis: 9, pips.wis: 0 } }
- case: A score of 9 takes 3 pips
  rules: eremus
  pc: { class: fighter, wis: 9 }
  steps:
    - { do: deed, name: One, ability: wis, pips: 2, expect: { wis: 9 } }
    - { do: deed, name: Two, ability: wis, pips: 1, expect: { wis: 10, pips.wis: 0 } }
- case: A score of 12 takes 3 pips
  rules: eremus
  pc: { class: fighter, wis: 12 }
  steps:
    - { do: deed, name: One, ability: wis, pips: 2, expect: { wis: 12 } }
    - { do: deed, name: Two, ability: wis, pips: 1, expect: { wis: 13, pips.wis: 0 } }
- case: A score of 13 takes 4 pips
  rules: eremus
  pc: { class: fighter, wis: 13 }
  steps:
    - { do: deed, name: One, ability: wis, pips: 3, expect: { wis: 13 } }
    - { do: deed, name: Two, ability: wis, pips: 1, expect: { wis: 14, pips.wis: 0 } }
- case: A score of 17 takes 4 pips
  rules: eremus
  pc: { class: fighter, wis: 17 }
  steps:
    - { do: deed, name: One, ability: wis, pips: 3, expect: { wis: 17 } }
    - { do: deed, name: Two, ability: wis, pips: 1, expect: { wis: 18, pips.wis: 0 } }
- case: Nothing passes 18
  rules: eremus
  pc: { class: fighter, str: 18 }
  steps:
    - { do: deed, name: Wrestled a god, ability: str, pips: 3, expect: { str: 18, pips.str: 0 } }
- case: A deed is the same in any letter case
  rules: eremus
  pc: { class: fighter }
  steps:
    - { do: deed, name: Ate a giant, ability: str, pips: 1 }
    - { do: deed, name: ate a Giant!, ability: con, pips: 1, expect: { result: refused } }
- case: A prime requisite of 18 passes its pip on
  rules: eremus
  pc: { class: fighter, str: 18, dex: 18, con: 18, int: 18, wis: 18 }
  steps:
    - { do: level-up, expect: { pips.cha: 1, pips.str: 0 } }
- case: Losing a level takes back its pip, and the point that it bought
  rules: eremus
  pc: { class: fighter, str: 12, pips: { str: 2 } }
  steps:
    - { do: level-up, expect: { str: 13, pips.str: 0 } }
    - { do: level-down, expect: { str: 12, pips.str: 2 } }
- case: A real die can pick between two prime requisites
  rules: eremus
  pc: { class: elf }
  steps:
    - { do: level-up, dice: { d2: [2] }, expect: { pips.int: 0, pips.str: 1 } }
