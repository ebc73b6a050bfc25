name: Initiative
topic: fighting
groups: 8
book:
  any: Each rolls alone, unless the GM’s Fight is set to sides
  brp: The highest Dexterity acts first
  knave: One d6 decides which side acts first
  cairn: A Dexterity save to act first
words: order sides group individual simultaneous phases turn
---
id: sides
name: By sides
text: Each side rolls one d6, with no bonus, and the higher side acts first.
needs: [bx or lotfp or bfrpg or srd35 or dcc]
initiative by-sides: { by: sides }
---
id: phases
name: By sides, in phases
text: Each side rolls one d6. A side moves, shoots, casts and then strikes, and in each phase the higher Dexterity acts first.
needs: [bx or lotfp or bfrpg or srd35 or dcc]
initiative by-phases: { by: sides, phases: [Movement, Missiles, Magic, Melee], rank: dex }
---
id: simultaneous
name: All at once
text: Nobody rolls. Everyone acts at the same time, so a foe who is slain still strikes in that round.
needs: [bx or lotfp or bfrpg or srd35 or dcc or brp]
initiative at-once: { by: together }
---
id: simultaneous-phases
name: All at once, in phases
text: Nobody rolls. Both sides move, then both shoot, cast and strike.
needs: [bx or lotfp or bfrpg or srd35 or dcc or brp]
initiative at-once: { by: together, phases: [Movement, Missiles, Magic, Melee] }
---
id: dex-ties
name: Each alone, with ties by Dexterity
text: Everyone rolls alone. Of two with the same total, the higher Dexterity acts first.
needs: [bx or lotfp or bfrpg or srd35 or dcc]
initiative dex-ties: { name: Ties, rank: dex }
---
id: d10
name: Each alone, on a d10
text: Everyone rolls a d10 for initiative, and adds their usual bonus.
needs: [bx or lotfp or bfrpg or srd35 or dcc]
change number initiative: { roll: d10 plus }
---
id: d20
name: Each alone, on a d20
text: Everyone rolls a d20 for initiative, and adds their usual bonus.
needs: [bx or lotfp or bfrpg]
change number initiative: { roll: d20 plus }
