name: What each score modifies
topic: classes
groups: 8
book:
  any: Strength helps in melee, Dexterity with AC and missiles, and Wisdom with some saves
  lotfp: Will helps every save, and only Fighters add Strength to damage
words: ability modifier bonus wisdom strength dexterity constitution saves damage
together: true
---
id: wisdom-saves
name: Wisdom on all saves
text: The Wisdom modifier counts on every save, and not only against magic.
needs: [bx]
bonus wisdom-on-saves:
  name: Wisdom
  modifiers:
    - { to: saves, value: wis.mod, unless: [magic, against magic] }
---
id: wisdom-saves-bfrpg
name: Wisdom on all saves
text: The Wisdom modifier counts on every save, and not only against charms.
needs: [bfrpg]
bonus wisdom-on-saves:
  name: Wisdom
  modifiers:
    - { to: saves, value: wis.mod, unless: [against charms] }
---
id: each-save
name: A score for each save
text: Constitution counts on saves against death, Strength against paralysis, and Dexterity against breath. Wisdom counts against magic as before.
needs: [bx]
bonus scores-on-saves:
  name: Its score
  modifiers: [save.death + con.mod, save.paralysis + str.mod, save.breath + dex.mod]
---
id: each-save-bfrpg
name: A score for each save
text: Constitution counts on saves against death, Intelligence against wands, Strength against paralysis, Dexterity against breath, and Wisdom against spells.
needs: [bfrpg]
bonus scores-on-saves:
  name: Its score
  modifiers:
    - { to: save.death, value: con.mod, unless: [poison, against poison] }
    - { to: save.wands, value: int.mod, unless: [against illusions] }
    - save.paralysis + str.mod
    - save.breath + dex.mod
    - { to: save.spells, value: wis.mod, unless: [against charms] }
---
id: strength-damage
name: Strength on damage for all
text: Every class adds its Strength modifier to melee damage, as a Fighter does.
needs: [lotfp]
bonus strength-for-all:
  name: Strength
  if: not is.fighter
  modifiers: [damage + str.mod when melee]
---
id: dexterity-damage
name: Dexterity on missile damage
text: The Dexterity modifier adds to the damage of missiles.
needs: [bx]
bonus dexterity-on-damage:
  name: Dexterity
  modifiers: [damage + dex.mod when ranged]
---
id: one-hand
name: Strength is capped in one hand
text: A weapon in one hand gains no more than a set bonus to damage from Strength. A two-handed one gains it all.
needs: [bx or bfrpg]
setting one-handed-strength: { name: The most in one hand, value: 1, min: 0, max: 2 }
bonus strength-in-one-hand:
  name: Only one hand
  modifiers:
    - { to: damage, value: 'min(0, one_handed_strength - str.mod)', when: [melee], unless: [two-handed] }
