name: Placing scores
topic: creation
groups: 14
book:
  any: In the order rolled
  lotfp: One pair may be swapped
  cairn: One pair may be swapped
  knave: One pair may be swapped
  srd35: Arranged freely
words: ability stats attributes arrange assign swap order taste
---
id: arrange
name: Arrange freely
text: Give the rolls to the scores in any order you like.
needs: [not brp or srd35]
procedure create.placing:
  - place scores: freely
---
id: swap
name: Swap one pair
text: You may swap two of your scores.
needs: [not brp or lotfp or cairn or knave]
procedure create.placing:
  - swap scores
---
id: in-order
name: Strictly in order
text: Each roll stays with the score that it was made for.
needs: [lotfp or cairn or knave or srd35]
procedure create.placing:
  - place scores: rolled
---
id: flip
name: 21 minus every score
text: You may take every score from 21, so that each 3 becomes an 18. It is all of them or none.
needs: [not brp or knave]
procedure create.placing:
  - place scores: flipped
---
id: either-end
name: From either end
text: You may read your list of rolls backwards, so that the last goes to the first score.
needs: [not brp]
procedure create.placing:
  - place scores: reversed
