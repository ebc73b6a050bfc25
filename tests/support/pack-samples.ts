import { readFileSync } from 'node:fs';

/* Cut-down games and house rules, as a GM would type them. */

export const SMALL_CAIRN = `name: Small Cairn
game: { round: 10, unarmed: 1d4 } # or \`extends: bx\`; a house rule has neither
roles: { con: str, wis: wil, save.poison: str }

score str: { name: Strength, roll: d20 under, drains: true }
score dex: { name: Dexterity, roll: d20 under, drains: true }
score wil: { name: Willpower, roll: d20 under, drains: true }
counter hp: { name: Hit protection, meter: health }
number armour:
  name: Armour
  section: Vitals
  value: min(3, worn.armour)
number slots: { name: Slots, value: 10 }
coin gp: { name: Gold }
choice trade: { name: Trade, from: [Beekeeper, Ferryman, Tanner] }
option impaired: { name: Impaired, on: attack }

condition fatigue: { name: Fatigue, stacks: true, slots: 1 }
condition deprived: { name: Deprived, every: 1 day, steps: [gain fatigue] }
condition down: { name: Down, helpless: true, lasts: 1 hour, ending: [die] }
bonus laden: { name: Laden, if: carried.slots >= slots, modifiers: [hp.max at most 0] }

item knife: { name: Knife, price: 5, damage: 1d6 }
item poleaxe: { name: Poleaxe, price: 20, damage: 1d10, slots: 2, hands: 2 }
item mail: { name: Mail, price: 40, armour: 2, slots: 2 }
item grimoire: { name: Grimoire, steps: [gain fatigue] }

table kit:
  name: Starting kit
  rows:
    1-3: [give knife, give grimoire]
    4-5: [give knife, give mail]
    6: [give poleaxe]
table scars:
  name: Scars
  rows:
    1-2:
      - say: A mark that people ask about.
      - set hp.max: max(hp.max, 1d6)
    3+:
      - gain deprived
      - add hp.max: 1d6

procedure create.scores:
  - roll scores: 3d6
  - swap scores
  - set hp.max: 1d6
procedure create.gear:
  - choose trade
  - table kit
  - give gp: 3d6
procedure attack:
  - if impaired: [deal: 1d4]
  - else: [deal] # the weapon's own dice
procedure damage:
  - subtract amount: armour
  - let blow: amount
  - spill hp # takes what it can, and leaves the rest in \`amount\`
  - if amount > 0:
      - spill str
      - if str = 0: [die]
      - test str # sets \`passed\`, \`total\` and \`face\`
      - if not passed: [gain down]
  - else if blow > 0 and hp = 0:
      - table scars: blow # read at this total
procedure rest:
  - if not has.deprived:
      - if night: [lose fatigue]
      - reset hp
`;

export const CLASSLESS_LEVELS = `score str: { name: Strength, max: 10, roll: d20 plus, target: 16 }
number xp.next: { name: XP for the next level, value: level * 1000 }
procedure advance:
  - let roll: (level)d8
  - set hp.max: if(roll < hp.max, hp.max + 1, roll)
  - spend scores: { points: 3, each: 1 }
`;

export const HEROIC_SCORES = `name: Heroic scores
procedure create.scores:
  - roll scores: 4d6kh3
`;

export const OUR_CHANGES = `name: Our changes
change score wis: { name: Faith, short: FAI }
change class fighter: { name: Sellsword }
remove: [coin ep, class halfling]
order: [score cha, score str]
`;

/** The YAML blocks of the manual, by the name on their first line. */
export const MANUAL = Object.fromEntries(
  [...readFileSync('docs/house-rules.md', 'utf8').matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => [
    /^name: (.*)/.exec(text)?.[1],
    text
  ])
);
