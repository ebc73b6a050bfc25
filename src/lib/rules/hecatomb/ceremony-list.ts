import { idFrom, type Modifier, type NumberSetting, type RollTable, type Skill } from '../../engine';

function art(name: string, text: string): Skill {
  return { id: idFrom(name), name, text, start: 0, tags: ['ceremonial'] };
}

export const arts: Skill[] = [
  art('Wizardry', 'Call demons, and bind them.'),
  art('Necromancy', 'Raise the dead as servants, or question them.'),
  art('Enchantment', 'Put lasting magic into a thing.'),
  art('Alchemy', 'Make magical substances.'),
  art('Conjuring', 'Give an element a will, and a master.'),
  art('Theurgy', 'Petition the gods, even for a life.')
];

export interface Ceremony {
  id: string;
  name: string;
  /** The skill of the closing roll. */
  art: string;
  days: NumberSetting;
  silver: NumberSetting;
  /** POW that a success takes for good. */
  pow: number;
  /** What the work is like. */
  text: string;
  /** What a success leaves: a thing to carry, magic in a weapon, or a lasting fact on the sheet. */
  gives: {
    name: string;
    text: string;
    count?: number;
    modifiers?: Modifier[];
    kept?: 'item' | 'weapon' | 'trait';
  };
}

function ceremony(
  name: string,
  art: string,
  [days, silver, pow]: [days: number, silver: number, pow: number],
  text: string,
  gives: Ceremony['gives']
): Ceremony {
  const id = idFrom(name);
  const setting = (what: string, initial: number, min: number, max: number): NumberSetting => ({
    kind: 'number',
    id: `ceremonies.${id}.${what}`,
    name: `${name}: ${what}`,
    initial,
    min,
    max
  });
  return {
    id,
    name,
    art,
    days: setting('days', days, 1, 999),
    silver: setting('silver', silver, 0, 1_000_000),
    pow,
    text,
    gives
  };
}

export const ceremonyList: Ceremony[] = [
  ceremony(
    'Bind an imp',
    'wizardry',
    [7, 300, 0],
    'A circle of salt, a saucer of blood, and a week of haggling.',
    {
      name: 'Bound imp',
      text: 'It spies and steals for a year and a day, and obeys the letter of every order.',
      kept: 'trait'
    }
  ),
  ceremony(
    'Bind a demon',
    'wizardry',
    [40, 3000, 2],
    'Learn its name a syllable at a time, and never say it twice alike.',
    {
      name: 'Bound demon',
      text: 'It owes three great services. After the third it is free, and remembers.',
      kept: 'trait'
    }
  ),
  ceremony(
    'Raise a servant',
    'necromancy',
    [5, 200, 0],
    'Wire the joints, wax the skull, and tell it who it is now.',
    {
      name: 'Dead servant',
      text: '10 hit points, and 30% with any weapon. It holds one order at a time, and never heals.',
      kept: 'trait'
    }
  ),
  ceremony('Fetter a ghost', 'necromancy', [21, 900, 1], 'Sleep on its grave until it comes to complain.', {
    name: 'Ring with a ghost in it',
    text: 'Once a night it answers a question from what it knew, or scouts through one wall.',
    kept: 'item'
  }),
  ceremony(
    'Enchant a weapon',
    'enchantment',
    [30, 1500, 1],
    'Quench it each dawn in something that you will miss.',
    {
      name: 'An enchanted weapon',
      text: '+10 to hit and +2 damage, and it bites what plain iron cannot.',
      modifiers: [
        { to: 'attack', value: 10 },
        { to: 'damage', value: 2 }
      ],
      kept: 'weapon'
    }
  ),
  ceremony(
    'Make a talisman',
    'enchantment',
    [14, 700, 1],
    'Carve one line a day, on a breath held from sunrise.',
    {
      name: 'Talisman',
      text: 'While worn, it holds 5 more power.',
      modifiers: [{ to: 'power.max', value: 5 }],
      kept: 'item'
    }
  ),
  ceremony(
    'Brew healing draughts',
    'alchemy',
    [3, 120, 0],
    'Honey, mould and pearl, never quite allowed to boil.',
    {
      name: 'Healing draught',
      text: 'Heals 1d6.',
      count: 3,
      kept: 'item'
    }
  ),
  ceremony('Distil dragon’s spit', 'alchemy', [10, 400, 0], 'Best done in somebody else’s house.', {
    name: 'Flask of dragon’s spit',
    text: 'Thrown, it deals 3d6 to all within ten feet, and burns on water.',
    count: 2,
    kept: 'item'
  }),
  ceremony(
    'Conjure an elemental',
    'conjuring',
    [9, 600, 1],
    'Court one flame, spring, wind or stone until it knows your step.',
    {
      name: 'Jar with an elemental in it',
      text: 'Unstopped, it serves for an hour, with STR 25 and 20 hit points. It returns if it was thanked.',
      kept: 'item'
    }
  ),
  ceremony(
    'Call back the dead',
    'theurgy',
    [49, 8000, 3],
    'Keep the body in honey, and argue the case at seven gates.',
    {
      name: 'One of the dead returns',
      text: 'Their player chooses “Raise from the dead”. They never speak of the seventh gate.'
    }
  )
];

export const backlash: RollTable = {
  id: 'ceremonial-backlash',
  name: 'Ceremonies gone wrong',
  note: 'Tankard’s own, for a fumbled closing roll.',
  die: '1d6',
  rows: [
    'The workroom burns, in colours that are talked of for years.',
    'You wake [[2d6]] days later and far away, in someone else’s clothes.',
    'It seems to have worked. The GM knows better.',
    'Your hair goes white, your reflection runs late, and beasts will not bear you.',
    'The wrong thing answers, with POW [[3d6+6]], and likes it here.',
    'A greater power notices, and sends an envoy with a bill.'
  ].map((text, index) => ({ min: index + 1, max: index + 1, text }))
};
