name: Armour class
topic: fighting
groups: 10
book: { any: 'Ascending: higher is better' }
words: ac descending ascending thac0 matrix
---
id: descending-bx
name: Descending, with THAC0
text: Armour class counts down from 9 for the unarmoured. Each attack shows its THAC0, and its options hold the attack matrix.
needs: [bx]
change number ac: { down-from: 19 }
---
id: descending-bfrpg
name: Descending, with THAC0
text: Armour class counts down from 9 for the unarmoured. Each attack shows its THAC0, and its options hold the attack matrix.
needs: [bfrpg]
change number ac: { down-from: 20 }
---
id: descending-lotfp
name: Descending, with THAC0
text: Armour class counts down from 9 for the unarmoured. Each attack shows its THAC0, and its options hold the attack matrix.
needs: [lotfp]
change number ac: { down-from: 20 }
---
id: descending-dcc
name: Descending, with THAC0
text: Armour class counts down from 10 for the unarmoured. Each attack shows its THAC0, and its options hold the attack matrix.
needs: [dcc]
change number ac: { down-from: 20 }
---
id: descending-srd35
name: Descending, with THAC0
text: Armour class counts down from 10 for the unarmoured. Each attack shows its THAC0, and its options hold the attack matrix.
needs: [srd35]
change number ac: { down-from: 20 }
