name: XP bonus from scores
topic: growth
groups: 4
book:
  any: None
  bx: From −20% to +10%, by prime requisite
words: experience prime requisite intelligence percent
---
id: none
name: None
text: Scores neither add to XP nor take from it.
needs: [bx]
bonus no-xp-bonus: { name: No bonus for scores, modifiers: [xp.bonus is 0] }
---
id: intelligence
name: From Intelligence, for every class
text: Intelligence stands in for every prime requisite. It gives 5% more XP from 13 and 10% from 16, and takes 10% at 8 or less and 20% at 5 or less.
needs: [bx or bfrpg]
lookup learning:
  name: XP bonus by Intelligence
  rows: { 3-5: -20, 6-8: -10, 9-12: 0, 13-15: 5, 16-18: 10 }
bonus xp-from-intelligence: { name: Intelligence, modifiers: [xp.bonus is learning(int)] }
---
id: low-scores
name: For low scores
text: High scores bring no XP. Each point by which your modifiers total below 0 brings a bonus instead.
needs: [bx or bfrpg]
setting hardship-bonus: { name: Per cent for each point, value: 5, min: 1, max: 25 }
bonus xp-from-hardship:
  name: Low scores
  modifiers:
    - to: xp.bonus
      op: base
      value: hardship_bonus * max(0, 0 - (str.mod + dex.mod + con.mod + int.mod + wis.mod + cha.mod))
