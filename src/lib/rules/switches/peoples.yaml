name: Races
topic: classes
groups: 18
book:
  any: As the book has them
  bx: Dwarf, elf and halfling are classes
  bfrpg: Dwarf, elf, halfling and human
words: humans only demihumans race as class separate
settings: [bx.races]
---
id: humans
name: Humans only
text: Every character is human.
needs: [bx]
remove: [class dwarf, class elf, class halfling, class drow, class duergar, class gnome, class half-elf, class half-orc, class svirfneblin]
---
id: humans-bfrpg
name: Humans only
text: Every character is human.
needs: [bfrpg]
remove: [race dwarf, race elf, race halfling]
