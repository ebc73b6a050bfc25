- case: R16 One size up changes attack, AC, dice, grapple, Hide and carrying
  rules: commoners
  pc: { class: fighter, gear: [greataxe] }
  steps:
    - do: add-condition
      args: { condition: reminder, name: Grown, modifiers: [{ to: size, value: 1 }] }
      expect: { attack: 0, ac: 9, ac.touch: 9, grapple: 5, skill.hide: -4, load.max: 200, load: 24 }
    - { do: attack, ac: 10, dice: { d20: [12], d6: [3, 4, 5] }, expect: { amount: 12 } }
- case: R16 A halfling who grows is Medium, with a Medium weapon's dice
  rules: commoners
  pc: { class: fighter, race: halfling, gear: [greatsword] }
  expect: { attack: 2, ac: 11, grapple: -3, skill.hide: 4, load.max: 75 }
  steps:
    - { do: attack, ac: 10, dice: { d20: [12], d10: [9] }, expect: { amount: 9 } }
    - do: add-condition
      args: { condition: reminder, name: Grown, modifiers: [{ to: size, value: 1 }] }
      expect: { attack: 1, ac: 10, grapple: 1, skill.hide: 0, load.max: 100 }
    - { do: attack, ac: 10, dice: { d20: [12], d6: [3, 4] }, expect: { amount: 7 } }
- case: R16 A thrown weapon returns to its own size, and a bow's shot does not
  rules: commoners
  pc: { class: fighter, gear: [javelin, longbow] }
  steps:
    - { do: add-condition, args: { condition: reminder, name: Grown, modifiers: [{ to: size, value: 1 }] } }
    - { do: attack, ac: 10, dice: { d20: [12], d6: [5] }, expect: { amount: 5 } }
    - { do: attack, args: { attack: 2-ranged }, ac: 10, dice: { d20: [12], d6: [5, 6] }, expect: { amount: 11 } }
- case: R17 A gnome who shrinks is Tiny
  rules: commoners
  pc: { class: fighter, race: gnome, gear: [longsword] }
  steps:
    - do: add-condition
      args: { condition: reminder, name: Shrunk, modifiers: [{ to: size, value: -1 }] }
      expect: { attack: 3, ac: 12, grapple: -7, skill.hide: 8, load.max: 50 }
    - { do: attack, ac: 10, dice: { d20: [12], d4: [3] }, expect: { amount: 3 } }
- case: R17 A Small monk has Small fists
  rules: commoners
  pc: { class: monk, level: 4, race: halfling }
  steps:
    - { do: attack, ac: 10, dice: { d20: [12], d6: [5] }, expect: { amount: 5 } }
- case: R17 Reduce Person makes the caster Small, weapon and all, until it ends
  rules: commoners
  pc: { class: sorcerer, str: 14, cha: 12, gear: [morningstar] }
  steps:
    - { do: cast, spell: reduce-person, target: self, expect: { attack: 2, ac: 12, grapple: -3, skill.hide: 5 } }
    - { do: attack, ac: 10, dice: { d20: [12], d6: [4] }, expect: { amount: 5 } }
    - { do: wait, rounds: 10, expect: { grapple: 2, skill.hide: 0 } }
