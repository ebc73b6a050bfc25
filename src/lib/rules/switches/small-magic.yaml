name: Small magic for free
topic: magic
groups: 5
book:
  any: Every bit of magic takes a spell
words: cantrips read magic detect identify at will
together: true
---
id: read-at-will
name: Read Magic at will
text: An arcane caster reads magical writing without a spell.
needs: [bx or lotfp or bfrpg]
move read-magic-at-will:
  name: Read magic
  text: It takes no spell
  if: caster.arcane
  steps: [say: The magical writing is plain to you.]
---
id: read-daily
name: Read Magic once a day
text: An arcane caster can read magical writing once a day without spending a spell.
needs: [bx or lotfp or bfrpg]
condition has-read-magic: { name: Has read magic today, trait: yes }
move read-magic-daily:
  name: Read magic
  text: Once a day, it takes no spell
  if: caster.arcane and not has.has_read_magic
  steps:
    - say: The magical writing is plain to you.
    - gain has-read-magic
move read-magic-afresh:
  name: A fresh mind
  when: night
  steps: [lose has-read-magic]
---
id: cantrips
name: Cantrips
text: A caster can work a set number of harmless tricks a day, such as a spark, a whisper or a puff of wind. None deals damage.
needs: [bx or lotfp or bfrpg]
setting cantrips-a-day: { name: Cantrips a day, value: 3, min: 1, max: 99 }
counter cantrips: { name: Cantrips, for: casters, max: cantrips_a_day, refill: night }
move work-a-cantrip:
  name: Work a cantrip
  if: caster
  steps: [pay cantrips: 1]
---
id: detect
name: A chance to sense magic
text: An arcane caster who spends a turn on a thing or a place has a chance in six to tell whether it is enchanted.
needs: [bx or lotfp or bfrpg]
setting sensing-chance: { name: The chance in 6, value: 2, min: 1, max: 6 }
move sense-magic:
  if: caster.arcane
  steps:
    - wait: 1 turn
    - if 1d6 <= sensing_chance: [say: You can tell whether it is enchanted.]
    - else: [say: You cannot tell.]
---
id: identify
name: A chance to identify magic
text: An arcane caster who studies a magic item for an hour has a chance in a hundred, for each level, to learn what it does.
needs: [bx or lotfp or bfrpg]
setting identifying-chance: { name: Per cent for each level, value: 10, min: 1, max: 100 }
move identify-magic:
  name: Study a magic item
  if: caster.arcane
  steps:
    - wait: 1 hour
    - if 1d100 <= level * identifying_chance: [say: The GM tells you what it does.]
    - else: [say: It keeps its secret.]
