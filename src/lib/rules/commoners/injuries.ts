import type { Modifier } from '../../engine';
import { penalties, ROLLS } from '../../games/common/penalties';
import type { Part, Place } from './chart';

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

export const CRIPPLED = 3;

/** Rolls outside the usual groups, which not every game has. */
export const ALSO_ROLLED = ['grapple', 'initiative'];
const EVERYTHING = [...ROLLS, ...ALSO_ROLLED];

/** Whatever a crippled part is still used for is at −4. */
function hindrance(degree: number): number {
  return degree === CRIPPLED ? 4 : degree;
}

function hindered(degree: number, { name }: Place, targets = [...ROLLS, 'grapple']): Injury {
  const words = degree === CRIPPLED ? 'it is useless' : `−${degree} to use it`;
  return {
    words: [words],
    modifiers: penalties(hindrance(degree), targets, { situation: `using the ${name}` })
  };
}

function lamed(degree: number): Injury {
  if (degree === CRIPPLED)
    return {
      words: ['falls prone', 'half speed'],
      modifiers: [{ to: 'speed', op: 'times', value: 0.5 }],
      falls: true
    };
  return { words: [`speed −${5 * degree} ft`], modifiers: penalties(5 * degree, ['speed']) };
}

function upset(degree: number, how: string, targets: string[]): Injury {
  const size = Math.min(degree, 2);
  return { words: [`${how}, −${size} on everything`], modifiers: penalties(size, targets) };
}

function sickened(degree: number): Injury {
  return upset(degree, 'sickened', [...EVERYTHING, 'damage']);
}

function armHit(degree: number, place: Place, arm: Injury['stops'], attacks: Partial<Modifier>[]): Injury[] {
  const other = hindered(degree, place, ['skills', 'checks', 'grapple']);
  if (degree === CRIPPLED) return [other, { words: ['no attacks with it'], stops: arm }];
  return [other, { words: [], modifiers: attacks.flatMap((which) => penalties(degree, ['attack'], which)) }];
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
    ...penalties(size, ['attack'], { when: ['ranged'] }),
    ...penalties(size, ['skill.spot', 'skill.search'])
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
  head: (degree) => [upset(degree, 'disoriented', EVERYTHING)],
  eye: (degree) => [eyeHit(degree)]
};

export function injuryAt(place: Place, degree: number): Injury {
  const parts = BY_PART[place.part](degree, place);
  return Object.assign({}, ...parts, {
    words: parts.flatMap(({ words }) => words),
    modifiers: parts.flatMap(({ modifiers = [] }) => modifiers)
  });
}
