name: Damage by class
topic: fighting
groups: 5
book: { any: Each weapon has its own die }
words: hit die weapon damage d6 class-based
rules: [d6-damage]
---
id: hit-die
name: The class’s hit die
text: Every weapon deals its wielder’s hit die.
needs: [bx or lotfp or bfrpg or srd35, not d6-damage]
weapons class-die: { name: Hit die, damage: 1d(hit_die) }
---
id: hit-die-by-size
name: The hit die, by the weapon’s size
text: Every weapon deals its wielder’s hit die. That is one size larger for a two-handed melee weapon, up to a d12, and one smaller for a weapon of a d4 or less, down to a d4.
needs: [bx or lotfp or bfrpg or srd35, not d6-damage]
weapons class-die:
  name: Hit die
  damage: 1d(if(weapon.hands = 2 and not weapon.ranged, min(12, hit_die + 2), if(weapon.die <= 4, max(4, hit_die - 2), hit_die)))
---
id: table
name: A table by class and hands
text: Damage depends on the class, and on whether a melee weapon takes both hands. Warriors have a hit die of d8 or more, and the weakest a d4.
needs: [bx or bfrpg]
setting strong-one: { name: 'Warriors, one hand', value: 8, min: 2, max: 20 }
setting strong-two: { name: 'Warriors, two hands', value: 10, min: 2, max: 20 }
setting middling-one: { name: 'The middling, one hand', value: 6, min: 2, max: 20 }
setting middling-two: { name: 'The middling, two hands', value: 8, min: 2, max: 20 }
setting weak-one: { name: 'The weakest, one hand', value: 4, min: 2, max: 20 }
setting weak-two: { name: 'The weakest, two hands', value: 6, min: 2, max: 20 }
weapons class-die:
  name: One hand
  damage: 1d(if(hit_die >= 8, strong_one, if(hit_die > 4, middling_one, weak_one)))
weapons class-die-great:
  name: Two hands
  if: weapon.hands = 2 and not weapon.ranged
  damage: 1d(if(hit_die >= 8, strong_two, if(hit_die > 4, middling_two, weak_two)))
---
id: d6
name: A d6 for every weapon
text: Every weapon deals a d6, whoever wields it.
needs: [bx or bfrpg]
weapons class-die: { name: Always a d6, damage: 1d6 }
