name: The silver standard
topic: gear
groups: 6
book:
  any: Prices and XP count in gold
  lotfp: Prices count in silver
words: money coins sp gp economy treasure xp prices
rules: [silver-xp]
---
id: prices
name: Prices and XP in silver
text: Whatever the book prices in gold costs as many silver pieces, and starting money is silver too. Each silver piece of treasure is worth 1 XP.
needs: [bx]
change coin cp: { value: 10 }
change coin sp: { value: 100, standard: yes }
change coin ep: { value: 500 }
change coin gp: { value: 1000 }
change coin pp: { value: 5000 }
move silver-home:
  name: Bring treasure home
  text: 1 XP for each silver piece
  steps:
    - bank sp
    - add xp: answer
---
id: fifty
name: In silver, at 50 to the gold piece
text: Prices and starting money are read as silver, and a gold piece is worth 50 of it. Each silver piece of treasure is worth 1 XP.
needs: [bx]
change coin cp: { value: 10 }
change coin sp: { value: 100, standard: yes }
change coin ep: { value: 2500 }
change coin gp: { value: 5000 }
change coin pp: { value: 25000 }
move silver-home:
  name: Bring treasure home
  text: 1 XP for each silver piece
  steps:
    - bank sp
    - add xp: answer
---
id: xp
name: 1 XP for each silver piece
text: Prices stay as they are. Each silver piece of treasure is worth 1 XP.
needs: [bx or bfrpg]
change number xp.treasure: { value: 10 }
move silver-home:
  name: Bring treasure home
  text: 1 XP for each silver piece
  steps:
    - bank sp
    - add xp: answer
---
id: tenth
name: A tenth of the treasure
text: A hoard holds a tenth of what the adventure lists, and gives the XP of the whole. Prices stay as they are.
needs: [bx or bfrpg]
change number xp.treasure: { value: 10 }
foes tenth-hoards: { name: Smaller hoards, treasure: 10 }
move tenth-home:
  name: Bring treasure home
  text: A tenth of the coin, and all of the XP
  steps:
    - ask: What does the adventure list for your share, in gold?
    - give gp: answer / 10
    - give sp: answer - answer / 10 * 10
    - add xp: answer
