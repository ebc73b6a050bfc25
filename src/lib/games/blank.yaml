name: A new game
text: Three scores, hit points and a handful of gear. Change anything.
game: { round: 10, unarmed: 1d4 }

score str: { name: Strength, roll: d20 under }
score dex: { name: Dexterity, roll: d20 under }
score wil: { name: Will, roll: d20 under }
counter hp: { name: Hit points, meter: health }
number ac: { name: Armour class, value: 10 + worn.armour }
number xp.next: { name: XP for the next level, value: level * 1000 }
coin gp: { name: Gold }

item dagger: { price: 3, damage: 1d4 }
item sword: { price: 10, damage: 1d8 }
item bow: { price: 25, damage: 1d6, hands: 2, range: [150] }
item leather: { name: Leather armour, price: 20, armour: 2 }
item shield: { price: 10, armour: 1 }
item torch: { price: 1, bundle: 6, light: 60 }
item rope: { price: 1 }

procedure create.scores:
  - roll scores: 3d6
  - set hp.max: 1d6 + 2
procedure create.gear:
  - give sword
  - give torch
  - give gp: 3d6 * 5
procedure damage:
  - spill hp
procedure dying:
  - die
procedure rest:
  - if night: [heal: 1d6]
procedure advance:
  - add hp.max: 1d6
