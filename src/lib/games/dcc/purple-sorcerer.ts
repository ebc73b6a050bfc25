import { Refusal } from '../../dice/asking';
import { figure, type Arrival } from '../../engine';
import type { Peasant } from './peasant';

/** Reads level-0 characters as Purple Sorcerer's generator writes them, in plain text or in JSON. */

const MOST_CHARACTERS = 1000;
const LONGEST_VALUE = 200;

type Figure = [id: string, label: string, key: string];

const SCORES: Figure[] = [
  ['str', 'Strength', 'strengthScore'],
  ['agi', 'Agility', 'agilityScore'],
  ['sta', 'Stamina', 'staminaScore'],
  ['per', 'Personality', 'personalityScore'],
  ['int', 'Intelligence', 'intelligenceScore'],
  ['luck', 'Luck', 'luckScore']
];

const HIT_POINTS: Figure = ['hp.max', 'HP', 'hitPoints'];

/** The sheet works these out where the file leaves them out. */
const DERIVED: Figure[] = [
  ['ac', 'AC', 'armorClass'],
  ['speed', 'Speed', 'speed'],
  ['initiative', 'Init', 'initiative'],
  ['save.reflex', 'Ref', 'saveReflex'],
  ['save.fortitude', 'Fort', 'saveFort'],
  ['save.will', 'Will', 'saveWill']
];

/** The JSON key for each label of the text form. */
const KEYS = new Map(
  Object.entries({
    ...Object.fromEntries([...SCORES, HIT_POINTS, ...DERIVED].map(([, label, key]) => [label, key])),
    Weapon: 'weapon',
    Equipment: 'equipment',
    'Trade good': 'tradeGood',
    'Starting funds': 'startingFunds',
    'Lucky sign': 'luckySign',
    Languages: 'languages',
    'Racial traits': 'racialTraits'
  }).map(([label, key]) => [label.toLowerCase(), key])
);

/** One character's values by their JSON keys, whichever form they came in. */
type Values = Map<string, string>;

function tidied(text: string): string {
  return text
    .replace(/[−–—‑](?=\d|level)/gi, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** "Hammer (as club) -1 (1d4-1)" */
function splitWeapon(values: Values): void {
  const [, name, attack, damage] =
    /^(.+?) ([+-]?\d+) ?\((\d*d\d[^()]*)\)$/i.exec(values.get('weapon') ?? '') ?? [];
  if (!name || !attack || !damage) return;
  values.set('weapon', name).set('attackMod', attack).set('attackDamage', damage);
}

function fromText(text: string): Values[] {
  const characters: Values[] = [];
  for (const line of text.split(/[\r\n]+/).map((each) => tidied(each.slice(0, 5 * LONGEST_VALUE)))) {
    if (/\(\d+(st|nd|rd|th) level\)$/i.test(line))
      throw new Refusal(`“${line}” is above level 0. Copy such a character as a paper sheet.`);
    const occupation = /^0[- ]level occupation ?:(.*)/i.exec(line)?.[1];
    if (occupation !== undefined) characters.push(new Map([['occTitle', occupation.trim()]]));
    const values = characters.at(-1);
    for (const part of line.split(/;(?= ?\w+ ?:)/)) {
      const [, label = '', value = ''] = /^([^:]+):(.*)/.exec(part) ?? [];
      const key = KEYS.get(label.trim().toLowerCase());
      if (!key || !values) continue;
      // A second value must not be taken for the first, nor one character's for another's.
      if (values.has(key))
        throw new Refusal(
          `Character ${characters.length} has “${label.trim()}” twice. Is a line “0-level Occupation:” missing?`
        );
      values.set(key, value.trim());
    }
  }
  characters.forEach(splitWeapon);
  return characters;
}

/** What stands around the JSON, such as the fence of a chat message, is left out. */
function parsed(text: string): unknown {
  const end = Math.max(text.lastIndexOf('}'), text.lastIndexOf(']')) + 1;
  try {
    return JSON.parse(text.slice(text.search(/[{[]/), end));
  } catch {
    throw new Refusal('This JSON is broken or cut short. Copy the whole of it again.');
  }
}

function fromJson(text: string): Values[] {
  const whole = parsed(text);
  const listed = whole instanceof Object && 'characters' in whole ? whole.characters : whole;
  return [listed].flat().map((each: unknown) => {
    const entries = Object.entries(each ?? {}).filter(([, value]) =>
      ['string', 'number'].includes(typeof value)
    );
    return new Map(entries.map(([key, value]) => [key, tidied(String(value))]));
  });
}

/** Reads one character's values, and says whose they are when one is wrong. */
class Reader {
  constructor(
    private readonly values: Values,
    private readonly place: number
  ) {}

  words(key: string): string {
    const words = this.values.get(key) ?? '';
    if (words.length > LONGEST_VALUE) this.refuse(`has a value of more than ${LONGEST_VALUE} characters`);
    return words;
  }

  /** "7", "+2", "30'" or "7 (-1)". */
  number(label: string, key: string, least = -99): number {
    const words = this.words(key) || this.refuse(`has no ${label}`);
    const value = Number(/^([+-]?\d{1,3})(?:\.0+)?(?: ?(?:\([+-]?\d+\)|['′’]|ft\.?))?;?$/.exec(words)?.[1]);
    return value >= least
      ? value + 0
      : this.refuse(`has “${words}” for ${label}, which is not a number that it can be`);
  }

  refuse(fault: string): never {
    const occupation = this.values.get('occTitle')?.slice(0, 40);
    throw new Refusal(`Character ${this.place}${occupation ? `, ${occupation},` : ''} ${fault}.`);
  }
}

function weaponOf(reader: Reader): Peasant['weapon'] {
  const name = reader.words('weapon');
  if (/^(none|-)?$/i.test(name)) return undefined;
  const attack = reader.words('attackMod') ? reader.number('the attack', 'attackMod') : undefined;
  const written = reader.words('attackDamage').replaceAll(' ', '').toLowerCase();
  if (!written) return { name, attack };
  // A dagger may be written "1d4/1d10": the second die is a thief's.
  const [, dice, bonus = 0] =
    /^(\d?d[1-9]\d?)(?:\/\d*d?\d+)?([+-]\d{1,2})?$/.exec(written) ??
    reader.refuse(`has “${written}” for damage, which is not dice`);
  return { name, attack, dice, damage: Number(bonus) };
}

const COINS = /^(\d{1,6}) ?([gsc]p)$/i;

function coinsOf(reader: Reader, amounts: string[]): Peasant['coins'] {
  const coins: Peasant['coins'] = {};
  for (const amount of amounts.map((each) => each.replaceAll(',', '').trim()).filter(Boolean)) {
    const [, count, coin = ''] =
      COINS.exec(amount) ?? reader.refuse(`has “${amount}” for funds, which is not like “30 cp”`);
    coins[coin.toLowerCase()] = (coins[coin.toLowerCase()] ?? 0) + Number(count);
  }
  return coins;
}

function peasantOf(reader: Reader): Peasant {
  const read = (figures: Figure[], least?: number): Record<string, number> =>
    Object.fromEntries(figures.map(([id, label, key]) => [id, reader.number(label, key, least)]));
  const goods = ['equipment', 'equipment2', 'equipment3', 'tradeGood']
    .map((key) => reader.words(key).replace(/ ?\([\d,]+ ?[gsc]p\)$/i, ''))
    .filter(Boolean);
  const languages = reader.words('languages').replaceAll('/', ', ');
  return {
    occupation: reader.words('occTitle') || reader.refuse('has no occupation'),
    scores: read(SCORES, 1),
    numbers: { ...read([HIT_POINTS], 1), ...read(DERIVED.filter(([, , key]) => reader.words(key))) },
    weapon: weaponOf(reader),
    things: goods.filter((good) => !COINS.test(good)),
    coins: coinsOf(reader, [
      ...reader.words('startingFunds').split('+'),
      ...goods.filter((good) => COINS.test(good))
    ]),
    sign: reader.words('luckySign') || undefined,
    traits: [languages && `Speaks ${languages}`, reader.words('racialTraits')].filter(Boolean)
  };
}

export function readPeasants(text: string): Peasant[] {
  const characters = text.includes('"occTitle"') ? fromJson(text) : fromText(text);
  if (!characters.some((values) => values.has('occTitle')))
    throw new Refusal(
      'There is no level-0 character in this. Each starts at “0-level Occupation:”, or has an “occTitle” in JSON.'
    );
  if (characters.length > MOST_CHARACTERS)
    throw new Refusal(`Tankard imports at most ${figure(MOST_CHARACTERS)} characters at a time.`);
  return characters.map((values, index) => peasantOf(new Reader(values, index + 1)));
}

export default function arrivalsIn(text: string): Arrival[] {
  return readPeasants(text).map((peasant) => ({
    title: peasant.occupation,
    detail: [
      `HP ${peasant.numbers['hp.max']}`,
      Object.values(peasant.scores).join(' '),
      peasant.weapon?.name ?? 'No weapon'
    ].join(' · '),
    request: { move: 'copy-peasant', args: { peasant } }
  }));
}
