name: Weapon traits
topic: fighting
groups: 9
book: { any: A weapon has its die and no more }
words: two-handed dual wield finesse reach spear second rank dexterity
together: true
rules: [fighting-styles]
---
id: larger-die
name: Two hands, a larger die
text: A two-handed melee weapon deals the next larger die, up to a d12.
needs: [bx or lotfp or bfrpg]
weapons two-hands-larger:
  name: Two hands
  if: weapon.hands = 2 and not weapon.ranged and weapon.die < 12 and weapon.max = weapon.die
  damage: 1d(weapon.die + 2)
---
id: two-hands-better
name: Two hands, the better of two dice
text: A two-handed melee weapon rolls its die twice, and keeps the better.
needs: [bx or lotfp or bfrpg, not d6-damage]
weapons two-hands-better:
  name: Two hands
  if: weapon.hands = 2 and not weapon.ranged and weapon.max = weapon.die
  damage: 2d(weapon.die)kh1
---
id: both-hands
name: A second hand on the hilt
text: A one-handed melee weapon longer than a short sword deals 1 more damage while you hold no shield and no other weapon.
needs: [bx or lotfp]
weapons second-hand:
  name: A second hand
  if: weapon.hands = 1 and weapon.reach > 1 and not weapon.ranged and not shield.count and not offhand.count
  damage-bonus: 1
---
id: two-weapons
name: Two weapons, the better of two dice
text: With a weapon in each hand you make one attack, roll its die twice, and keep the better.
needs: [bx or lotfp or bfrpg]
weapons paired-better: { name: Two weapons, if: offhand.count and not weapon.ranged and weapon.max = weapon.die, damage: 2d(weapon.die)kh1 }
---
id: two-weapons-bonus
name: Two weapons, a bonus to hit
text: With a weapon in each hand you make one attack, with a bonus.
needs: [bx or lotfp or bfrpg, not fighting-styles]
setting paired-bonus: { name: Bonus to hit, value: 1, min: 1, max: 4 }
weapons paired-aim: { name: Two weapons, if: offhand.count and not weapon.ranged, hit-bonus: paired_bonus }
---
id: finesse
name: Dexterity for light weapons
text: In melee with a dagger or a short sword, add Dexterity to hit in place of Strength, if that is better.
needs: [bx or lotfp or bfrpg]
weapons light-blades:
  name: Dexterity for Strength
  if: weapon.piercing and weapon.hands = 1 and weapon.reach < 2 and not weapon.spear and not weapon.ranged
  hit-bonus: max(0, dex.mod - str.mod)
---
id: second-rank
name: Spears from the second rank
text: A spear, a pole-arm or another long weapon can strike from the second rank, at a penalty.
needs: [bx or lotfp]
setting rank-penalty: { name: Penalty to hit, value: 2, max: 4 }
bonus second-rank:
  name: Second rank
  if: weapon.reach = 3
  modifiers: [{ to: attack, value: -rank_penalty, unless: [ranged], situation: from the second rank }]
