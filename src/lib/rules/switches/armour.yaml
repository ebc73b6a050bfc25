name: Helmets and armour
topic: gear
groups: 5
book: { any: Armour has a fixed value }
words: helmet helm leather notch wear dexterity cap shield ac
together: true
---
id: helmet
name: A helmet adds to AC
text: The shop sells a helmet, which makes AC 1 better.
needs: [bx or lotfp or bfrpg]
item war-helmet: { name: Helmet, category: Armour, price: 10, armour: 1, worn: extra }
---
id: helmet-breaks
name: A helmet can be given up
text: The shop sells a great helm. Once the damage of a critical hit is known, you may let the helm be ruined and take none of it.
needs: [bx or lotfp or bfrpg]
item great-helm: { category: Armour, price: 10, armour: 0, worn: extra }
move lose-helm: { name: Lose the helm, when: cancel-damage, if: worn.great_helm, steps: [use up great-helm] }
---
id: leather
name: Another value for leather
text: Leather armour has a bonus of its own.
needs: [bx or bfrpg]
setting leather-bonus: { name: What leather adds to AC, value: 3, max: 6 }
bonus our-leather: { name: Our leather, if: armour.leather_armour, modifiers: [ac + leather_bonus - 2] }
---
id: shield
name: A better shield
text: A shield adds more than 1 to AC.
needs: [bx or lotfp or bfrpg]
setting shield-bonus: { name: What a shield adds to AC, value: 2, min: 1, max: 4 }
bonus our-shield: { name: A better shield, if: shield.count, modifiers: [ac + shield_bonus - 1] }
---
id: notches
name: Armour takes notches
text: A critical hit on you, or a fumble of your own, notches the suit that you wear. Each notch takes 1 from its bonus, down to nothing, until it is mended under Gear.
needs: [bx or lotfp or bfrpg or srd35]
counter notches: { on: items, starts: empty }
bonus notched: { name: Notches, modifiers: [{ to: ac, value: '-min(armour.notches, armour.bonus)' }] }
move notch-by-critical: { name: Notched by a critical hit, when: damaged, ticked: Critical hit, steps: [add armour.notches: 1] }
move notch-by-fumble: { name: Notched by a fumble, when: natural-1, of: attack, steps: [add armour.notches: 1] }
---
id: dex-cap
name: Metal armour caps Dexterity
text: In chain or plate, only so much of a Dexterity bonus counts for AC.
needs: [bx or bfrpg]
setting chain-cap: { name: The most in chain, value: 2, max: 3 }
setting plate-cap: { name: The most in plate, value: 1, max: 3 }
bonus dex-capped:
  name: Heavy armour
  if: armour.metal
  modifiers: [{ to: ac, value: '-max(0, dex.mod - if(armour.bonus - armour.plus > 4, plate_cap, chain_cap))' }]
