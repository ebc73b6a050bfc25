name: Hit points at later levels
topic: growth
groups: 9
book:
  any: One more hit die is rolled
words: hp level up hit dice hd reroll average
---
id: all-dice
name: Roll all the dice again
text: At each new level, roll all your hit dice, with Constitution on each. Keep the new total if it is better.
needs: [classes]
setting least-hit-point-gain: { name: The least that a level adds, value: 1, min: 0, max: 10 }
move all-hit-dice:
  when: before-hit-die
  if: hit_dice > 1
  steps: [reroll hp: least_hit_point_gain]
---
id: roll-or-average
name: Roll, or take the average
text: At each new level, either roll the hit die or take its average, rounded up.
needs: [classes]
move roll-or-average:
  when: before-hit-die
  if: hit_dice > 1
  steps:
    - confirm: Take [[die / 2 + 1]] in place of rolling the d[[die]]?
    - if passed: [set amount: die / 2 + 1]
---
id: reroll
name: Roll a 1 again
text: After the first level, a hit die that shows a low face is rolled once more. The second roll stands.
needs: [classes, not sturdy-hit-dice]
setting low-later-face: { name: The highest face that is rolled again, value: 1, min: 1, max: 6 }
move second-later-die:
  name: Hit die, again
  when: hit-die
  if: hit_dice > 1 and amount <= low_later_face
  steps: [set amount: 1d(die)]
---
id: kind-second
name: A kinder die at level 2
text: The second hit die gives half its size, plus a die of half its size. A d8 becomes d4 + 4.
needs: [classes]
move kind-second-die:
  name: Half a hit die
  when: before-hit-die
  if: hit_dice = 2
  steps: [set amount: die / 2 + 1d(die - die / 2)]
---
id: full
name: Full dice at the low levels
text: After the first, and up to a set level, each hit die counts as its highest face.
needs: [classes]
setting last-full-die: { name: The last level with a full die, value: 2, min: 2, max: 36 }
move full-later-die:
  name: A full hit die
  when: before-hit-die
  if: hit_dice > 1 and level <= last_full_die
  steps: [set amount: die]
---
id: average
name: Always the average
text: After the first level no hit die is rolled. Each gives its average, rounded up.
needs: [classes]
move average-later-die:
  name: An average hit die
  when: before-hit-die
  if: hit_dice > 1
  steps: [set amount: die / 2 + 1]
---
id: flat
name: A flat gain
text: After the first level, every class gains a set number in place of its hit die. Constitution adds as usual.
needs: [classes]
setting flat-hit-points: { name: Hit points for each level, value: 2, min: 1, max: 20 }
move flat-later-die:
  name: A flat gain
  when: before-hit-die
  if: hit_dice > 1
  steps: [set amount: flat_hit_points]
---
id: daily
name: Rolled again each day
text: After each night’s rest, roll all your hit dice for that day’s maximum. Wounds stay as deep as they were.
needs: [classes]
move daily-hit-dice:
  name: The day’s hit points
  when: night
  if: hp > 0
  steps: [reroll hp]
