name: Healing after a fight
topic: health
groups: 4
book: { any: None }
words: bind wounds bandage first aid breather kit
---
id: die
name: A small die
text: After each fight, whoever is hurt and still standing binds their wounds, and heals a small die.
needs: [dying, levels, not grit]
setting binding-die: { name: The die, value: 3, min: 2, max: 12 }
setting binding-bonus: { name: Added to it, value: 0, max: 6 }
move bind-up: { name: Binding wounds, when: fight-end, if: hp > 0 and hp < hp.max, steps: [heal: 1d(binding_die) + binding_bonus] }
---
id: hit-die
name: A hit die
text: After each fight, whoever is hurt and still standing heals one roll of their hit die.
needs: [dying, levels, not grit, classes, not dcc]
move bind-up: { name: Binding wounds, when: fight-end, if: hp > 0 and hp < hp.max, steps: [heal: 1d(hit_die)] }
---
id: never-full
name: A small die, never to full
text: After each fight, whoever is still standing heals a small die. It never mends the last hit point.
needs: [dying, levels, not grit]
setting binding-die: { name: The die, value: 3, min: 2, max: 12 }
move bind-up:
  name: Binding wounds
  when: fight-end
  if: hp > 0 and hp < hp.max - 1
  steps:
    - heal: min(1d(binding_die), hp.max - 1 - hp)
---
id: fresh
name: A small die, of that fight’s wounds
text: After each fight, whoever is still standing heals a small die, and no more than that fight cost them.
needs: [dying, levels, not grit]
setting binding-die: { name: The die, value: 3, min: 2, max: 12 }
counter fresh-wounds: { starts: empty, refill: fight, quiet: yes }
move note-wounds: { name: Fresh wounds, when: damaged, steps: [add fresh-wounds: amount] }
move wounds-mend: { name: Fresh wounds mend, when: healed, if: fresh_wounds, steps: [subtract fresh-wounds: amount] }
move bind-up:
  name: Binding wounds
  when: fight-end
  if: hp > 0 and fresh_wounds
  steps:
    - heal: min(1d(binding_die), fresh_wounds)
    - set fresh-wounds: 0
---
id: first-aid
name: A first-aid skill and a kit
text: First aid is a d6 skill that takes a turn and one of a kit’s ten uses. A pass heals the face rolled, and a 6 costs the patient 1. Each patient gets one try a fight, for that fight’s wounds.
needs: [bx or lotfp or bfrpg]
skill bandaging: { name: First aid, start: 1, roll: d6 under }
counter dressings: { on: items }
counter fresh-wounds: { starts: empty, refill: fight, quiet: yes }
move note-wounds: { name: Fresh wounds, when: damaged, steps: [add fresh-wounds: amount] }
move wounds-mend: { name: Fresh wounds mend, when: healed, if: fresh_wounds, steps: [subtract fresh-wounds: amount] }
item aid-kit:
  name: First-aid kit
  price: 10
  figures: { dressings: 10 }
  steps:
    - pay item.dressings: 1
    - wait: 1 turn
    - test skill.bandaging
    - ally:
        self: yes
        steps:
          - if not fresh_wounds: [refuse: The patient has no untreated wound from this fight.]
          - if face = 6: [damage: 1]
          - else if passed: [heal: 'min(face, fresh_wounds)']
          - set fresh-wounds: 0
