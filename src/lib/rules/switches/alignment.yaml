name: Alignment
topic: creation
groups: 9
book: { any: Not on the sheet }
words: law chaos neutral good evil
---
id: three
name: Law, Neutrality and Chaos
text: Each character is Lawful, Neutral or Chaotic.
needs: [classes]
choice alignment:
  replaces: yes
  in-title: yes
  from: [Lawful, Neutral, Chaotic]
  only: { paladin: [Lawful], druid: [Neutral], assassin: [Neutral, Chaotic], ranger: [Lawful, Neutral] }
---
id: nine
name: Nine alignments
text: Each character stands somewhere between Law and Chaos, and between Good and Evil.
needs: [classes]
choice alignment:
  replaces: yes
  in-title: yes
  from: [Lawful good, Neutral good, Chaotic good, Lawful neutral, True neutral, Chaotic neutral, Lawful evil, Neutral evil, Chaotic evil]
  only: { paladin: [Lawful good] }
---
id: by-class
name: Fixed by class
text: Clerics are Lawful. Elves and all who work arcane magic are Chaotic. The rest choose.
needs: [classes]
choice alignment:
  replaces: yes
  in-title: yes
  from: [Lawful, Neutral, Chaotic]
  only:
    cleric: [Lawful]
    paladin: [Lawful]
    druid: [Neutral]
    elf: [Chaotic]
    magic-user: [Chaotic]
    illusionist: [Chaotic]
    mage: [Chaotic]
    wizard: [Chaotic]
    sorcerer: [Chaotic]
