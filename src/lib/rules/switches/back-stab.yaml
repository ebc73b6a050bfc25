name: The back-stab
topic: classes
groups: 2
book: { any: The class’s own, bx: Double damage, bfrpg: Double damage }
words: thief sneak attack multiplier backstab
---
id: grows
name: It grows with level
text: A thief’s back-stab deals triple damage from level 5, and one multiple more every four levels.
needs: [bx]
bonus deadlier-stab:
  name: A practised back-stab
  if: is.thief
  modifiers: [{ to: damage-multiplier, op: at-least, value: 2 + (level - 1) / 4, situation: on a back-stab }]
---
id: grows-bfrpg
name: It grows with level
text: A thief’s sneak attack deals triple damage from level 5, and one multiple more every four levels.
needs: [bfrpg]
bonus deadlier-stab:
  name: A practised sneak attack
  if: is.thief
  modifiers: [{ to: damage-multiplier, op: at-least, value: 2 + (level - 1) / 4, unless: [ranged], situation: on a sneak attack }]
