name: Healing by rest
topic: health
groups: 4
book:
  any: The book’s own rate
  bx: 1d3 for a full day of rest
  lotfp: 1 a night, and 1d3 more for a full day
  bfrpg: 1 a night, or 2 for a full day
  srd35: 1 a level each night, or 2 for a full day
words: sleep night natural recovery bed hit points
---
id: night
name: A fixed number each night
text: A night’s sleep heals a fixed number of hit points, and a full day of rest no more.
needs: [bx or lotfp or bfrpg, not grit]
setting night-healing: { name: Hit points a night, value: 1, min: 1, max: 20 }
procedure rest:
  - if night: [heal: night_healing]
---
id: night-and-day
name: 1 a night, and 1d3 a day
text: A night’s sleep heals 1 hit point. A full day of rest heals 1d3 instead.
needs: [bx or lotfp or bfrpg, not grit]
procedure rest:
  - if day: [heal: 1d3]
  - else if night: [heal: 1]
---
id: level
name: Your level each night
text: A night’s sleep heals 1 hit point for each level.
needs: [bx or lotfp or bfrpg, not grit]
procedure rest:
  - if night: [heal: 'max(1, level)']
---
id: hit-die
name: A hit die each night
text: A night’s sleep heals one roll of your hit die.
needs: [bx or lotfp or bfrpg, not grit]
procedure rest:
  - if night: [heal: 1d(hit_die)]
---
id: full
name: Everything, overnight
text: A night’s sleep restores every hit point.
needs: [bx or lotfp or bfrpg, not grit]
procedure rest:
  - if night: [heal: hp.max - hp]
