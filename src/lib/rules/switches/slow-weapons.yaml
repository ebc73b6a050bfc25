name: Slow and quick weapons
topic: fighting
groups: 6
book: { any: A weapon does not change the order, bx: Two-handed weapons are noted as striking last }
words: initiative two-handed last first reach bow readied
---
id: not-slow
name: No weapon is slow
text: Two-handed weapons and crossbows strike in their wielder’s usual turn.
needs: [bx]
change item battle-axe: { text: Takes both hands. }
change item crossbow: { text: Takes a round to reload. }
change item pole-arm: { text: Double damage when set against a charge. }
change item staff: { text: Takes both hands. }
change item two-handed-sword: { text: Takes both hands. }
---
id: last
name: Two-handed weapons go last
text: Whoever holds a two-handed melee weapon or a crossbow acts after everyone else. The GM’s Fight keeps that order.
needs: [bx or lotfp or bfrpg]
initiative slow-last: { name: A slow weapon, last: weapon.hands = 2 and not weapon.ranged or weapon.crossbow }
---
id: first
name: Two-handed weapons go first
text: Reach tells. Whoever holds a two-handed melee weapon acts before everyone else.
needs: [bx or lotfp]
initiative long-first: { name: A long weapon, first: weapon.hands = 2 and not weapon.ranged }
change item battle-axe: { text: Takes both hands. }
change item crossbow: { text: Takes a round to reload. }
change item pole-arm: { text: Double damage when set against a charge. }
change item staff: { text: Takes both hands. }
change item two-handed-sword: { text: Takes both hands. }
---
id: bows-first
name: Readied bows go first
text: Whoever has a bow or a crossbow in hand acts before everyone else.
needs: [bx or lotfp or bfrpg]
initiative bows-first: { name: A readied bow, first: weapon.hands = 2 and weapon.ranged }
---
id: penalty
name: Two-handed weapons roll at a penalty
text: Whoever holds a two-handed melee weapon takes a penalty when they roll initiative alone.
needs: [bx or lotfp]
setting slow-penalty: { name: Penalty, value: 1, min: 1, max: 6 }
bonus slow-weapon: { name: A slow weapon, if: weapon.hands = 2 and not weapon.ranged, modifiers: [initiative - slow_penalty] }
change item battle-axe: { text: Takes both hands. }
change item crossbow: { text: Takes a round to reload. }
change item pole-arm: { text: Double damage when set against a charge. }
change item staff: { text: Takes both hands. }
change item two-handed-sword: { text: Takes both hands. }
