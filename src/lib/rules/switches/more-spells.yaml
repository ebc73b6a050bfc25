name: More spells a day
topic: magic
groups: 5
book:
  any: As the class’s table gives them
words: bonus spells slots intelligence wisdom cleric staff
together: true
---
id: high-scores
name: For high Intelligence or Wisdom
text: Each point of bonus gives one more first-level spell a day, up to a set number. It is Intelligence for an arcane caster, and Wisdom for a divine one.
needs: [spell-slots, modifiers, not srd35]
setting most-bonus-spells: { name: The most that it adds, value: 3, min: 1, max: 3 }
bonus bonus-spells:
  name: A high score
  if: spell_level > 0
  modifiers:
    - { to: slots.1.max, value: 'max(0, min(most_bonus_spells, if(caster.divine, wis.mod, int.mod)))' }
---
id: intelligence
name: For high Intelligence
text: A Mage casts one more spell a day for each point of Intelligence bonus.
needs: [lotfp, spells-per-day]
bonus bonus-spells:
  name: Intelligence
  if: caster
  modifiers:
    - { to: spells.max, value: 'max(0, int.mod)' }
---
id: cleric
name: A cleric spell at level 1
text: A cleric has one spell at level 1, and two at level 2. From level 3 the table is as before.
needs: [bx, spell-slots]
change class cleric:
  casting:
    kind: divine
    list: cleric
    knows: list
    slots:
      - ['-', 1]
      - ['-', 2]
      - ['-', 2]
      - ['-', 2, 1]
      - ['-', 2, 2]
      - ['-', 2, 2, 1, 1]
      - ['-', 2, 2, 2, 1, 1]
      - ['-', 3, 3, 2, 2, 1]
      - ['-', 3, 3, 3, 2, 2]
      - ['-', 4, 4, 3, 3, 2]
      - ['-', 4, 4, 4, 3, 3]
      - ['-', 5, 5, 4, 4, 3]
      - ['-', 5, 5, 5, 4, 4]
      - ['-', 6, 5, 5, 5, 4]
---
id: cleric-bfrpg
name: A cleric spell at level 1
text: A cleric has one spell at level 1, and two at level 2. From level 3 the table is as before.
needs: [bfrpg, spell-slots]
change class cleric:
  casting:
    kind: divine
    list: cleric
    knows: list
    slots:
      - ['-', 1]
      - ['-', 2]
      - ['-', 2]
      - ['-', 2, 1]
      - ['-', 2, 2]
      - ['-', 2, 2, 1]
      - ['-', 3, 2, 2]
      - ['-', 3, 2, 2, 1]
      - ['-', 3, 3, 2, 2]
      - ['-', 3, 3, 2, 2, 1]
      - ['-', 4, 3, 3, 2, 2]
      - ['-', 4, 4, 3, 2, 2, 1]
      - ['-', 4, 4, 3, 3, 2, 2]
      - ['-', 4, 4, 4, 3, 2, 2]
      - ['-', 4, 4, 4, 3, 3, 2]
      - ['-', 5, 4, 4, 3, 3, 2]
      - ['-', 5, 5, 4, 3, 3, 2]
      - ['-', 5, 5, 4, 4, 3, 3]
      - ['-', 6, 5, 4, 4, 3, 3]
      - ['-', 6, 5, 5, 4, 3, 3]
---
id: staff
name: A staff holds spells
text: An arcane caster who carries a staff has more first-level spells a day.
needs: [bx, spell-slots]
setting staff-spells: { name: Spells in the staff, value: 2, min: 1, max: 6 }
bonus spells-in-staff:
  name: The staff
  if: caster.arcane and spell_level > 0 and carried.staff
  modifiers: [slots.1.max + staff_spells]
---
id: staff-bfrpg
name: A staff holds spells
text: An arcane caster who carries a staff has more first-level spells a day.
needs: [bfrpg, spell-slots]
setting staff-spells: { name: Spells in the staff, value: 2, min: 1, max: 6 }
bonus spells-in-staff:
  name: The staff
  if: caster.arcane and spell_level > 0 and carried.walking_staff + carried.quarterstaff > 0
  modifiers: [slots.1.max + staff_spells]
