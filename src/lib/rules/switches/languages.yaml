name: Languages
topic: creation
groups: 9
book: { any: Only those of the class or race are on the sheet }
words: tongues speak alignment intelligence
settings: [bx.alignment-tongues]
---
id: chosen
name: More for Intelligence, chosen
text: A character picks one more language for each point of Intelligence bonus. Open a copy to put in your setting’s own list.
needs: [modifiers]
choice languages:
  name: More languages
  replaces: yes
  count: int.mod
  from: [Bugbear, Doppelgänger, Dragon, Dwarvish, Elvish, Gargoyle, Gnoll, Gnomish, Goblin, Halfling, Harpy, Hobgoblin, Kobold, Lizard man, Medusa, Minotaur, Ogre, Orcish, Pixie, A human dialect]
---
id: random
name: More for Intelligence, rolled
text: A character rolls one more language for each point of Intelligence bonus.
needs: [modifiers]
table tongues: { name: Languages, rows: [Bugbear, Doppelgänger, Dragon, Dwarvish, Elvish, Gargoyle, Gnoll, Gnomish, Goblin, Halfling, Harpy, Hobgoblin, Kobold, Lizard man, Medusa, Minotaur, Ogre, Orcish, Pixie, A human dialect] }
choice languages:
  name: More languages
  replaces: yes
  count: int.mod
  table: tongues
