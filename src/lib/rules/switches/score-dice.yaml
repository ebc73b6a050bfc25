name: Dice for scores
topic: creation
groups: 11
book: { any: 3d6 for each score }
words: ability stats roll 4d6
---
id: 4d6
name: 4d6, drop the lowest
text: Each score is the best three of four d6.
needs: [modifiers]
procedure create.scores:
  - roll scores: 4d6kh3
