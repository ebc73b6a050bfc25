import { sum } from '../../engine/values';
import { FIVE_SAVES } from '../monster';
import { formulaOf } from './dice';
import type { Draft, Field } from './draft';

/** What a monster can stand: armour, hit dice, saves and morale. */

/** An ascending AC and a descending one add up to this in B/X, as an attack bonus and THAC0 do. */
export const ASCENDING = 19;

const WORN: Record<string, number> = { un: 10, no: 10, le: 12, ch: 14, pl: 16 };
const SAVERS = String.raw`fighter|cleric|thief|magic[- ]user|dwarf|elf|halfling|mu|[fctmdeh]`;
const NORMAL = String.raw`normal (?:man|human)|n[mh]\b`;
const SAVE_LABEL = String.raw`saving throws?|saves? as|saves?|sv|st|sav|svs`;
const HIT_DICE = String.raw`(?:\d\/\d|\d{1,3})(?:\s?d\d{1,3})?(?:\s?[+-]\s?\d{1,3}(?![\dd]|-\d))?`;
const POINTS = String.raw`(?:hp|hit points?)`;
// A figure with a label of its own after it is not one more of the list.
const LISTED = String.raw`\d{1,4}(?![\d/'%]|d\d|\s?(?:x\s?)?(?!each|and|ea\b)[a-z]{2,}\b(?![\s:.]*[\d+-]))`;

function isAscendingGame(draft: Draft): boolean {
  return draft.has('fortitude', 'challenge', 'action', 'modifiers');
}

function readAc(
  draft: Draft,
  [first, ascending, opening, second]: (string | undefined)[],
  label: string
): void {
  const [one, other] = [Number(first), Number(second)];
  const isPair = opening === '[' || [ASCENDING, ASCENDING + 1].includes(one + other);
  const isSoak =
    /^(?:armou?r|arm)$/i.test(label) &&
    one < 10 &&
    (draft.has('wil', 'siz', 'pow') || !draft.has('hd', 'level'));
  if (second !== undefined && !isPair) draft.unread.push(`${label} ${first} (${second})`);
  if (second !== undefined && isPair) {
    const [down, up] =
      opening === '[' && one <= 10 ? [one, other] : [Math.min(one, other), Math.max(one, other)];
    draft.monster.ac = draft.downFrom === undefined ? up : draft.downFrom - down;
  } else if (isSoak && one >= 0) draft.monster.armour = one;
  else if (one >= 10 || ascending || (one > 0 && isAscendingGame(draft)) || /^a(?:ac|scending)/i.test(label))
    draft.monster.ac = one;
  else if (draft.downFrom !== undefined) draft.monster.ac = draft.downFrom - one;
  else {
    draft.monster.ac = ASCENDING - one;
    draft.assumed.push(`AC ${one} is taken as descending, which is ${ASCENDING - one} ascending.`);
  }
}

function saveAs(printed: string): string {
  const [, who = '', level] = /^(\D+?)[\s:]*(\d*)$/.exec(printed) ?? [];
  return level ? (who.charAt(0) || 'F').toUpperCase() + level : 'NH';
}

function bonusSave(id: string, label: string): Field {
  return {
    id,
    label: String.raw`(?:(?:${SAVE_LABEL}):?\s*)?(?:${label})`,
    value: String.raw`([+-]\s?\d{1,2}|0)\b`,
    read: ({ monster }, [bonus = '']) =>
      (monster.saves = { ...monster.saves, [id]: Number(bonus.replace(/\s/, '')) || 0 })
  };
}

export const defenceFields: Field[] = [
  {
    id: 'ac',
    label: String.raw`armou?r\s+class|ascending ac|a\.c\.|[ad]?ac|ad|armou?r defen[cs]e|armou?r|arm|defen[cs]e|def`,
    value: String.raw`(?:(?<=class:\s)ac\s?)?(-?\d{1,2})(?![\dd]|-?\s?points?)\**(?:(\sasc(?:ending)?\b)|\sdescending\b)?(?:\s*([[(/])\s*(?:aac\s?)?(-?\d{1,2})(?:\sascending)?\s*(?:[\])]|(?<=\/\s?\d+)\b))?`,
    before: String.raw`(\d{1,2})`,
    read: readAc
  },
  {
    id: 'ac',
    label: String.raw`armou?r\s+class|ac|armou?r|defen[cs]e|def`,
    value: String.raw`(?:as\s+)?(unarmou?red|none|leather|chain|plate)(?:\s?mail)?(\s*(?:\+|&|and|with)\s*shield)?\b(?:\s*\((\d\d)\))?`,
    read(draft, [worn = '', shield, printed]) {
      if (draft.has('wil', 'siz', 'pow')) return /^(?:un|no)/i.test(worn);
      draft.monster.ac = Number(printed ?? (WORN[worn.slice(0, 2).toLowerCase()] ?? 0) + (shield ? 1 : 0));
      if (!printed) draft.assumed.push(`Armour “${worn}${shield ?? ''}” is taken as AC ${draft.monster.ac}.`);
    }
  },
  {
    id: 'armour',
    label: String.raw`armou?r(?: points)?|ap`,
    value: String.raw`(\d{1,2})(?:-?\s?points?)?\b`,
    read: ({ monster }, [points]) => (monster.armour = Number(points))
  },
  {
    id: 'hp',
    label: String.raw`hit\s+di(?:ce|e)|hd`,
    value: String.raw`(\d{1,2})\s?${POINTS}\b(?![\s:]*\d)(\**)`,
    read: ({ monster }, [points, stars]) =>
      Object.assign(monster, { hp: Number(points), stars: stars?.length || undefined })
  },
  {
    id: 'hd',
    label: String.raw`hit\s+di(?:ce|e)|hd`,
    value: String.raw`(\d-[2-9])\s?${POINTS}\b(?![\s:.]*\d)`,
    read: ({ monster }, [range = '']) => (monster.hd = formulaOf(range)) !== undefined
  },
  {
    id: 'hd',
    label: String.raw`hit\s+di(?:ce|e)|h\.d\.|hd`,
    value: String.raw`(${HIT_DICE})\s?(\**)(?:\s?${POINTS}\b(?![\s:.]*\d))?(?:\s*\(\+(\d+)\))?(?:\s*\((?:av(?:g\.?|erage)\s)?(?:(?:${POINTS}:?\s?)?(\d{1,4})\s?${POINTS}?)\))?`,
    before: String.raw`(${HIT_DICE})(\**)`,
    read({ monster }, [dice = '', stars, bonus, points]) {
      monster.hd = dice.toLowerCase().replace(/\s/g, '');
      monster.stars = stars?.length || undefined;
      if (bonus) monster.attack ??= Number(bonus);
      if (points) monster.hp = Number(points);
    }
  },
  {
    id: 'hp',
    label: String.raw`hit\s+points|hp(?:['’]?s)?`,
    value: String.raw`(\d{0,2}d\d{1,2}(?:\s?[+-]\s?\d+)?)(?:\s*\((\d{1,4})\))?`,
    read({ monster }, [dice = '', points]) {
      monster.hd = dice.toLowerCase().replace(/\s/g, '').replace(/^d/, '1d');
      if (points) monster.hp = Number(points);
    }
  },
  {
    id: 'hp',
    label: String.raw`hit[\s-]+points?|hit protection|h\.p\.|hps?|hits`,
    value: String.raw`(\d{1,4}(?!\d|[x×]\d)(?:(?:\s?,\s*(?:and )?|\s(?:and|&)\s)${LISTED})*)(?:\s(?:each|ea\b\.?))?(?:\s*\((\d{1,3}d\d{1,3}(?:\s?[+-]\s?\d+)?)\))?`,
    before: String.raw`(\d{1,4})`,
    read(draft, [list = '', dice]) {
      const points = (list.match(/\d+/g) ?? []).map(Number);
      draft.monster.hp = Math.round(sum(points) / points.length);
      if (points.length > 1) draft.hp = points;
      else if (dice) draft.monster.hd = dice.toLowerCase().replace(/\s/g, '');
      else if (draft.has('hd', 'level')) draft.monster.fixedHp = true;
    }
  },
  {
    id: 'level',
    label: 'level|lvl?',
    value: String.raw`(\d{1,2})(?![\d/]|-\d)`,
    read(draft, [level]) {
      if (draft.has('hd')) return false;
      draft.monster.hd ??= level;
    }
  },
  {
    id: 'saves',
    label: `(?:${SAVE_LABEL})?`,
    value: String.raw`D\s?(\d+),?\s*[WR]\s?(\d+),?\s*[PH]\s?(\d+),?\s*B\s?(\d+),?\s*S\s?(\d+)(?:\s*\((\d{1,2}|${NORMAL}|(?:${SAVERS})\s?\d+)\))?`,
    read: readFiveSaves
  },
  {
    id: 'saves',
    label: SAVE_LABEL,
    value: `${FIVE_SAVES.map(() => String.raw`(\d{1,2})`).join(String.raw`[\s,/]+`)}\\b`,
    read: readFiveSaves
  },
  {
    id: 'saves',
    label: SAVE_LABEL,
    value: String.raw`(?:as\s+)?(${NORMAL}|(?:${SAVERS})[\s:]*\d{1,2}\b)`,
    read: ({ monster }, [who = '']) => (monster.saveAs = saveAs(who))
  },
  {
    id: 'saves',
    label: SAVE_LABEL,
    value: String.raw`(\d{1,2})\b\+?`,
    read: ({ monster }, [target]) => (monster.saves = { all: Number(target) })
  },
  {
    id: 'saves',
    value: String.raw`(?<=\d[,;]? )(F\d{1,2})(?=[,; ])`,
    read: ({ monster }, [who = '']) => (monster.saveAs = saveAs(who))
  },
  bonusSave('fortitude', 'fortitude|fort'),
  bonusSave('reflex', 'reflex|ref'),
  bonusSave('will', 'will(?:power)?'),
  {
    id: 'morale',
    label: 'morale|ml|mrl|mor',
    value: String.raw`(\d{1,2})(?![\d%])`,
    before: String.raw`(\d{1,2})`,
    read: (draft, [printed]) =>
      Number(printed) > 12 ? readMoraleOfTwenty(draft, [printed]) : (draft.monster.morale = Number(printed))
  },
  {
    id: 'morale',
    label: 'morale|ml',
    value: String.raw`[a-z]+(?:[ -][a-z]+)?\s?\((\d{1,2})(?:-\d{1,2})?\)`,
    read: readMoraleOfTwenty
  }
];

function readMoraleOfTwenty({ monster, assumed }: Draft, [printed]: (string | undefined)[]): void {
  monster.morale = moraleFromTwenty(Number(printed));
  assumed.push(`Morale ${printed} is taken as out of 20, which is ${monster.morale} out of 12.`);
}

export function moraleFromTwenty(morale: number): number {
  return Math.min(12, Math.max(2, Math.round((morale * 12) / 20)));
}

function readFiveSaves({ monster }: Draft, values: (string | undefined)[]): void {
  monster.saves = Object.fromEntries(FIVE_SAVES.map((id, place) => [id, Number(values[place])]));
  const who = values[FIVE_SAVES.length];
  if (who) monster.saveAs = saveAs(who.replace(/^(?=\d)/, 'F'));
}
