import type { ReferenceTable } from '../../../engine';

const COLUMNS = [
  'Monster',
  'AC',
  'Hit dice',
  'Hit points',
  'To hit',
  'Attacks',
  'Speed',
  'Saves',
  'Morale',
  'Alignment',
  'XP',
  'Number',
  'Treasure',
  'Special'
];

/** A monster to a line, in the order of the columns. */
const MONSTERS = `
Acolyte|17|1|4|+0|mace (1d6)|60|11 12 14 16 15|7|any|10|1d8 (1d20)|U|leader
Air Elemental (Lesser)|17|8*|36|+7|blow (1d8)|360 flying|8 9 10 10 12|10|neutral|1,200|1 (1)||whirlwind, harmed only by magic
Amber Golem|13|10**|45|+8|2 × claw (2d6), bite (2d10)|180|10 11 12 13 14|12|neutral|2,300|1 (1)||immunity, detect invisible creatures, harmed only by magic
Ape, White|13|4|18|+3|2 × claw (1d4) or thrown rock (1d6)|120|12 13 14 15 16|7|neutral|75|1d6 (2d4)||
Bandit|13|1|4|+0|weapon (1d6 or by weapon)|120|13 14 13 16 15|8|neutral or chaotic|10|1d8 (3d10)|U (A in the lair)|leader
Basilisk|15|6+1**|28|+6|bite (1d10 + petrification), gaze (petrification)|60|10 11 12 13 14|9|neutral|950|1d6 (1d6)|F|surprise, petrifying touch, petrifying gaze
Berserker|12|1+1*|5|+1|weapon (1d8 or by weapon)|120|12 13 14 15 16|12|neutral|19|1d6 (3d10)|P (B in the lair)|battle rage
Black Bear|13|4|18|+3|2 × claw (1d3), bite (1d6)|120|12 13 14 15 16|7|neutral|75|1d4 (1d4)|U|bear hug
Black Dragon|17|7**|31|+6|2 × claw (1d4+1), bite (2d10) or breath|90, 240 flying|8 9 10 10 12|8|chaotic|1,250|1d4 (1d4)|H|breath weapon, spells, energy immunity
Black Pudding|13|10*|45|+8|touch (3d8)|60|10 11 12 13 14|12|neutral|1,600|1 (0)||immunity, division, erode wood and metal, cling, harmed only by fire
Black Widow|13|3*|13|+2|bite (2d6 + poison)|60, 120 in webs|12 13 14 15 16|8|neutral|50|1d3 (1d3)|U|poison, webs
Blink Dog|14|4*|18|+3|bite (1d6)|120|10 11 12 13 14|6|lawful|125|1d6 (1d6)|C|blink
Blue Dragon|19|9**|40|+7|2 × claw (1d6+1), bite (3d10) or breath|90, 240 flying|8 9 10 10 12|9|neutral|2,300|1d4 (1d4)|H|breath weapon, spells, energy immunity
Boar|12|3|13|+2|tusk (2d4)|150|12 13 14 15 16|9|neutral|35|1d6 (1d6)||
Bone Golem|17|8|36|+7|2 × weapon (1d6 or by weapon) or 4 × weapon (1d6 or by weapon)|120|10 11 12 13 14|12|neutral|650|1 (1)||immunity, attack multiple opponents, energy immunity, harmed only by magic
Brigand|13 or 15 or 16|1|4|+0|weapon (1d6 or by weapon)|120|12 13 14 15 16|8|chaotic|10|0 (1d4×10)|A|
Bronze Golem|19|20**|90|+13|fist (3d10 + 1d10 heat)|240|6 7 8 8 10|12|neutral|4,300|1 (1)||immunity, fire immunity, harmed only by magic
Bugbear|14|3+1|14|+3|weapon (2d4 or by weapon +1)|90|12 13 14 15 16|9|chaotic|50|2d4 (5d4)|B|surprise
Bull Shark|15|2|9|+1|bite (2d4) or ram (stun)|180|12 13 14 15 16|7|neutral|20|0 (3d6)||feeding frenzy
Caecilia|13|6*|27|+5|bite (1d8)|60|12 13 14 15 16|9|neutral|500|1d3 (1d3)|B|swallow whole
Camel|12|2|9|+1|bite (1), hoof (1d4)|150|12 13 14 15 16|7|neutral|20|0 (2d4)||
Carcass Crawler|12|3+1*|14|+3|8 × tentacle (paralysis)|120|12 13 14 15 16|9|neutral|75|1d3 (1d3)|B|paralysis, cling
Cave Bear|14|7|31|+6|2 × claw (1d8), bite (2d6)|120|12 13 14 15 16|9|neutral|450|1d2 (1d2)|V|bear hug
Cave Locust|15|2|9|+1|bite (1d2) or jump (1d4) or spit (stench)|60, 180 flying|12 13 14 15 16|5|neutral|20|2d10 (1d10)||blend in with stone, shriek, jump, spit, poison immunity
Centaur|14|4|18|+3|2 × hoof (1d6), weapon (1d6 or by weapon)|180|10 11 12 13 14|8|neutral|75|0 (2d10)|A|
Centipede, Giant|10|1/2*|2|+0|bite (poison)|60|14 15 16 17 18|7|neutral|6|2d4 (1d8)||poison
Chimera|15|9**|40|+7|2 × claw (1d3), goat’s gore (2d4), lion’s bite (2d4), dragon’s bite (3d4) or breath (3d6)|120, 180 flying|8 9 10 10 12|9|chaotic|2,300|1d2 (1d4)|F|breath weapon
Cloud Giant|15|12+3|57|+9|weapon (6d6) or boulder (3d6)|120|6 7 8 8 10|10|neutral|1,100|1d2 (1d3)|E + 5,000 gp|boulder throwing
Cockatrice|13|5**|22|+4|beak (1d6 + petrification)|90, 180 flying|10 11 12 13 14|7|neutral|425|1d4 (1d8)|D|petrification
Crab, Giant|17|3|13|+2|2 × pincer (2d6)|60|12 13 14 15 16|7|neutral|35|1d2 (1d6)||
Crab Spider|12|2*|9|+1|bite (1d8 + poison)|120|12 13 14 15 16|7|neutral|25|1d4 (1d4)|U|ambush, surprise, cling, poison
Crystal Living Statue|15|3|13|+2|2 × blow (1d6)|90|12 13 14 15 16|11|lawful|35|1d6 (1d6)||immunity
Cyclops|14|13*|58|+9|club (3d10) or rock (3d6)|90|4 5 6 5 8|9|chaotic|2,300|1 (1d4)|E + 5,000 gp|rock throwing, curse
Devil Swine|16 (10 in human form)|9*|40|+7|gore (2d6) or weapon (1d6 or by weapon) or magic (charm)|180, 120 in human form|8 9 10 10 12|10|chaotic|1,600|1d3 (1d4)|C|shapechange, ambush, charm person, summon animals, infection, harmed only by silver or magic
Dire Wolf|13|4+1|19|+4|bite (2d4)|150|12 13 14 15 16|8|neutral|125|1d4 (2d4)||
Djinni (Lesser)|14|7+1*|32|+7|fists (2d8), magic|90, 240 flying|4 5 6 5 8|12|neutral|850|1 (1)||magic powers, harmed only by magic
Doppelgänger|14|4*|18|+3|bite (1d12)|90|6 7 8 8 10|10|chaotic|125|1d6 (1d6)|E|shape stealing, spell immunity
Draco|14|4+2|20|+4|bite (1d10)|120, 210 gliding|12 13 14 15 16|7|neutral|125|1d4 (1d8)|U|
Draft Horse|12|3|13|+2||90|12 13 14 15 16|6|neutral|35|0 (0)||
Dragon Turtle|21|30*|135|+14|2 × claw (1d8), bite (1d6×10) or breath|30, 90 swimming|4 5 6 5 8|10|chaotic|9,000|0 (1)|H|breath weapon
Driver Ant|16|4*|18|+3|bite (2d6)|180|12 13 14 15 16|7 (12 in melee)|neutral|125|2d4 (4d6)|U|
Dryad|14|2*|9|+1|magic (charm)|120|10 11 12 13 14|6|neutral|25|0 (1d6)|D|charm
Dwarf|15|1|4|+0|weapon (1d8 or by weapon)|60|8 9 10 13 12|8 (10 with leader)|lawful or neutral|10|1d6 (5d8)|G|leader
Earth Elemental (Lesser)|17|8*|36|+7|blow (1d8)|60|8 9 10 10 12|10|neutral|1,200|1 (1)||harmed only by magic
Efreeti (Lesser)|16|10*|45|+8|fists (2d8), magic|90, 240 flying|4 5 6 5 8|12|chaotic|1,600|1 (1)||magic powers, harmed only by magic
Elephant|14|9|40|+7|2 × tusk (2d4) or trample (4d8)|120|10 11 12 13 14|8|neutral|900|0 (1d20)|Tusks|charge, trample
Elf|14|1+1*|5|+1|weapon (1d8 or by weapon)|120|12 13 13 15 15|8 (10 with leader)|neutral|19|1d4 (2d12)|E|spells, leader
Ferret, Giant|14|1+1|5|+1|bite (1d8)|150|12 13 14 15 16|8|neutral|15|1d8 (1d12)||
Fire Beetle|15|1+2|6|+1|bite (2d4)|120|12 13 14 15 16|7|neutral|15|1d8 (2d6)||
Fire Elemental (Lesser)|17|8*|36|+7|blow (1d8)|120|8 9 10 10 12|10|neutral|1,200|1 (1)||harmed only by magic
Fire Giant|15|11+2|51|+9|weapon (5d6) or boulder (3d6)|120|6 7 8 8 10|9|chaotic|1,100|1d2 (1d3)|E + 5,000 gp|boulder throwing, fire immunity
Flame Salamander|17|8*|36|+7|2 × claw (1d4), bite (1d8), heat aura (1d8)|120|8 9 10 10 12|8|neutral|1,200|1d4+1 (2d4)|F|heat aura, fire immunity, harmed only by magic
Frost Giant|15|10+1|46|+8|weapon (4d6) or boulder (3d6)|120|6 7 8 8 10|9|chaotic|900|1d2 (1d4)|E + 5,000 gp|boulder throwing, cold immunity
Frost Salamander|16|12*|54|+9|4 × claw (1d6), bite (2d6), cold aura (1d8)|120|6 7 8 8 10|9|chaotic|1,900|1d3 (1d3)|E|cold aura, cold immunity, harmed only by magic
Gargoyle|14|4|18|+3|2 × claw (1d3), bite (1d6), horn (1d4)|90, 150 flying|8 9 10 10 12|11|chaotic|75|1d6 (2d4)|C|blend in with stone, spell immunity, harmed only by magic
Gecko|14|3+1|14|+3|bite (1d8)|120|12 13 14 15 16|7|neutral|50|1d6 (1d10)|U|cling
Gelatinous Cube|11|4*|18|+3|touch (2d4 + paralysis)|60|12 13 14 15 16|12|neutral|125|1 (0)|V|surprise, paralysis, energy immunity
Ghoul|13|2*|9|+1|2 × claw (1d3 + paralysis), bite (1d3 + paralysis)|90|12 13 14 15 16|9|chaotic|25|1d6 (2d8)|B|paralysis, undead
Giant Bat|13|2|9|+1|bite (1d4)|30, 180 flying|12 13 14 15 16|8|neutral|20|1d10 (1d10)||echolocation
Giant Crocodile|18|15|67|+10|bite (3d8)|90, 90 swimming|8 9 10 10 12|9|neutral|1,350|0 (1d3)||feeding frenzy
Giant Hawk|13|3+3|16|+3|talons or beak (1d6)|450 flying|12 13 14 15 16|8|neutral|50|0 (1d3)||swoop
Giant Piranha|13|3+3|16|+3|bite (1d8)|150|12 13 14 15 16|7|neutral|50|0 (2d4)||
Giant Rat|12|1/2|2|+0|bite (1d3 + disease)|120, 60 swimming|12 13 14 15 16|8|neutral|5|3d6 (3d10)|C|disease, afraid of fire
Giant Rattler|14|4*|18|+3|2 × bite (1d4 + poison)|120|12 13 14 15 16|8|neutral|125|1d4 (1d4)|U|poison
Giant Roc|19|36|162|+14|2 × claw (3d6), bite (8d6)|60, 480 flying|2 3 4 3 6|10 (12 in lair)|lawful|6,250|0 (1)|I|swoop
Giant Vampire Bat|13|2|9|+1|bite (1d4 + unconsciousness)|30, 180 flying|12 13 14 15 16|8|neutral|20|1d10 (1d10)||echolocation, blood drain
Gnoll|14|2|9|+1|weapon (2d4 or by weapon +1)|90|12 13 14 15 16|8|chaotic|20|1d6 (3d6)|D|leader
Gnome|14|1|4|+0|weapon (1d6 or by weapon)|60|8 9 10 13 12|8 (10 in sight of leader or chieftain)|lawful or neutral|10|1d8 (5d8)|C|infravision, leader
Goblin|13|1-1|3|+0|weapon (1d6 or by weapon)|60|14 15 16 17 18|7 (9 with king)|chaotic|5|2d4 (6d10)|R (C in the lair)|infravision, hate the sun
Gold Dragon|21|11**|49|+8|2 × claw (2d4), bite (6d6) or breath|90, 240 flying|6 7 8 8 10|10|lawful|2,700|1d4 (1d4)|H|breath weapon, spells, shape changing, energy immunity
Gorgon|17|8*|36|+7|gore (2d6) or breath (petrify)|120|8 9 10 10 12|8|chaotic|1,200|1d2 (1d4)|E|charge, petrifying breath
Great White Shark|15|8|36|+7|bite (2d10)|180|10 11 12 13 14|7|neutral|650|0 (1d4)||feeding frenzy
Green Dragon|18|8**|36|+7|2 × claw (1d6), bite (3d8) or breath|90, 240 flying|8 9 10 10 12|9|chaotic|1,750|1d4 (1d4)|H|breath weapon, spells, energy immunity
Green Slime|always hit|2*|9|+1|touch (consume flesh)|3|12 13 14 15 16|12|neutral|25|1 (0)||surprise, acid, consume flesh, immunity, harmed only by fire or cold
Grey Ooze|11|3*|13|+2|touch (2d8)|10|12 13 14 15 16|12|neutral|50|1 (1)||blend in with stone, acid, energy immunity
Griffon|14|7|31|+6|2 × claw (1d4), bite (2d8)|120, 360 flying|10 11 12 13 14|8|neutral|450|0 (2d8)|E|
Grizzly Bear|13|5|22|+4|2 × claw (1d4), bite (1d8)|120|12 13 14 15 16|8|neutral|175|1 (1d4)|U|bear hug
Halfling|12|1-1|3|+0|weapon (1d6 or by weapon)|90|8 9 10 13 12|7|lawful|5|3d6 (5d8)|V (B in the lair)|
Harpy|12|3*|13|+2|2 × claw (1d4), weapon (1d6 or by weapon), song (charm)|60, 150 flying|12 13 14 15 16|7|chaotic|50|1d6 (2d4)|C|charm, magic resistance
Hellhound (3)|15|3*|13|+2|bite (1d6) or breath (3d6)|120|12 13 14 15 16|9|chaotic|50|2d4 (2d4)|C|fire breath, fire immunity, detect invisible
Hellhound (4)|15|4*|18|+3|bite (1d6) or breath (4d6)|120|10 11 12 13 14|9|chaotic|125|2d4 (2d4)|C|fire breath, fire immunity, detect invisible
Hellhound (5)|15|5*|22|+4|bite (1d6) or breath (5d6)|120|10 11 12 13 14|9|chaotic|300|2d4 (2d4)|C|fire breath, fire immunity, detect invisible
Hellhound (6)|15|6*|27|+5|bite (1d6) or breath (6d6)|120|10 11 12 13 14|9|chaotic|500|2d4 (2d4)|C|fire breath, fire immunity, detect invisible
Hellhound (7)|15|7*|31|+6|bite (1d6) or breath (7d6)|120|8 9 10 10 12|9|chaotic|850|2d4 (2d4)|C|fire breath, fire immunity, detect invisible
Hill Giant|15|8|36|+7|weapon (2d8)|120|8 9 10 10 12|8|chaotic|650|1d4 (2d4)|E + 5,000 gp|
Hippogriff|14|3+1|14|+3|2 × claw (1d6), bite (1d10)|180, 360 flying|12 13 14 15 16|8|neutral|50|0 (2d8)||
Hobgoblin|13|1+1|5|+1|weapon (1d8 or by weapon)|90|12 13 14 15 16|8 (10 with king)|chaotic|15|1d6 (4d6)|D|
Horned Chameleon|17|5*|22|+4|tongue/bite (2d4), horn (1d6), tail (knock down)|120|12 13 14 15 16|7|neutral|300|1d3 (1d6)|U|surprise, sticky tongue
Hydra (10)|14|10|80|+8|10 × bite (1d10)|120|6 7 8 8 10|9|neutral|900|1 (1)|B|
Hydra (11)|14|11|88|+8|11 × bite (1d10)|120|6 7 8 8 10|9|neutral|1,100|1 (1)|B|
Hydra (12)|14|12|96|+9|12 × bite (1d10)|120|6 7 8 8 10|9|neutral|1,100|1 (1)|B|
Hydra (5)|14|5|40|+4|5 × bite (1d10)|120|10 11 12 13 14|9|neutral|175|1 (1)|B|
Hydra (6)|14|6|48|+5|6 × bite (1d10)|120|10 11 12 13 14|9|neutral|275|1 (1)|B|
Hydra (7)|14|7|56|+6|7 × bite (1d10)|120|8 9 10 10 12|9|neutral|450|1 (1)|B|
Hydra (8)|14|8|64|+7|8 × bite (1d10)|120|8 9 10 10 12|9|neutral|650|1 (1)|B|
Hydra (9)|14|9|72|+7|9 × bite (1d10)|120|8 9 10 10 12|9|neutral|900|1 (1)|B|
Insect Swarm (3)|12|3|13|+2|swarm (2 or 4)|30, 60 flying|14 15 16 17 18|11|neutral|35|1 (1d3)||immunity, harmed only by fire or cold
Invisible Stalker|16|8*|36|+7|blow (4d4)|120|8 9 10 10 12|12|neutral|1,200|1 (1)||surprise
Iron Living Statue|17|4|18|+3|2 × blow (1d8)|30|10 11 12 13 14|11|neutral|75|1d4 (1d4)||immunity, absorb metals
Killer Bee|12|1/2*|2|+0|sting (1d3 + poison + lodged stinger)|150 flying|12 13 14 15 16|9|neutral|6|1d6 (5d6)|Honey|die after attacking, poison
Kobold|12|1/2|2|+0|weapon (1d4 or by weapon −1)|60|14 15 16 17 18|6 (8 with chieftain)|chaotic|5|4d4 (6d10)|P (J in the lair)|ambush, infravision
Large Crocodile|16|6|27|+5|bite (2d8)|90, 90 swimming|12 13 14 15 16|7|neutral|275|0 (1d4)||feeding frenzy
Leech, Giant|12|6|27|+5|bite (1d6 + blood drain)|90|12 13 14 15 16|10|neutral|275|0 (1d4)||blood drain
Lion|13|5|22|+4|2 × claw (1d4+1), bite (1d10)|150|12 13 14 15 16|9|neutral|175|1d4 (1d8)|U|
Lizard Man|14|2+1|10|+2|weapon (1d6+1 or by weapon +1)|60, 120 in water|12 13 14 15 16|12|neutral|25|2d4 (6d6)|D|
Manticore|15|6+1|28|+6|2 × claw (1d4), bite (2d4) or 6 × tail spike (1d6)|120, 180 flying|10 11 12 13 14|9|chaotic|350|1d2 (1d4)|D|tail spikes
Mastodon|16|15|67|+10|2 × tusk (2d6) or trample (4d8)|120|8 9 10 10 12|8|neutral|1,350|0 (2d8)|Tusks|charge, trample
Medium|10|1**|4|+0|dagger (1d4) or spell|120|13 14 13 16 15|7|any|16|1d4 (1d12)|V|spells
Medium Herd Animal|12|3|13|+2|butt (1d6)|240|12 13 14 15 16|5|neutral|35|0 (3d10)||stampede
Medusa|11|4**|18|+3|snakebites (1d6 + poison)|90|10 11 12 13 14|8|chaotic|175|1d3 (1d4)|F|petrification, poison, magic resistance
Merman|13|1|4|+0|weapon (1d6 or by weapon)|120|12 13 14 15 16|8|neutral|10|0 (1d20)|A|
Minotaur|13|6|27|+5|gore (1d6), bite (1d6) or weapon (1d6+2 or by weapon +2)|120|10 11 12 13 14|12|chaotic|275|1d6 (1d8)|C|
Mountain Lion|13|3+2|15|+3|2 × claw (1d3), bite (1d6)|150|12 13 14 15 16|8|neutral|50|1d4 (1d4)|U|
Mule|12|2|9|+1|kick (1d4) or bite (1d3)|120|14 15 16 17 18|8|neutral|20|1d8 (2d6)||
Mummy|16|5+1*|23|+5|touch (1d12 + disease)|60|10 11 12 13 14|12|chaotic|400|1d4 (1d12)|D|paralyse with terror, disease, damage immunity, undead, harmed only by fire or magic
Neanderthal (Caveman)|11|2|9|+1|weapon (2d4 or by weapon +1)|120|12 13 14 15 16|7|lawful|20|1d10 (1d4×10)|C|
Nixie|12|1|4|+0|weapon (1d4) or group spell (charm)|120|12 13 13 15 15|6|neutral|10|0 (2d20)|B|charm
Noble|17|3|13|+2|weapon (1d8 or by weapon)|60|12 13 14 15 16|8|any|35|2d6 (2d6)|V × 3|
Nomad|12 or 15|1|4|+0|weapon (1d6 or by weapon)|120|12 13 14 15 16|8|any|10|0 (1d4×10)|A|
Normal Bat|13|1 hp|1|−1|swarm (confusion)|9, 120 flying|14 15 16 17 18|6|neutral|5|1d100 (1d100)||echolocation, swarm
Normal Crocodile|14|2|9|+1|bite (1d8)|90, 90 swimming|12 13 14 15 16|7|neutral|20|0 (1d8)||feeding frenzy
Normal Hawk|11|1/2|2|+0|talons or beak (1d2)|480 flying|14 15 16 17 18|7|neutral|5|0 (1d6)||swoop
Normal Human|10|1/2|2|−1|weapon (1d6 or by weapon)|120|14 15 16 17 18|6|any|5|1d4 (1d20)|U|
Normal Rat|10|1 hp|1|+0|bite per pack (1d6 + disease)|60, 30 swimming|14 15 16 17 18|5|neutral|5|5d10 (2d10)|L|disease, afraid of fire, engulf
Normal Rhinoceros|14|6|27|+5|horn (2d4) or trample (2d8)|120|12 13 14 15 16|6|neutral|275|0 (1d12)||charge, trample
Normal Wolf|12|2+2|11|+2|bite (1d6)|180|12 13 14 15 16|6 (8 in larger packs)|neutral|25|2d6 (3d6)||
Ochre Jelly|11|5*|22|+4|touch (2d6)|30|12 13 14 15 16|12|neutral|300|1 (0)||immunity, division, acid, harmed only by fire or cold
Octopus, Giant|12|8|36|+7|8 × tentacle (1d3 + constriction), bite (1d6)|90|10 11 12 13 14|7|neutral|650|0 (1d2)||constriction, ink cloud
Ogre|14|4+1|19|+4|club (1d10)|90|10 11 12 13 14|10|chaotic|125|1d6 (2d6)|C + 1,000 gp|
Oil Beetle|15|2*|9|+1|bite (1d6), oil spray (blistering)|120|12 13 14 15 16|8|neutral|25|1d8 (2d6)||oil spray
Orc|13|1|4|+0|weapon (1d6 or by weapon)|120|12 13 14 15 16|6 (8 with leader)|chaotic|10|2d4 (1d6×10)|D|hate the sun, leader
Owl Bear|14|5|22|+4|2 × claw (1d8), bite (1d8)|120|12 13 14 15 16|9|neutral|175|1d4 (1d4)|C|bear hug
Panther|15|4|18|+3|2 × claw (1d4), bite (1d8)|210|12 13 14 15 16|8|neutral|75|1d2 (1d6)|U|
Pegasus|13|2+2|11|+2|2 × hoof (1d6)|240, 480 flying|12 13 14 15 16|8|lawful|25|0 (1d12)||
Pirate|12 or 14|1|4|+0|weapon (1d6 or by weapon)|120|12 13 14 15 16|7|chaotic|10|0|A|
Pit Viper|13|2*|9|+1|bite (1d4 + poison)|90|12 13 14 15 16|7|neutral|25|1d8 (1d8)||infravision, poison
Pixie|16|1*|4|+0|dagger (1d4)|90, 180 flying|12 13 13 15 15|7|neutral|13|2d4 (1d4×10)|R + S|invisible, surprise
Polar Bear|13|6|27|+5|2 × claw (1d6), bite (1d10)|120|12 13 14 15 16|8|neutral|275|1 (1d2)|U|bear hug
Pterodactyl|12|1|4|+0|bite (1d3)|180 flying|12 13 14 15 16|7|neutral|10|0 (2d4)||
Purple Worm|13|15*|67|+10|bite (2d8), sting (1d8 + poison)|60|8 9 10 10 12|10|neutral|2,300|1d2 (1d4)|D|swallow whole, poison
Red Dragon|20|10**|45|+8|2 × claw (1d8), bite (4d8) or breath|90, 240 flying|6 7 8 8 10|10|chaotic|2,300|1d4 (1d4)|H|breath weapon, spells, energy immunity
Rhagodessa|14|4+2|20|+4|sucker (grab), bite (2d8)|150|12 13 14 15 16|9|neutral|125|1d4 (1d6)|U|grab, cling
Riding Horse|12|2|9|+1|2 × hoof (1d4)|240|12 13 14 15 16|7|neutral|20|0 (0)||
Robber Fly|13|2|9|+1|bite (1d8)|90, 180 flying|12 13 14 15 16|8|neutral|20|1d6 (2d6)|U|surprise, poison immunity, leap
Rock Baboon|13|2|9|+1|club (1d6), bite (1d3)|120|12 13 14 15 16|8|neutral|20|2d6 (5d6)|U|
Rock Living Statue|15|5**|22|+4|2 × magma jet (2d6)|60|10 11 12 13 14|11|chaotic|425|1d3 (1d3)||immunity
Rock Python|13|5*|22|+4|bite (1d4 + constriction)|90|12 13 14 15 16|8|neutral|300|1d3 (1d3)|U|constriction
Rust Monster|17|5|22|+4|feeler (rusting)|120|12 13 14 15 16|7|neutral|175|1d4 (1d4)||rusting
Sabre-Toothed Tiger|13|8|36|+7|2 × claw (1d8), bite (2d8)|150|10 11 12 13 14|10|neutral|650|1d4 (1d4)|V|
Scorpion, Giant|17|4*|18|+3|2 × claw (1d10), sting (1d4 + poison)|150|12 13 14 15 16|11|chaotic|125|1d6 (1d6)|V|poison, grab and sting
Sea Serpent (Lesser)|14|6|27|+5|bite (2d6) or squeeze (1d10 hull damage)|150|12 13 14 15 16|8|neutral|275|0 (2d6)||
Shadow|12|2+2*|11|+2|touch (1d4 + strength drain)|90|12 13 14 15 16|12|chaotic|35|1d8 (1d12)|F|surprise, strength drain, spell immunity, harmed only by magic
Shrew, Giant|15|1|4|+0|2 × bite (1d6)|180|12 13 14 15 16|10|neutral|10|1d4 (1d8)||echolocation
Shrieker|12|3|13|+2||9|12 13 14 15 16|12|neutral|35|1d8 (0)||shriek
Skeleton|12|1|4|+0|weapon (1d6 or by weapon)|60|12 13 14 15 16|12|chaotic|10|3d4 (3d10)||undead
Small Roc|15|6|27|+5|2 × claw (1d4+1), bite (2d6)|60, 480 flying|12 13 14 15 16|8 (12 in lair)|lawful|275|0 (1d12)|I|swoop
Spectre|17|6**|27|+5|touch (1d8 + energy drain)|150, 300 flying|10 11 12 13 14|11|chaotic|725|1d4 (1d8)|E|undead, energy drain, harmed only by magic
Spitting Cobra|12|1*|4|+0|spit (blindness) or bite (1d3 + poison)|90|12 13 14 15 16|7|neutral|13|1d6 (1d6)||blinding spit, poison
Sprite|14|1/2*|2|+0|spell (curse)|60, 180 flying|12 13 13 15 15|7|neutral|6|3d6 (5d8)|S|curse
Squid, Giant|12|6|27|+5|8 × small tentacle (1d4 + constriction), 2 × large tentacle (1d4 + constriction + 1d10 hull damage), beak (1d10 + 2 hull damage)|120|12 13 14 15 16|7|neutral|275|0 (1d4)|V|constriction, ink cloud
Stirge|12|1*|4|+0|beak (1d3 + blood sucking)|30, 180 flying|12 13 14 15 16|9|neutral|13|1d10 (3d12)|L|dive attack, blood sucking
Stone Giant|15|9|40|+7|weapon (3d6) or boulder (3d6)|120|8 9 10 10 12|9|neutral|900|1d2 (1d6)|E + 5,000 gp|boulder throwing
Storm Giant|17|15|67|+10|weapon (8d6), lightning bolt|150|4 5 6 5 8|10|lawful|1,350|1 (1d3)|E + 5,000 gp|summon storm, lightning bolts, lightning immunity
Tarantella|14|4*|18|+3|bite (1d8 + poison)|120|12 13 14 15 16|8|neutral|125|1d3 (1d3)|U|poison
Thoul|13|3**|13|+2|2 × claw (1d3 + paralysis) or weapon (1d6 or by weapon)|120|12 13 14 15 16|10|chaotic|65|1d6 (1d10)|C|paralysis, regeneration
Tiger|13|6|27|+5|2 × claw (1d6), bite (2d6)|150|12 13 14 15 16|9|neutral|275|1 (1d3)|U|surprise
Tiger Beetle|16|3+1|14|+3|bite (2d6)|150|12 13 14 15 16|9|neutral|50|1d6 (2d4)|U|
Toad, Giant|12|2+2|11|+2|bite (1d4+1)|90|12 13 14 15 16|6|neutral|25|1d4 (1d4)||surprise, sticky tongue, swallow whole
Trader|13|1|4|+0|weapon (1d6 or by weapon)|120|12 13 14 15 16|7|any|10|1d8 (3d6)|U + V|
Treant|17|8|36|+7|2 × fist (2d6)|60|8 9 10 10 12|9|lawful|650|0 (1d8)|C|surprise, animate trees
Triceratops|17|11|49|+8|gore (3d6) or trample (3d6)|90|10 11 12 13 14|8|neutral|1,100|0 (1d4)||charge, trample
Troglodyte|14|2*|9|+1|2 × claw (1d4), bite (1d4)|120|12 13 14 15 16|9|chaotic|25|1d8 (5d8)|A|surprise, nauseating stench
Troll|15|6+3*|30|+6|2 × talon (1d6), bite (1d10)|120|10 11 12 13 14|10 (8 fear of fire)|chaotic|650|1d8 (1d8)|D|regeneration, return from death, fear of fire
Tuatara|15|6|27|+5|2 × claw (1d4), bite (2d6)|90|10 11 12 13 14|6|neutral|275|1d2 (1d4)|V|infravision
Tyrannosaurus Rex|16|20|90|+13|bite (6d6)|120|6 7 8 8 10|11|neutral|2,000|0 (1)|V × 3|
Unicorn|17|4*|18|+3|2 × hoof (1d8), horn (1d8)|240|8 9 10 10 12|7|lawful|125|1d6 (1d8)||teleport
Vampire (7)|17|7**|31|+6|touch (1d10 + energy drain) or gaze (charm)|120|8 9 10 10 12|11|chaotic|1,250|1d4 (1d6)|F|undead, energy drain, charming gaze, regeneration, change form, summon beasts, harmed only by magic
Vampire (8)|17|8**|36|+7|touch (1d10 + energy drain) or gaze (charm)|120|8 9 10 10 12|11|chaotic|1,750|1d4 (1d6)|F|undead, energy drain, charming gaze, regeneration, change form, summon beasts, harmed only by magic
Vampire (9)|17|9**|40|+7|touch (1d10 + energy drain) or gaze (charm)|120|8 9 10 10 12|11|chaotic|2,300|1d4 (1d6)|F|undead, energy drain, charming gaze, regeneration, change form, summon beasts, harmed only by magic
Veteran (1)|17|1|4|+0|weapon (1d8 or by weapon)|60|12 13 14 15 16|9|any|10|2d4 (2d6)|V|
Veteran (2)|17|2|9|+0|weapon (1d8 or by weapon)|60|12 13 14 15 16|9|any|20|2d4 (2d6)|V|
Veteran (3)|17|3|13|+0|weapon (1d8 or by weapon)|60|12 13 14 15 16|9|any|35|2d4 (2d6)|V|
War Horse|12|3|13|+2|2 × hoof (1d6)|120|12 13 14 15 16|9|neutral|35|0 (0)||charge
Warp Beast|15|6*|27|+5|2 × tentacle (2d4)|150|10 11 12 13 14|8|neutral|500|1d4 (1d4)|D|displacement
Water Elemental (Lesser)|17|8*|36|+7|blow (1d8)|60, 180 swimming|8 9 10 10 12|10|neutral|1,200|1 (1)||harmed only by magic
Weasel, Giant|12|4+4|22|+4|bite (2d4 + blood sucking)|150|12 13 14 15 16|8|neutral|125|1d4 (1d6)|V|infravision, blood sucking
Werebear|17 (11 in human form)|6*|27|+5|2 × claw (2d4), bite (2d8)|120|10 11 12 13 14|10|neutral|500|1d4 (1d4)|C|bear hug, summon animals, infection, harmed only by silver or magic
Wereboar|15 (10 in human form)|4+1*|19|+4|tusk/bite (2d6)|150|10 11 12 13 14|9|neutral|200|1d4 (2d4)|C|battle rage, summon animals, infection, harmed only by silver or magic
Wererat|12 (10 in human form)|3*|13|+2|bite (1d4) or weapon (1d6 or by weapon)|120|12 13 14 15 16|8|chaotic|50|1d8 (2d8)|C|surprise, summon animals, infection, harmed only by silver or magic
Weretiger|16 (10 in human form)|5*|22|+4|2 × claw (1d6), bite (2d6)|150|10 11 12 13 14|9|neutral|300|1d4 (1d4)|C|surprise, summon animals, infection, harmed only by silver or magic
Werewolf|14 (10 in human form)|4*|18|+3|bite (2d4)|180|10 11 12 13 14|8|chaotic|125|1d6 (2d6)|C|leader, summon animals, infection, harmed only by silver or magic
White Dragon|16|6**|27|+5|2 × claw (1d4), bite (2d8) or breath|90, 240 flying|10 11 12 13 14|8|neutral|725|1d4 (1d4)|H|breath weapon, spells, energy immunity
Wight|14|3*|13|+2|touch (energy drain)|90|12 13 14 15 16|12|chaotic|50|1d6 (1d8)|B|undead, energy drain, harmed only by silver or magic
Wood Golem|12|2+2|11|+2|fist (1d8)|120|12 13 14 15 16|12|neutral|25|1 (1)||immunity, flammable, harmed only by magic
Wraith|16|4**|18|+3|touch (1d6 + energy drain)|120, 240 flying|10 11 12 13 14|12|chaotic|175|1d4 (1d6)|E|undead, damage reduction, energy drain, harmed only by silver or magic
Wyvern|16|7*|31|+6|bite (2d8), sting (1d6 + poison)|90, 240 flying|10 11 12 13 14|9|chaotic|850|1d2 (1d6)|E|poison
Yellow Mould|always hit|2*|9|+1|spores (1d6 + choking)|0|12 13 14 15 16|12|neutral|25|1d8 (1d4)||immunity, spore cloud, harmed only by fire
Zombie|11|2|9|+1|weapon (1d8 or by weapon)|60|12 13 14 15 16|12|chaotic|20|2d4 (4d6)||undead
`;

export const monsters: ReferenceTable = {
  id: 'monsters',
  name: 'Monsters',
  note: 'AC ascends. Each * is a special power. Speed is feet a turn, and a third of it a round. Saves are death, wands, paralysis, breath and spells. The number in brackets is for a lair or the wilds.',
  columns: COLUMNS,
  cells: MONSTERS.trim()
    .split('\n')
    .map((line) => line.split('|'))
};

export const monsterTables: ReferenceTable[] = [
  monsters,
  {
    id: 'monster-attacks',
    name: 'Monsters’ attack bonus',
    columns: ['Hit dice', 'To hit', 'THAC0'],
    cells: [
      ['Normal human', '−1', '20'],
      ['Up to 1', '+0', '19'],
      ['1+ to 2', '+1', '18'],
      ['2+ to 3', '+2', '17'],
      ['3+ to 4', '+3', '16'],
      ['4+ to 5', '+4', '15'],
      ['5+ to 6', '+5', '14'],
      ['6+ to 7', '+6', '13'],
      ['7+ to 9', '+7', '12'],
      ['9+ to 11', '+8', '11'],
      ['11+ to 13', '+9', '10'],
      ['13+ to 15', '+10', '9'],
      ['15+ to 17', '+11', '8'],
      ['17+ to 19', '+12', '7'],
      ['19+ to 21', '+13', '6'],
      ['21+ or more', '+14', '5']
    ]
  },
  {
    id: 'monster-saves',
    name: 'Monsters’ saves',
    columns: ['Hit dice', 'Death', 'Wands', 'Paralysis', 'Breath', 'Spells'],
    cells: [
      ['Normal human', '14', '15', '16', '17', '18'],
      ['1–3', '12', '13', '14', '15', '16'],
      ['4–6', '10', '11', '12', '13', '14'],
      ['7–9', '8', '9', '10', '10', '12'],
      ['10–12', '6', '7', '8', '8', '10'],
      ['13–15', '4', '5', '6', '5', '8'],
      ['16–18', '2', '3', '4', '3', '6'],
      ['19–21', '2', '2', '2', '2', '4'],
      ['22 or more', '2', '2', '2', '2', '2']
    ]
  },
  {
    id: 'monster-xp',
    name: 'XP for monsters',
    note: 'Each hit die past 21 adds 250 to both figures.',
    columns: ['Hit dice', 'XP', 'Each *'],
    cells: [
      ['Less than 1', '5', '1'],
      ['1', '10', '3'],
      ['1+', '15', '4'],
      ['2', '20', '5'],
      ['2+', '25', '10'],
      ['3', '35', '15'],
      ['3+', '50', '25'],
      ['4', '75', '50'],
      ['4+', '125', '75'],
      ['5', '175', '125'],
      ['5+', '225', '175'],
      ['6', '275', '225'],
      ['6+', '350', '300'],
      ['7–7+', '450', '400'],
      ['8–8+', '650', '550'],
      ['9–10+', '900', '700'],
      ['11–12+', '1,100', '800'],
      ['13–16+', '1,350', '950'],
      ['17–20+', '2,000', '1,150'],
      ['21–21+', '2,500', '2,000']
    ]
  }
];
