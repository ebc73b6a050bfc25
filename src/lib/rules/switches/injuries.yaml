name: Lasting injuries
topic: health
groups: 6
book: { any: None }
words: wounds scars maimed dismemberment permanent
---
id: score
name: A point from a random score
text: Whoever falls to 0 hit points and lives loses 1 point of a random score for good. It takes a rule that lets you live at 0.
needs: [dying, modifiers]
move lasting-harm: { when: falls, steps: [table score-lost] }
table score-lost:
  rows:
    1: { title: Strength, steps: [subtract str: 1] }
    2: { title: Dexterity, steps: [subtract dex: 1] }
    3: { title: Constitution, steps: [subtract con: 1] }
    4: { title: Intelligence, steps: [subtract int: 1] }
    5: { title: Wisdom, steps: [subtract wis: 1] }
    6: { title: Charisma, steps: [subtract cha: 1] }
---
id: con
name: A point of Constitution
text: Whoever falls to 0 hit points and lives loses Constitution for good. It takes a rule that lets you live at 0.
needs: [dying, modifiers]
setting con-lost: { name: Points lost, value: 1, min: 1, max: 6 }
move lasting-harm: { when: falls, steps: [subtract con: con_lost] }
---
id: table
name: A table of injuries
text: Whoever falls to 0 hit points and lives, by a save or otherwise, rolls a d8 for an injury.
needs: [dying, modifiers, d20-attack]
move lasting-harm: { when: falls, steps: [table lasting-injuries] }
table lasting-injuries:
  rows:
    1: { title: An eye lost, steps: [gain eye-gone] }
    2: { title: A ruined knee, steps: [gain ruined-knee] }
    3: { title: A torn shoulder, steps: [subtract str: 1] }
    4: { title: Crushed fingers, steps: [subtract dex: 1] }
    5: { title: A pierced lung, steps: [subtract con: 1] }
    6: { title: A cracked skull, steps: [subtract int: 1] }
    7: { title: A broken face, steps: [subtract cha: 1] }
    8: { title: Only a scar }
condition eye-gone: { name: An eye lost, trait: yes, modifiers: [attack -2 when ranged] }
condition ruined-knee: { name: A ruined knee, trait: yes, modifiers: [speed halved] }
