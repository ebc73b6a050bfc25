name: Scrolls, copying and research
topic: magic
groups: 8
book:
  any: Left to the GM
  bx: Scrolls are made from level 9, and copying is a chance by Intelligence
words: scribe write scroll spellbook learn transcribe invent holmes
together: true
---
id: writing
name: Scrolls at any level
text: Any caster can write a scroll of a spell that they can cast. It takes money and days for each level of the spell.
needs: [bx or lotfp or bfrpg]
setting scroll-price: { name: The price for each spell level, value: 100, min: 0, max: 10000 }
setting scroll-days: { name: Days for each spell level, value: 7, min: 0, max: 60 }
move write-a-scroll:
  name: Write a scroll
  if: caster
  steps:
    - write scroll
    - pay money: amount * scroll_price
    - if scroll_days: [wait: amount * scroll_days days]
---
id: copying-bx
name: Copying has a price
text: A spell within your reach is copied from a book or a scroll without fail. It takes money and days for each level of the spell.
needs: [bx]
remove: [move copy-spell]
setting copying-price: { name: The price for each spell level, value: 100, min: 0, max: 10000 }
setting copying-days: { name: Days for each spell level, value: 1, min: 0, max: 60 }
move copy-at-a-price:
  name: Copy a spell
  text: From a scroll or another’s book
  if: caster.book
  steps:
    - learn spells: chosen
    - pay money: amount * copying_price
    - if copying_days: [wait: amount * copying_days days]
---
id: copying
name: Copying has a price
text: A spell within your reach is copied from a book or a scroll without fail. It takes money and days for each level of the spell.
needs: [lotfp or bfrpg]
setting copying-price: { name: The price for each spell level, value: 100, min: 0, max: 10000 }
setting copying-days: { name: Days for each spell level, value: 1, min: 0, max: 60 }
move copy-at-a-price:
  name: Copy a spell
  text: From a scroll or another’s book
  if: caster.book
  steps:
    - learn spells: chosen
    - pay money: amount * copying_price
    - if copying_days: [wait: amount * copying_days days]
---
id: research
name: Research has a price
text: A spell within your reach can be worked out with no copy to hand. It takes money and days for each level of the spell.
needs: [bx or lotfp or bfrpg]
setting research-price: { name: The price for each spell level, value: 1000, min: 0, max: 100000 }
setting research-days: { name: Days for each spell level, value: 14, min: 0, max: 90 }
move research-a-spell:
  name: Research a spell
  if: caster.book
  steps:
    - learn spells: chosen
    - pay money: amount * research_price
    - if research_days: [wait: amount * research_days days]
