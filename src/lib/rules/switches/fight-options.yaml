name: Options in a fight
topic: fighting
groups: 5
book: { any: Only the book’s own }
words: parry defend dodge retreat charge wrestle grapple subdue non-lethal surprise flank
together: true
rules: [stances, stunts, manoeuvres, called-shots]
---
id: parry
name: Parry
text: In place of attacking, you may defend yourself for a bonus to AC that round.
needs: [bx or lotfp or bfrpg or dcc]
setting parry-bonus: { name: Bonus to AC, value: 2, min: 1, max: 6 }
condition parrying-blows: { name: Parrying, good: yes, lasts: 1 round, modifiers: [ac + parry_bonus] }
move take-guard: { name: Parry, if: fighting, pinned: yes, steps: [gain parrying-blows] }
---
id: reckless
name: All-out attack
text: You may trade AC for as large a bonus to hit in melee, for one round.
needs: [bx or lotfp or bfrpg or dcc]
setting all-out: { name: Points traded, value: 2, min: 1, max: 6 }
condition going-all-out: { name: All out, lasts: 1 round, modifiers: [attack + all_out when melee, ac - all_out] }
move go-all-out: { name: All-out attack, if: fighting, pinned: yes, steps: [gain going-all-out] }
---
id: retreat
name: Retreat
text: You may flee a melee at full speed. For that round your shield does not count, and your AC is 2 worse.
needs: [bx or lotfp or bfrpg]
condition in-flight: { name: Fleeing, lasts: 1 round, modifiers: [ac - 2 - shield.bonus] }
move flee-melee: { name: Retreat, if: fighting, steps: [gain in-flight] }
---
id: wrestling
name: Wrestling
text: To wrestle, each side rolls d20 and adds its melee attack bonus. The higher holds, disarms or throws the other.
needs: [bx or lotfp or bfrpg]
number wrestling: { value: attack.melee, roll: d20 plus }
---
id: subdual
name: Blows that do not kill
text: You may strike to subdue, for half damage. A foe that this brings to 0 is knocked out.
needs: [bx or lotfp or bfrpg]
move subdue:
  when: hit
  ticked: To subdue
  steps: [set amount: 'max(1, amount / 2)', say: At 0 the foe is only knocked out.]
---
id: surprise
name: A bonus against the surprised
text: Attacks on a foe who is surprised have a bonus.
needs: [bx or lotfp or bfrpg]
setting surprise-bonus: { name: Bonus to hit, value: 2, min: 1, max: 6 }
bonus unready-foe: { name: Surprise, modifiers: [attack + surprise_bonus against a surprised foe] }
