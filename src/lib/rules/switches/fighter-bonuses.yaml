name: Bonuses for fighters
topic: classes
groups: 5
book: { any: Only the class’s own }
words: weapon specialisation mastery damage deed die
together: true
---
id: damage
name: More damage
text: Fighters add to the damage of every weapon.
needs: [bx or lotfp or bfrpg or srd35]
setting fighter-damage: { name: Bonus to damage, value: 1, min: 1, max: 5 }
weapons fighter-arms: { name: Fighter, if: is.fighter, damage-bonus: fighter_damage }
---
id: growing-damage
name: Damage that grows with level
text: Fighters add 1 to weapon damage, and 1 more every few levels.
needs: [bx or bfrpg]
setting damage-every: { name: Levels for each further point, value: 3, min: 1, max: 20 }
weapons veteran-arms: { name: Fighter’s level, if: is.fighter, damage-bonus: 1 + level / damage_every }
---
id: chosen-weapon
name: A chosen weapon
text: A fighter picks one kind of weapon, and has a bonus to hit and to damage with it.
needs: [bx or lotfp or bfrpg]
setting chosen-hit: { name: Bonus to hit, value: 1, max: 5 }
setting chosen-damage: { name: Bonus to damage, value: 1, max: 5 }
speciality chosen-weapon: { among: weapons, if: is.fighter, bonus: chosen_hit, damage: chosen_damage }
---
id: deed-die
name: A deed die
text: When a fighter hits, a deed die adds to the damage, and on 3 or more a declared stunt works too. It is a d3 at level 1, and one side larger with each level up to a d8.
needs: [bx or lotfp or bfrpg]
move deed-die:
  when: hit
  if: is.fighter
  steps:
    - roll: 1d(min(8, level + 2))
    - add amount: roll
    - if roll >= 3: [say: The deed succeeds.]
