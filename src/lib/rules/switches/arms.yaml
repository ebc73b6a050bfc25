name: Who may use which weapon
topic: classes
groups: 6
book: { any: Anyone may use anything, bx: Each class has its limits, bfrpg: Each class and race has its limits, srd35: By proficiency }
words: weapon armour restrictions limits forbidden allowed cleric magic-user sword
together: true
---
id: any-weapon
name: Any class, any weapon
text: Nobody is barred from any weapon. It goes well with damage by class.
needs: [bx or bfrpg]
limit any-weapon: { name: 'Any class, any weapon', text: 'Your class’s limits on weapons are lifted.', allows: [weapons] }
---
id: any-armour
name: Any class, any armour
text: Nobody is barred from any armour or shield.
needs: [bx or bfrpg]
limit any-armour: { name: 'Any class, any armour', text: 'Your class’s limits on armour are lifted.', allows: [armour] }
---
id: wizard-swords
name: Swords for magic-users
text: Magic-users may also use swords that take one hand.
needs: [bx or bfrpg]
limit wizard-swords: { name: 'Swords for magic-users', text: 'Magic-users may also use swords that take one hand.', who: [magic-user], allows: [sword, short-sword, longsword, shortsword] }
---
id: wizard-missiles
name: Slings and crossbows for magic-users
text: Magic-users may also use slings and crossbows.
needs: [bx or bfrpg]
limit wizard-missiles: { name: 'Slings and crossbows for magic-users', text: 'Magic-users may also use slings and crossbows.', who: [magic-user], allows: [sling, crossbow] }
---
id: holy-weapon
name: The weapon of a cleric’s god
text: A cleric names the weapon of their god, and may use it whatever its kind.
needs: [bx or bfrpg]
speciality holy-weapon: { name: The god’s weapon, among: weapons, if: is.cleric }
limit holy-weapon: { name: 'The weapon of a cleric’s god', text: 'A cleric names the weapon of their god, and may use it whatever its kind.', who: [cleric], allows: [chosen] }
---
id: small-folk
name: No great weapons for the small
text: Dwarves, halflings and gnomes cannot use lances, pole-arms, two-handed swords or long bows.
needs: [bx]
limit small-folk: { name: 'No great weapons for the small', text: 'Dwarves, halflings and gnomes cannot use lances, pole-arms, two-handed swords or long bows.', who: [dwarf, halfling, gnome], forbids: [lance, pole-arm, two-handed-sword, long-bow] }
