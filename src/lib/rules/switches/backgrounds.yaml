name: Backgrounds
topic: creation
groups: 4
book:
  any: None
words: secondary skill trade profession occupation trait quirk history past
together: true
---
id: trade
name: A former trade
text: Roll for the trade that you left. You know what anyone of that trade would know.
needs: [classes, not dcc or commoner-start]
choice former-trade: { table: former-trades }
table former-trades:
  rows:
    - Baker
    - Beekeeper
    - Bowyer
    - Brewer
    - Carter
    - Charcoal burner
    - Cooper
    - Farmer
    - Ferryman
    - Fisher
    - Gravedigger
    - Herbalist
    - Mason
    - Miner
    - Pedlar
    - Rat-catcher
    - Sailor
    - Scribe
    - Smith
    - Trapper
---
id: trait
name: A trait
text: Roll for what people first notice about you.
needs: [classes, not dcc or commoner-start]
choice striking-trait: { table: striking-traits }
table striking-traits:
  rows:
    - A booming laugh
    - A broken nose
    - Always eating
    - Counts everything
    - Fine clothes gone to rags
    - Hums when afraid
    - Ink-stained fingers
    - Never sits with their back to a door
    - One white lock of hair
    - Speaks in proverbs
    - Talks to animals
    - Very tall
---
id: history
name: A short history
text: Roll for where you grew up, and for why you left.
needs: [classes, not dcc or commoner-start]
choice upbringing: { name: Grew up, table: upbringings }
choice departure: { name: Left home, table: departures }
table upbringings:
  name: Where you grew up
  rows:
    - On a hill farm
    - In a port’s back streets
    - In a temple’s care
    - With a marching army
    - In a great house’s kitchens
    - On the road
table departures:
  name: Why you left
  rows:
    - With debts unpaid
    - After a fire
    - To find a lost sibling
    - Ahead of the law
    - On a dare
    - With a map that may be false
