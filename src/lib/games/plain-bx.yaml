# The game data in this file is Open Game Content, under the Open Game License 1.0a. See `credit`.
id: plain-bx
name: By the book
extends: bx
# The rulebook `bx` is this very pack, so it starts from the bare game.
rules: []
needs: [bx]
credit: The classes, gear, spells, monsters and tables of B/X are Open Game Content, used under the Open Game License 1.0a. Tankard’s credits page has the licence and its copyright notice.
text: |-
  Only the seven classic classes: cleric, dwarf, elf, fighter, halfling, magic-user and thief.

  A natural 20 only hits, and a natural 1 only misses. Spells come from slots, death comes at 0 hit points, and only a full day of rest heals.
rulings:
  - AC ascends. To read an old module’s AC, take it from 19.

remove:
  - class acrobat
  - class assassin
  - class barbarian
  - class bard
  - class druid
  - class illusionist
  - class knight
  - class paladin
  - class ranger
  - class samurai
  - class drow
  - class duergar
  - class gnome
  - class half-elf
  - class half-orc
  - class svirfneblin

move offer-work:
  name: Offer work to a retainer
  steps:
    - table hiring: { bonus: reaction }
table hiring:
  name: Hiring a retainer
  text: Add the reaction modifier, and what the GM allows for the offer.
  die: 2d6
  rows:
    2 or less: { title: Offended, text: 'No, and the tale spreads: −1 to later offers in this town.' }
    3-5: { title: Declines, text: They look for other work. }
    6-8: { title: Undecided, text: 'Talk on, and roll again.' }
    9-11: { title: Agrees, text: They take the terms. }
    12+: { title: Delighted, text: 'They take the terms, with 1 more loyalty.' }
reference morale:
  text: Monsters stand their ground on 2d6 at or under their morale.
  columns: [Matter, Rule]
  cells:
    - [When, 'At their first death, and when half are out of the fight']
    - [A failure, They run or yield]
    - [Two passes, They fight to the end]
    - [Morale 2, They never fight]
    - [Morale 12, They never check]
