name: The score for initiative
topic: fighting
groups: 3
book: { any: Dexterity, bx: 'Dexterity, from −2 to +2', dcc: Agility }
words: initiative bonus dex wis wisdom
---
id: dex
name: The whole Dexterity modifier
text: Whoever rolls initiative alone adds their whole Dexterity modifier.
needs: [bx]
bonus initiative-score: { name: Dexterity, modifiers: [initiative is dex.mod] }
---
id: wis
name: Wisdom
text: Whoever rolls initiative alone adds Wisdom in place of Dexterity.
needs: [bx or bfrpg]
bonus initiative-score: { name: Wisdom, modifiers: [initiative is wis.mod] }
---
id: will
name: Wisdom or Will
text: Whoever rolls initiative alone adds this score in place of Dexterity.
needs: [lotfp or srd35]
bonus initiative-score: { name: In place of Dexterity, modifiers: [initiative + wis.mod - dex.mod] }
---
id: better
name: The better of Dexterity and Wisdom
text: Whoever rolls initiative alone adds the better of the two modifiers.
needs: [bx or bfrpg]
bonus initiative-score: { name: Dexterity or Wisdom, modifiers: ['initiative is max(dex.mod, wis.mod)'] }
