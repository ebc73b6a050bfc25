name: Preparing and casting spells
topic: magic
groups: 7
book:
  any: Spells are memorised, and always work
words: vancian memorise memorize prepare spontaneous roll to cast failure components
together: true
---
id: no-memorising
name: No memorising
text: Nothing is chosen in the morning. Each slot casts any spell of its level that you know.
needs: [spell-slots, not srd35]
remove: [move memorise]
---
id: no-doubles
name: No spell twice
text: No spell can be memorised, or cast, more than once in a day.
needs: [spell-slots, not srd35]
number spell-copies: { name: Castings of one spell in a day, value: 1, section: none }
---
id: check
name: A roll to cast
text: Casting takes a check of Intelligence, or of Wisdom for a divine caster. On a failure the spell is spent and does nothing.
needs: [bx or lotfp or bfrpg]
move roll-to-cast:
  when: casting
  steps:
    - if caster.divine: [test check.wis]
    - else: [test check.int]
    - if not passed: [fail spell]
---
id: chance
name: A chance of failure
text: Each spell has a chance in a hundred to fail, for each of its levels. It is spent all the same.
needs: [bx or lotfp or bfrpg]
setting failure-chance: { name: Per cent for each spell level, value: 5, min: 1, max: 50 }
move chance-of-failure:
  when: casting
  steps:
    - if 1d100 <= amount * failure_chance: [fail spell]
---
id: components
name: Components strengthen a spell
text: A caster who burns costly components, for a price by the spell’s level, casts as if of a higher level.
needs: [bx or lotfp or bfrpg]
setting component-price: { name: The price for each spell level, value: 10, min: 0, max: 1000 }
setting component-levels: { name: Levels gained, value: 1, min: 1, max: 5 }
move costly-components:
  when: casting
  ticked: With components
  steps:
    - pay money: amount * component_price
    - strengthen spell: component_levels
---
id: delay
name: Delay strengthens a spell
text: A caster who spends a round more on a spell casts it as if of a higher level.
needs: [bx or lotfp or bfrpg]
setting delay-levels: { name: Levels gained, value: 1, min: 1, max: 5 }
move slow-casting:
  when: casting
  ticked: A round longer
  steps:
    - wait: 1 round
    - strengthen spell: delay_levels
