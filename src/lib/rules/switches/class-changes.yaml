name: Changes to a class
topic: classes
groups: 7
book:
  any: As the book has them
words: hit die hd infravision darkvision minimum requirements spell list thief skill bonus
together: true
---
id: hit-dice-bx
name: Other hit dice
text: The classes have the hit dice set here.
needs: [bx]
setting fighter-hit-die: { name: Fighter’s hit die, value: 8, min: 2, max: 20 }
setting cleric-hit-die: { name: Cleric’s hit die, value: 6, min: 2, max: 20 }
setting magic-user-hit-die: { name: Magic-user’s hit die, value: 4, min: 2, max: 20 }
setting thief-hit-die: { name: Thief’s hit die, value: 4, min: 2, max: 20 }
setting dwarf-hit-die: { name: Dwarf’s hit die, value: 8, min: 2, max: 20 }
setting elf-hit-die: { name: Elf’s hit die, value: 6, min: 2, max: 20 }
setting halfling-hit-die: { name: Halfling’s hit die, value: 6, min: 2, max: 20 }
bonus fighter-hit-dice: { name: House rule, if: class.fighter, modifiers: [hit-die is fighter_hit_die] }
bonus cleric-hit-dice: { name: House rule, if: class.cleric, modifiers: [hit-die is cleric_hit_die] }
bonus magic-user-hit-dice: { name: House rule, if: class.magic_user, modifiers: [hit-die is magic_user_hit_die] }
bonus thief-hit-dice: { name: House rule, if: class.thief, modifiers: [hit-die is thief_hit_die] }
bonus dwarf-hit-dice: { name: House rule, if: class.dwarf, modifiers: [hit-die is dwarf_hit_die] }
bonus elf-hit-dice: { name: House rule, if: class.elf, modifiers: [hit-die is elf_hit_die] }
bonus halfling-hit-dice: { name: House rule, if: class.halfling, modifiers: [hit-die is halfling_hit_die] }
---
id: hit-dice-bfrpg
name: Other hit dice
text: The classes have the hit dice set here.
needs: [bfrpg]
setting fighter-hit-die: { name: Fighter’s hit die, value: 8, min: 2, max: 20 }
setting cleric-hit-die: { name: Cleric’s hit die, value: 6, min: 2, max: 20 }
setting magic-user-hit-die: { name: Magic-user’s hit die, value: 4, min: 2, max: 20 }
setting thief-hit-die: { name: Thief’s hit die, value: 4, min: 2, max: 20 }
bonus fighter-hit-dice: { name: House rule, if: class.fighter, modifiers: [hit-die is fighter_hit_die] }
bonus cleric-hit-dice: { name: House rule, if: class.cleric, modifiers: [hit-die is cleric_hit_die] }
bonus magic-user-hit-dice: { name: House rule, if: class.magic_user, modifiers: [hit-die is magic_user_hit_die] }
bonus thief-hit-dice: { name: House rule, if: class.thief, modifiers: [hit-die is thief_hit_die] }
---
id: no-infravision
name: Nobody sees in the dark
text: No class or race has infravision. Everyone needs a light.
needs: [bx or bfrpg]
without: [Infravision, Darkvision]
---
id: dwarf-infravision
name: Only dwarves see in the dark
text: Dwarves keep their sight in the dark, and everyone else needs a light.
needs: [bx or bfrpg]
without: [Infravision, Darkvision]
except: [dwarf]
---
id: no-minimums
name: No minimum scores
text: Any class can be taken with any scores.
needs: [bx]
change class dwarf: { requires: {} }
change class elf: { requires: {} }
change class halfling: { requires: {} }
change class barbarian: { requires: {} }
change class bard: { requires: {} }
change class illusionist: { requires: {} }
change class knight: { requires: {} }
change class paladin: { requires: {} }
change class ranger: { requires: {} }
change class drow: { requires: {} }
change class duergar: { requires: {} }
change class gnome: { requires: {} }
change class half-elf: { requires: {} }
change class svirfneblin: { requires: {} }
---
id: no-minimums-bfrpg
name: No minimum scores
text: Any class can be taken with any scores. The races keep their limits.
needs: [bfrpg]
change class fighter: { requires: {} }
change class cleric: { requires: {} }
change class magic-user: { requires: {} }
change class thief: { requires: {} }
change class fighter-magic-user: { requires: {} }
change class magic-user-thief: { requires: {} }
---
id: druid-elves
name: Elves cast druid spells
text: An elf casts from the druid’s list, and needs no spellbook.
needs: [bx]
change class elf:
  casting: { kind: divine, list: druid, knows: list }
---
id: illusionist-spells
name: Magic-users are illusionists
text: A magic-user’s book is filled from the illusionist’s list.
needs: [bx]
change class magic-user:
  casting: { list: illusionist }
---
id: thief-knack
name: A thief favours one skill
text: A thief picks one percentile skill, and is better at it for good.
needs: [bx or bfrpg]
setting knack-bonus: { name: Per cent added, value: 10, min: 1, max: 50 }
speciality thief-knack: { name: Favoured skill, among: percentile-skills, if: is.thief, bonus: knack_bonus }
