name: Hit points at level 1
topic: creation
groups: 22
book:
  any: The hit die is rolled
  srd35: The hit die counts in full
  cairn: A d6
  knave: A d8
shortcut: { name: Full hit points at level 1, variants: [maximum, full-protection, full-d8] }
words: hp maximum max full starting first hit die hd
---
id: maximum
name: The die’s maximum
text: A new character’s hit die counts as its highest face.
needs: [classes, not srd35]
move full-first-die:
  name: Full hit points
  when: before-hit-die
  if: hit_dice = 1
  steps: [set amount: die]
---
id: average
name: At least the average
text: A first hit die that falls below its average, rounded up, counts as that average.
needs: [classes, not srd35]
move average-first-die:
  name: At least the average
  when: hit-die
  if: hit_dice = 1
  steps:
    - set amount: max(amount, die / 2 + 1)
---
id: reroll
name: Roll a low die again
text: A first hit die that shows a low face may be rolled once more. The second roll stands.
needs: [classes, not srd35]
setting low-first-face: { name: The highest face that may be rolled again, value: 2, min: 1, max: 6 }
move second-first-die:
  name: Hit die, again
  when: hit-die
  if: hit_dice = 1 and amount <= low_first_face
  steps:
    - confirm: The hit die shows [[amount]]. Roll it again?
    - if passed: [set amount: 1d(die)]
---
id: least
name: A set minimum
text: A new character never has fewer hit points than a set number, Constitution included.
needs: [classes, modifiers, not srd35]
setting least-first-hit-points: { name: The fewest hit points, value: 3, min: 2, max: 20 }
move least-first-die:
  name: The fewest hit points
  when: hit-die
  if: hit_dice = 1
  steps:
    - set amount: max(amount, least_first_hit_points - con.mod)
---
id: constitution
name: The Constitution score
text: A new character has as many hit points as their Constitution score, and rolls no die.
needs: [classes, modifiers, not srd35]
setting beyond-constitution: { name: Added to the score, value: 0, min: 0, max: 20 }
move constitution-first-die:
  name: Hit points from Constitution
  when: before-hit-die
  if: hit_dice = 1
  steps:
    - set amount: con + beyond_constitution - con.mod
---
id: full-protection
name: The die’s maximum
text: A new character has 6 Hit Protection.
needs: [cairn]
move full-protection:
  when: create.scores
  steps: [set hp.max: 6]
---
id: full-d8
name: The die’s maximum
text: A new character has 8 hit points.
needs: [knave]
move full-d8:
  name: Full hit points
  when: create.scores
  steps: [set hp.max: 8]
