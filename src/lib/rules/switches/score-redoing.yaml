name: Rolling scores again
topic: creation
groups: 14
book:
  any: The first set stands
  lotfp: A set whose modifiers total below 0 is rolled again
words: ability stats attributes hopeless reroll mulligan two sets
---
id: hopeless
name: If the modifiers total too low
text: A set of scores whose modifiers add up to less than a set number is rolled again.
needs: [modifiers, not lotfp or knave or dcc or brp]
setting least-modifiers: { name: The lowest total that stands, value: 0, min: -6, max: 3 }
move hopeless-scores:
  when: create.scores
  steps:
    - reroll scores:
        amount: 3d6
        while: str.mod + dex.mod + con.mod + int.mod + wis.mod + cha.mod < least_modifiers
---
id: none-high
name: If no score is high enough
text: A set in which no score reaches a set number is rolled again.
needs: [modifiers, not knave or dcc or brp]
setting least-best-score: { name: The score that one must reach, value: 13, min: 9, max: 15 }
move middling-scores:
  when: create.scores
  steps:
    - reroll scores:
        amount: 3d6
        while: max(str, dex, con, int, wis, cha) < least_best_score
---
id: two-sets
name: Two sets
text: Roll two whole sets of scores, and keep the one that you prefer.
needs: [modifiers, not knave or brp]
move second-set:
  when: create.scores
  steps: [reroll scores: 3d6]
