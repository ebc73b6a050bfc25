name: Charges on wands
topic: gear
groups: 1
book: { any: Charges are kept by hand }
words: wand staff rod uses item counter
---
id: each
name: Each item keeps its own
text: Any wand, rod or staff can be given a number of charges under Gear, and each use spends one of its own.
needs: [not knave, not cairn]
counter charges: { on: items }
move spend-charge: { name: Use a charge, when: item, if: item.charges.max, pinned: yes, steps: [pay item.charges: 1] }
