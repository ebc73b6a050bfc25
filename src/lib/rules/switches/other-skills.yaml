name: Other skills and checks
topic: skills
groups: 6
book: { any: Only the book’s own }
words: d6 lore arcana wand scroll hunting bend bars doors dc advantage second try
together: true
rules: [new-skills]
---
id: devices
name: A skill for wands and scrolls
text: Anyone can try to work a wand or a scroll with a d6 skill. After a failure, the GM may have it go badly wrong.
needs: [bx or lotfp or bfrpg]
skill magic-devices: { start: 1, roll: d6 under }
move device-fails: { name: A device misfires, when: rolled, of: skill.magic-devices, if: not passed, steps: [say: The GM says what goes wrong.] }
---
id: lore
name: A skill for lore
text: Anyone knows something of a legend or a relic on 1 in 6, plus their Intelligence bonus.
needs: [bx or lotfp or bfrpg]
skill old-lore: { name: Legends, value: '1 + max(0, int.mod)', roll: d6 under }
---
id: bend-bars
name: Bending bars
text: Bars bend and gates lift on a d100 roll, at 10% for each point of Strength bonus.
needs: [bx or lotfp or bfrpg]
number bend-bars: { section: Skills, value: 'max(0, str.mod) * 10', roll: d100 under }
---
id: doors
name: Doors open for the strong
text: Everyone opens doors on 2 in 6, and the strong on 3 in 6. The Strength modifier does not count.
needs: [bx or bfrpg]
setting doors-from: { name: Strong from a Strength of, value: 15, min: 3, max: 19 }
bonus strong-shoulder: { name: Strength, modifiers: [skill.open-doors is 2 + (str >= doors_from)] }
---
id: dc
name: Checks against a DC
text: An ability check is d20 plus the modifier, against one number unless the GM names another.
needs: [bx or lotfp]
setting usual-dc: { name: The usual DC, value: 12, min: 2, max: 30 }
change number check.str: { value: str.mod, roll: d20 plus, target: usual_dc }
change number check.dex: { value: dex.mod, roll: d20 plus, target: usual_dc }
change number check.con: { value: con.mod, roll: d20 plus, target: usual_dc }
change number check.int: { value: int.mod, roll: d20 plus, target: usual_dc }
change number check.wis: { value: wis.mod, roll: d20 plus, target: usual_dc }
change number check.cha: { value: cha.mod, roll: d20 plus, target: usual_dc }
---
id: prepared
name: Two dice for good preparation
text: With the right tools or a good plan, roll a skill twice and keep the better.
needs: [bx or lotfp or bfrpg]
bonus well-prepared: [skills advantage while well prepared]
---
id: second-try
name: Second tries
text: You may roll a failed try again, at the price of a turn.
needs: [bx or lotfp or bfrpg]
move try-again: { name: 'Try again, in a turn', when: reroll, if: not fighting, steps: [wait: 1 turn] }
---
id: hunting
name: Hunting takes a watch
text: Hunting takes some hours, and finds game on a d6.
needs: [levels]
setting hunt-hours: { name: Hours, value: 4, min: 1, max: 24 }
setting hunt-chance: { name: Chance in 6, value: 1, min: 1, max: 6 }
move go-hunting:
  steps:
    - wait: hunt_hours hours
    - if 1d6 <= hunt_chance: [say: You find game.]
    - else: [say: You find nothing.]
