name: Thief skills
topic: skills
groups: 6
book: { any: The class’s own chances, bx: 'Percentages, by level', bfrpg: 'Percentages, by level' }
words: thieves d6 d20 percent specialist points locks climb
---
id: d6
name: On a d6
text: Percentile skills are rolled on a d6. Each is its percentage in sixths, to the nearest, and from 1 to 5.
needs: [bx or bfrpg]
rolls percentiles-on-d6: { of: d100-skills, roll: d6 under, value: 'min(5, max(1, (rating * 6 + 50) / 100))' }
---
id: d6-points
name: On a d6, with points
text: A thief’s percentile skills start at 1 in 6 instead, and can rise to 5. The player shares out points among the thief’s skills at level 1, and more at each level after it.
needs: [bx]
setting thief-points: { name: Points at level 1, value: 4, max: 20 }
setting thief-later-points: { name: Points at each later level, value: 2, max: 10 }
rolls thief-on-d6: { name: Thief, who: [thief], of: d100-skills, roll: d6 under, start: 1, max: 5 }
move thief-first-points:
  name: A thief’s first points
  when: start
  if: is.thief
  steps: [spend skills: { points: thief_points + (level - 1) * thief_later_points }]
move thief-more-points: { name: A thief’s points, when: level, if: is.thief, steps: [spend skills: { points: thief_later_points }] }
---
id: d20
name: On a d20
text: Percentile skills are rolled on a d20, at or under a fifth of the percentage.
needs: [bx or bfrpg]
rolls percentiles-on-d20: { of: d100-skills, roll: d20 under, value: 'min(19, max(1, (rating + 2) / 5))' }
---
id: 2d6
name: On 2d6, as undead are turned
text: Percentile skills are rolled on 2d6, at or over the number whose odds are nearest to the percentage.
needs: [bx or bfrpg]
lookup two-dice-for:
  name: Percentages on 2d6
  rows: { 0-5: 12, 6-12: 11, 13-22: 10, 23-34: 9, 35-49: 8, 50-65: 7, 66-77: 6, 78-87: 5, 88-94: 4, 95+: 3 }
rolls percentiles-on-2d6: { of: d100-skills, roll: 2d6 over, value: two_dice_for(rating) }
---
id: dex
name: Dexterity helps
text: Each point of a thief’s Dexterity modifier moves their percentile skills.
needs: [bx or bfrpg]
setting percent-a-point: { name: Per cent for each point, value: 5, min: 1, max: 20 }
bonus deft-thief: { name: Dexterity, if: is.thief, modifiers: [d100-skills + dex.mod * percent_a_point] }
---
id: flat
name: A flat bonus
text: A thief adds the same bonus to every percentile skill.
needs: [bx or bfrpg]
setting thief-percent: { name: Per cent, value: 10, min: 1, max: 50 }
bonus able-thief: { name: An able thief, if: is.thief, modifiers: [d100-skills + thief_percent] }
