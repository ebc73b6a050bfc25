- case: Two columns of a printed page, copied line by line
  table: "d6 Beast\n1 Ant 4 Dog\n2 Bee 5 Eel\n3 Cat 6 Fox"
  expect: { die: 1d6, rows: 6, faces: { 3: Cat, 4: Dog, 6: Fox } }
- case: Three columns of ranges, with no header
  table: "01-10 Ant 31-40 Cat 61-80 Eel\n11-30 Bee 41-60 Dog 81-00 Fox"
  expect: { die: 1d100, rows: 6, faces: { 30: Bee, 31: Cat, 100: Fox } }
- case: Numbers in the text are no second column where the die is used up
  table: "d2 Rival\n1 Level 3 Thief\n2 Level 4 Cleric"
  expect: { die: 1d2, rows: 2, faces: { 2: Level 4 Cleric } }
- case: The whole column of rolls, then the whole column of text
  table: "d6\n1-2\n3-5\n6\nResult\nAnt\n3 bees\nCat"
  expect: { die: 1d6, rows: 3, faces: { 2: Ant, 3: 3 bees, 6: Cat } }
- case: Rows run together under a header
  table: "d4 Beast\n1 Ant 2 Bee 3-4 Cat"
  expect: { die: 1d4, rows: 3, faces: { 4: Cat } }
- case: A table quoted in a forum post
  table: "> d4 Beast\n>\n> 1. Ant\n> 2-4. Bee"
  expect: { die: 1d4, rows: 2, faces: { 1: Ant, 2: Bee } }
- case: Markdown in and around the keys
  table: "**1**-**2** Ant\n**3. Bee** stings\n4\\. Cat"
  expect: { die: 1d4, rows: 3, faces: { 2: Ant, 3: Bee stings, 4: Cat } }
- case: Thousands with a comma
  table: "d1,000 Find\n1-98 Mud\n99,100 Tin\n101-1,000 Gold"
  expect: { die: 1d1000, rows: 3, faces: { 100: Tin, 1000: Gold } }
- case: A first row for 00 is no title
  table: "00 Dragon\n01-90 Quiet\n91-99 Wolves"
  expect: { die: 1d100, rows: 3, faces: { 100: Dragon } }
- case: A last range whose 00 has lost a digit
  table: "d100\n1-50 Fog\n51-0 Rain"
  expect: { die: 1d100, rows: 2, faces: { 100: Rain } }
- case: The ranges last, with no header
  table: "Ant\t1-3\nBee\t4-6"
  expect: { die: 1d6, rows: 2, faces: { 4: Bee } }
