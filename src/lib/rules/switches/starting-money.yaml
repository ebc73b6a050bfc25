name: Starting money
topic: creation
groups: 6
book:
  any: 3d6 × 10 gold
  lotfp: 3d6 × 10 silver
  srd35: By class
words: gold silver cash purse wealth charisma
---
id: dice
name: Other dice
text: A new character has a set number of d6, times a set number, in the usual coin.
needs: [classes, not dcc or commoner-start]
setting money-dice: { name: How many d6, value: 1, min: 1, max: 20 }
setting money-times: { name: Times, value: 1, min: 1, max: 1000 }
procedure create.money:
  - add money: (money_dice)d6 * money_times
---
id: flat
name: The same for all
text: Every new character has the same sum, in the usual coin.
needs: [classes, not dcc or commoner-start]
setting money-for-all: { name: The sum, value: 100, min: 0, max: 10000 }
procedure create.money:
  - add money: money_for_all
---
id: charisma
name: Dice from Charisma
text: Starting money is 3d6 × 10, with one die more or fewer for each point of Charisma modifier. Everyone rolls at least one.
needs: [classes, not dcc or commoner-start, modifiers]
procedure create.money:
  - add money: (max(1, 3 + cha.mod))d6 * 10
