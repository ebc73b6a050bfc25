name: More attacks for fighters
topic: fighting
groups: 6
book: { any: One attack a round, srd35: More attacks come with the attack bonus }
words: cleave chop sweep multiple extra kill
---
id: cleave
name: Another attack on each kill
text: A fighter who fells a foe in melee attacks again at once, for as long as foes keep falling.
needs: [bx or lotfp or bfrpg]
move cleave-on: { name: Cleave, when: hit, if: is.fighter and not weapon.ranged, steps: [say: 'If that fells the foe, attack again.'] }
---
id: cleave-once
name: One more attack on a kill
text: Once a round, a fighter who fells a foe in melee attacks again at once.
needs: [bx or lotfp or bfrpg]
move cleave-on:
  name: Cleave
  when: hit
  if: is.fighter and not weapon.ranged
  steps:
    - say: 'If that fells the foe, attack again, once in this round.'
---
id: cleave-weak
name: Another attack on a kill, against the weak
text: A fighter who fells a foe of 1 hit die or less in melee attacks again at once, up to their level in a round.
needs: [bx or lotfp or bfrpg]
move cleave-on:
  name: Cleave
  when: hit
  if: is.fighter and not weapon.ranged
  steps:
    - say: 'If that fells a foe of 1 hit die, attack again, up to [[level]] more in this round.'
---
id: sweep
name: An attack a level, against the weak
text: Against foes of 1 hit die or less, a fighter makes one melee attack for each level.
needs: [bx or lotfp or bfrpg]
number sweeping-attacks: { name: Attacks against 1 hit die, value: is.fighter * level, quiet: yes }
---
id: by-level
name: More attacks with level
text: A fighter gains another attack each round every few levels.
needs: [bx or lotfp or bfrpg]
setting attack-every: { name: Levels for each further attack, value: 5, min: 1, max: 20 }
number attacks-a-round: { name: Attacks a round, value: is.fighter * (1 + level / attack_every), quiet: yes }
