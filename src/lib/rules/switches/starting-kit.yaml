name: Starting gear
topic: creation
groups: 6
book:
  any: Bought with the starting money
words: equipment kit pack shopping free quick
---
id: usual
name: A free kit by class
text: A new character is given the usual kit of their class, and keeps their money.
needs: [classes, not dcc or commoner-start]
procedure create.kit:
  - take kit: usual
---
id: chosen
name: Any gear, for nothing
text: A new character takes any sensible gear without paying, and keeps their money.
needs: [classes, not dcc or commoner-start]
procedure create.kit:
  - take kit: chosen
---
id: random
name: A free kit, and odds and ends
text: A new character is given the usual kit of their class, and two rolls on the table of odds and ends.
needs: [bx or lotfp]
table odds-and-ends:
  name: Odds and ends
  rows:
    1: [give crowbar]
    2: [give garlic]
    3: [give grappling-hook]
    4: [give hammer]
    5: [give holy-water]
    6: [give iron-spikes]
    7: [give lantern]
    8: [give mirror]
    9: [give oil: 2]
    10: [give pole]
    11: [give large-sack]
    12: [give wolfsbane]
procedure create.kit:
  - take kit: usual
  - table odds-and-ends
  - table odds-and-ends
---
id: same-bx
name: One kit for all
text: Nobody shops. Everyone starts with leather armour, a sword, a shield, a dagger, a backpack, torches, a tinder box, a waterskin, a rope and rations.
needs: [bx]
setting kit-rations: { name: Days of rations, value: 10, min: 0, max: 30 }
procedure create.kit:
  - give leather-armour
  - give sword
  - give shield
  - give dagger
  - give backpack
  - give torch
  - give tinder-box
  - give waterskin
  - give rope
  - give rations: { count: kit_rations, loose: yes }
---
id: same-lotfp
name: One kit for all
text: Nobody shops. Everyone starts with leather armour, a sword, a shield, a dagger, a backpack, torches, a tinder box, a waterskin, a rope and rations.
needs: [lotfp]
setting kit-rations: { name: Days of rations, value: 10, min: 0, max: 30 }
procedure create.kit:
  - give light-armour
  - give sword
  - give shield
  - give dagger
  - give backpack
  - give torch
  - give tinder-box
  - give waterskin
  - give rope
  - give rations: { count: kit_rations, loose: yes }
---
id: same-bfrpg
name: One kit for all
text: Nobody shops. Everyone starts with leather armour, a shortsword, a shield, a dagger, a backpack, torches, a tinder box, a waterskin, a rope and rations.
needs: [bfrpg]
setting kit-rations: { name: Days of rations, value: 7, min: 0, max: 30 }
procedure create.kit:
  - give leather-armour
  - give shortsword
  - give shield
  - give dagger
  - give backpack
  - give torch
  - give tinderbox
  - give waterskin
  - give rope
  - give rations: { count: kit_rations, loose: yes }
