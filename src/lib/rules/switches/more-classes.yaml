name: The advanced classes
topic: classes
groups: 18
book:
  any: The game’s own classes
words: barbarian ranger paladin assassin druid bard illusionist knight acrobat gnome half-elf half-orc classic seven
together: true
---
id: four
name: Assassin, barbarian, paladin and ranger
text: Assassins, barbarians, paladins and rangers join the classes.
needs: [plain-bx]
restore: [assassin, barbarian, paladin, ranger]
---
id: five
name: Acrobat, bard, druid, illusionist and knight
text: Acrobats, bards, druids, illusionists and knights join the classes.
needs: [plain-bx]
restore: [acrobat, bard, druid, illusionist, knight]
---
id: demihumans
name: More demihumans
text: Drow, duergar, gnomes, half-elves, half-orcs and svirfneblin join the classes.
needs: [plain-bx]
restore: [drow, duergar, gnome, half-elf, half-orc, svirfneblin]
---
id: classic
name: Only the classic seven
text: The classes are cleric, dwarf, elf, fighter, halfling, magic-user and thief.
needs: [bx, not plain-bx]
remove: [class assassin, class barbarian, class paladin, class ranger, class acrobat, class bard, class druid, class illusionist, class knight, class samurai, class drow, class duergar, class gnome, class half-elf, class half-orc, class svirfneblin]
