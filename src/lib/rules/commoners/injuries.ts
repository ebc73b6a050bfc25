import {
  armourOf,
  effectsOf,
  endEffect,
  gain,
  gearNamed,
  removeEffect,
  tagged,
  type Condition,
  type Effect,
  type Facts,
  type LazyModifier,
  type Modifier,
  type Move,
  type Play
} from '../../engine';
import { PLACES, type Part, type Place } from './chart';

/** What a hit in one place does, at degree 1 (minor), 2 (damaging) or 3 (crippling). */
export interface Injury {
  words: string[];
  modifiers?: Modifier[];
  /** The points that any worn armour loses. */
  dent?: number;
  falls?: boolean;
  /** What the part can no longer do at all. */
  stops?: 'leading-arm' | 'other-arm' | 'speech';
}

const CRIPPLED = 3;
const ROLLS = ['attack', 'saves', 'skills', 'checks'];
const ADJECTIVES = ['Hurt', 'Damaged', 'Crippled'];

function penalty(size: number, targets: string[], more: Partial<Modifier> = {}): Modifier[] {
  return targets.map((to) => ({ to, value: -size, ...more }));
}

/** Whatever a crippled part is still used for is at −4. */
function hindrance(degree: number): number {
  return degree === CRIPPLED ? 4 : degree;
}

function hindered(degree: number, { name }: Place, targets = ROLLS): Injury {
  const words = degree === CRIPPLED ? 'it is useless' : `−${degree} to use it`;
  return {
    words: [words],
    modifiers: penalty(hindrance(degree), targets, { situation: `using the ${name}` })
  };
}

function lamed(degree: number): Injury {
  if (degree === CRIPPLED)
    return {
      words: ['falls prone', 'half speed'],
      modifiers: [{ to: 'speed', op: 'times', value: 0.5 }],
      falls: true
    };
  return { words: [`speed −${5 * degree} ft`], modifiers: penalty(5 * degree, ['speed']) };
}

function upset(degree: number, how: string, targets: string[]): Injury {
  const size = Math.min(degree, 2);
  return { words: [`${how}, −${size} on everything`], modifiers: penalty(size, targets) };
}

function sickened(degree: number): Injury {
  return upset(degree, 'sickened', [...ROLLS, 'damage']);
}

function armHit(degree: number, place: Place, arm: Injury['stops'], attacks: Partial<Modifier>[]): Injury[] {
  const other = hindered(degree, place, ['skills', 'checks']);
  if (degree === CRIPPLED) return [other, { words: ['no attacks with it'], stops: arm }];
  return [other, { words: [], modifiers: attacks.flatMap((which) => penalty(degree, ['attack'], which)) }];
}

function voiceHit(degree: number, place: Place): Injury[] {
  return [
    hindered(degree, place, ['skills', 'checks']),
    ...(degree === CRIPPLED ? [{ words: ['cannot speak'], stops: 'speech' as const }] : [])
  ];
}

function eyeHit(degree: number): Injury {
  const size = hindrance(degree);
  const modifiers = [
    ...penalty(size, ['attack'], { when: ['ranged'] }),
    ...penalty(size, ['skill.spot', 'skill.search'])
  ];
  return {
    words: [`${degree === CRIPPLED ? 'blind in it, ' : ''}−${size} to shoot, spot or search`],
    modifiers
  };
}

const BY_PART: Record<Part, (degree: number, place: Place) => Injury[]> = {
  leg: (degree, place) => [hindered(degree, place), lamed(degree)],
  groin: (degree) => [sickened(degree), lamed(degree)],
  abdomen: (degree) => [sickened(degree)],
  chest: (degree) => [{ words: [`any armour loses ${degree} AC`], dent: degree }],
  'leading-arm': (degree, place) =>
    armHit(degree, place, 'leading-arm', [{ unless: ['off-hand', 'other-hand'] }]),
  'other-arm': (degree, place) =>
    armHit(degree, place, 'other-arm', [
      { when: ['two-handed'], unless: ['off-hand'] },
      { when: ['off-hand'] },
      { when: ['other-hand'] }
    ]),
  neck: voiceHit,
  jaw: voiceHit,
  head: (degree) => [upset(degree, 'disoriented', ROLLS)],
  eye: (degree) => [eyeHit(degree)]
};

export function injuryAt(place: Place, degree: number): Injury {
  const parts = BY_PART[place.part](degree, place);
  return Object.assign({}, ...parts, {
    words: parts.flatMap(({ words }) => words),
    modifiers: parts.flatMap(({ modifiers = [] }) => modifiers)
  });
}

export function choosePlace(play: Play): Place {
  const options = PLACES.map((place) => ({ id: place.name, name: `The ${place.name}`, place }));
  return play.choose('place', 'Where did it land?', options).place;
}

export function takeInjury(play: Play, place: Place, degree: number): void {
  const { modifiers, dent, falls, stops } = injuryAt(place, degree);
  const armour = armourOf(play.sheet.gear);
  if (dent && armour)
    gain(play, dented.id, {
      name: `Damaged ${armour.name}`.slice(0, 100),
      data: { item: armour.id, points: dent },
      quietly: true
    });
  if (dent) return;
  const name = `${ADJECTIVES[degree - 1]} ${place.name}`;
  gain(play, degree === CRIPPLED ? crippled.id : wound.id, {
    name,
    modifiers,
    ...(stops && { data: { stops } }),
    quietly: true
  });
  if (falls) gain(play, 'prone', { quietly: true });
}

export function stopped({ held }: Facts, use: Injury['stops']): boolean {
  return held.some(({ effect }) => effect.condition === crippled.id && effect.data?.stops === use);
}

const wound: Condition = {
  id: 'wound',
  name: 'Wound',
  text: 'It mends when your hit points are full again.',
  stacks: true,
  ruled: true,
  on: {
    healed: {
      aftermath(play) {
        if (play.sheet.value('hp') < play.sheet.value('hp.max')) return;
        for (const effect of effectsOf(play, wound.id)) endEffect(play, effect);
      }
    }
  }
};

const crippled: Condition = {
  id: 'crippled',
  name: 'Crippled',
  text: 'Hit points do not mend it. End it when the GM says so.',
  stacks: true,
  ruled: true,
  on: {
    attacking: {
      aftermath(play, swing) {
        const { sheet } = play;
        const [leading, other] = [stopped(sheet, 'leading-arm'), stopped(sheet, 'other-arm')];
        const offHand = tagged(swing, 'off-hand') || (leading && swing.options['other-hand'] === true);
        if ((leading || other) && tagged(swing.attack, 'two-handed'))
          play.refuse(`${swing.attack.name} needs two good arms.`);
        if (offHand && other) play.refuse('The other arm is crippled.');
        if (!offHand && leading)
          play.refuse('The leading arm is crippled. Switch on “Other hand” to attack at −4.');
        if (!offHand || tagged(swing, 'off-hand')) return;
        swing.tags.push('other-hand');
        swing.bonus -= 4;
      }
    },
    casting: {
      adjust(play, { options }) {
        if (stopped(play.sheet, 'speech') && options.metamagic !== 'silent-spell')
          play.refuse(`${play.character.name} cannot speak the words.`);
      }
    }
  }
};

function dentsIn({ held }: Facts, item: number | undefined): Effect[] {
  return held
    .map(({ effect }) => effect)
    .filter(({ condition, data }) => condition === dented.id && data?.item === item);
}

/** Each dent takes what the earlier ones have left of the armour's bonus. */
function dentModifiers(effect: Effect, facts: Facts): LazyModifier[] {
  const armour = armourOf(facts.gear);
  if (armour?.id !== effect.data?.item) return [];
  const earlier = dentsIn(facts, armour?.id).filter(({ id }) => id < effect.id);
  const left = earlier.reduce((bonus, { data }) => bonus - Number(data?.points), armour?.armour?.bonus ?? 0);
  return [{ to: 'ac', value: -Math.min(Number(effect.data?.points), Math.max(0, left)), unless: ['touch'] }];
}

const dented: Condition = {
  id: 'dented',
  name: 'Damaged armour',
  text: 'It protects less until it is repaired.',
  stacks: true,
  ruled: true,
  modifiers: dentModifiers,
  on: {
    performed: {
      aftermath(play) {
        const isGone = ({ data }: Effect): boolean =>
          !play.character.items.some(({ id }) => id === data?.item);
        for (const { id } of effectsOf(play, dented.id).filter(isGone)) removeEffect(play, id);
      }
    }
  }
};

export const injuryConditions = [wound, crippled, dented];

export const repairArmour: Move<{ item: number }> = {
  name: 'Repair',
  about: 'item',
  when: (sheet, { item }) => dentsIn(sheet, item).length > 0,
  run(play, { item }) {
    for (const { id } of dentsIn(play.sheet, item)) removeEffect(play, id);
    play.say(`${gearNamed(play, item).name} is repaired`, { tone: 'good' });
  }
};
