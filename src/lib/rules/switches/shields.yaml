name: Shields that break
topic: fighting
groups: 7
book: { any: A shield only adds to armour }
shortcut: { name: Shields can be broken, variants: [breaking-shields] }
words: splinter sunder sacrifice shield block
templates: [breaking-shields]
---
id: fighters
name: For fighters only
text: Once the damage is known, a fighter may give up their shield and take none of it.
needs: [bx or lotfp or bfrpg or srd35]
move splinter: { name: Break the shield, when: cancel-damage, if: is.fighter, steps: [use up in-use:shield] }
---
id: save
name: With a save
text: As you take a blow, you may put your shield in its way. The shield breaks, and if you save against paralysis you take no damage.
needs: [bx or lotfp or bfrpg or srd35]
move splinter:
  name: Break the shield
  when: before-damage
  ticked: Break the shield
  if: shield.count
  steps:
    - use up in-use:shield
    - test save.paralysis
    - if passed: [set amount: 0]
---
id: soak
name: It soaks a die of damage
text: As you take a blow, you may give up your shield to take a die less from it.
needs: [bx or lotfp or bfrpg or srd35]
setting shield-die: { name: The die that it soaks, value: 12, min: 2, max: 20 }
move splinter:
  name: Break the shield
  when: before-damage
  ticked: Break the shield
  if: shield.count
  steps: [use up in-use:shield, subtract amount: 1d(shield_die)]
---
id: magic
name: A magic shield loses a plus
text: Once the damage is known, you may give up your shield and take none of it. A magic shield loses a plus until the next game night instead, as long as it has one.
needs: [bx or lotfp or bfrpg or srd35]
counter dents: { name: Pluses lost, on: items, starts: empty, refill: game-night }
bonus dented: { name: Dented shield, modifiers: [ac - shield.dents] }
move splinter:
  name: Break the shield
  when: cancel-damage
  if: shield.count
  steps:
    - if shield.plus > shield.dents: [add shield.dents: 1]
    - else: [use up in-use:shield]
---
id: neighbour
name: For a neighbour too
text: You may give up your shield to stop one blow, to you or to someone beside you. A magic shield loses a plus until the next game night instead, as long as it has one.
needs: [bx or lotfp or bfrpg or srd35]
counter dents: { name: Pluses lost, on: items, starts: empty, refill: game-night }
bonus dented: { name: Dented shield, modifiers: [ac - shield.dents] }
move splinter:
  name: Break the shield
  when: cancel-damage
  if: shield.count
  steps:
    - if shield.plus > shield.dents: [add shield.dents: 1]
    - else: [use up in-use:shield]
move cover-neighbour:
  name: Shield a neighbour
  if: shield.count
  pinned: yes
  steps:
    - if shield.plus > shield.dents: [add shield.dents: 1]
    - else: [use up in-use:shield]
    - ally: [gain shielded-by-ally]
condition shielded-by-ally: { name: Behind a shield, text: An ally’s shield stops one blow., good: yes, lasts: 1 round }
move blow-stopped:
  name: An ally’s shield
  when: before-damage
  if: has.shielded_by_ally
  steps:
    - confirm: Is this the blow that the shield stopped?
    - if passed: [set amount: 0]
    - lose shielded-by-ally
