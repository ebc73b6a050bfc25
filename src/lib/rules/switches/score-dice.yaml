name: Dice for scores
topic: creation
groups: 11
book: { any: 3d6 for each score }
words: ability stats attributes roll 4d6 3d6
---
id: 4d6
name: 4d6, drop the lowest
text: Each score is the best three of four d6.
needs: [not brp or knave]
procedure create.dice:
  - roll scores: 4d6kh3
---
id: one-more
name: One more roll, drop the worst
text: Roll 3d6 once more than there are scores, and drop the worst roll.
needs: [not brp or knave]
procedure create.dice:
  - roll scores: { amount: 3d6, rolls: scores + 1 }
---
id: pool
name: The best of many rolls
text: Roll 3d6 a set number of times, and keep the best roll for each score.
needs: [not brp or knave]
setting score-rolls: { name: Rolls to pick from, value: 12, min: 7, max: 24 }
procedure create.dice:
  - roll scores: { amount: 3d6, rolls: score_rolls }
---
id: least
name: Roll very low scores again
text: Roll 3d6 for each score, and again whenever it is below a set number.
needs: [not brp or knave]
setting lowest-score: { name: The lowest score that stands, value: 6, min: 4, max: 10 }
procedure create.dice:
  - roll scores: { amount: 3d6, least: lowest_score }
---
id: own
name: Other dice
text: Each score is a set number of d6, of which the best three count.
needs: [not brp or knave]
setting score-dice: { name: How many d6, value: 5, min: 2, max: 9 }
setting score-bonus: { name: Added to each score, value: 0, min: 0, max: 8 }
procedure create.dice:
  - roll scores: (score_dice)d6kh3 + score_bonus
