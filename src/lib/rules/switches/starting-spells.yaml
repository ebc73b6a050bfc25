name: Starting spells
topic: magic
groups: 13
book:
  any: As the class gives them
  bx: One to five, by Intelligence
  lotfp: Three, and the Intelligence modifier
  bfrpg: Read Magic, and one more
words: spellbook first known read magic magic-user wizard elf
---
id: read-magic
name: Read Magic, and some more
text: A new spellbook holds Read Magic, a set number of first-level spells of your choice, and perhaps some at random.
needs: [bx or lotfp or bfrpg]
setting spells-chosen: { name: Spells of your choice, value: 2, min: 0, max: 12 }
setting spells-drawn: { name: Spells at random, value: 0, min: 0, max: 12 }
procedure create.spells:
  - if caster.book:
      - give read-magic
      - learn spells: { how: chosen, count: spells_chosen, level: 1 }
      - learn spells: { how: random, count: spells_drawn, level: 1 }
---
id: intelligence
name: More for Intelligence
text: A new spellbook holds a set number of first-level spells, and one more for each point of Intelligence bonus.
needs: [bx or lotfp or bfrpg]
setting spells-before-intelligence: { name: Spells before Intelligence, value: 1, min: 0, max: 12 }
procedure create.spells:
  - if caster.book:
      - learn spells: { how: chosen, count: 'spells_before_intelligence + max(0, int.mod)', level: 1 }
---
id: number
name: A set number
text: A new spellbook holds a set number of first-level spells of your choice.
needs: [bx or lotfp or bfrpg]
setting first-spells: { name: Spells in the book, value: 6, min: 1, max: 12 }
procedure create.spells:
  - if caster.book:
      - learn spells: { how: chosen, count: first_spells, level: 1 }
---
id: random
name: At random
text: A new spellbook holds first-level spells that are drawn at random.
needs: [bx or lotfp or bfrpg]
setting random-spells: { name: Spells in the book, value: 1, min: 1, max: 12 }
procedure create.spells:
  - if caster.book:
      - learn spells: { how: random, count: random_spells, level: 1 }
---
id: all
name: Every first-level spell
text: A new spellbook holds every first-level spell of its list. Higher spells must be found.
needs: [bx or lotfp or bfrpg]
procedure create.spells:
  - if caster.book:
      - learn spells: { how: all, level: 1 }
