import type { MonsterAttack } from '../monster';
import { DICE, formulaOf, RANGE } from './dice';
import { NUMBER, numberOf, piecesOf, trimmed, withMinus, type Piece } from './pieces';

/** Lists of attacks, "2 × claw (1d4), bite +3 (1d8)", and the lists of damage that some games print apart. */

/** As printed, so it may lack a count. */
export type Printed = Partial<MonsterAttack> & { piece: Piece };

const WITH_ITS_DICE = String.raw`(?:\d\s?[x×]?\s*)?[a-z][a-z ]+(?:[+-]\d+ )?\(\d*d\d`;
const IF_IT_FAILS = String.raw`\s+(?:die|be|become|suffer|fall|take|lose)\b|(?<=\bsave\b[^,;()]{0,40})[^,;(\d]*(?:$|[,;])`;
const JOINTS = new RegExp(
  [
    // "1d6 or by weapon" is one attack, and so is "1d6 + save or die".
    String.raw`(?:[,;]\s*)?\b(?:or|and)\b(?!${IF_IT_FAILS})(?:(?<=\) or)|(?!\s+(?:by|as|per)\b))`,
    '[,;&]',
    // A slash also parts a second blow's bonus (+6/+1) and a threat range (/19-20, /x3).
    String.raw`\/(?!\s?(?:[+-]\d|[x×]\d|1\d-20|(?:r(?:oun)?d|turn)\b))`,
    // "Bite + gaze" is two attacks, and "1d6 + poison" one.
    String.raw`(?<!(?:d\d|\d-\d)[^,;/]*)(?<=[a-z] )\+ (?=\d? ?[a-z]{3})`,
    String.raw`(?<=\)) (?:\+ )?(?!or |and |plus )(?=${WITH_ITS_DICE})`
  ].join('|'),
  'gi'
);
const DAMAGE = new RegExp(`${DICE}|${RANGE}`, 'i');
const PLAIN_DAMAGE = /(?<=\(|^)(\d{1,3})(?=\)| \+ | or | points?\b| hp\b| damage)/i;
const COUNT_BEFORE = new RegExp(
  String.raw`^(${NUMBER})(?:\s?[x×](?![a-z])\s*|\s+(?!points?\b|hp\b)|$|(?=\())`,
  'i'
);
const COUNT_AFTER = /\(\s?[x×]\s?([1-9]\d?)\)|(?<![a-z/])[x×]\s?([1-9])\b/i;
/** It stands outside the brackets, or alone inside them. "By weapon +1" is about damage. */
const BONUS =
  /(?<![\w/]|by weapon ?)(?:(?<!\([^)]*|¦[^)]*)|(?<=[(,;] ?)(?=[+-]\d+ ?(?:[,;)/]|¦))|(?=[+-]\d+ to hit))([+-]\d{1,2})(?![\dd]| to damage)((?:\/[+-]\d+)*)(?: to hit)?/i;
const THREAT = /\/\s?(?:1\d-20|[x×]\d|20(?=[,)/]))|, (?:crit )?(?:1\d-20|[x×][2-4](?=[,)]))/gi;
const FILLER =
  /\b(?:melee|ranged|missile fire|attacks?(?: per round)?|doing|dealing|for|at|with|each|damage|dmg|points?(?: of)?)\b|[:=@]/gi;
/** "2-8 (2d4)" says one thing twice. */
const RANGE_WITH_DICE = new RegExp(String.raw`(?<![\dd+-])\d{1,3}-\d{1,3} ?\((${DICE})\)`, 'gi');
const NOTHING = /^(?:none|nil|n\/a|-|0)?$/i;
const LONGEST_NAME = 3;

function wordsIn(text: string): string {
  return trimmed(text.replace(/\s+/g, ' '))
    .replace(/^(?:\+|plus\b|and\b|&)\s*(?!\d+$)|\.$/gi, '')
    .trim();
}

/** Parts what is left of an attack into its name and what else it does. `¦` marks where the damage stood. */
function nameAndRiders(rest: string): [name: string, riders: string] {
  const [, head = '', tail = ''] = /^([^(¦]*)(.*)$/s.exec(rest) ?? [];
  const name = wordsIn(head.replace(FILLER, ' '));
  const parts = tail
    .replace(/¦\)?\s*(?:damage|dmg|points?(?: of damage)?|hp|each)\b/gi, '¦')
    .replace(/\)\s*\(/g, ',')
    .replace(/[()¦]/g, ' ')
    .split(',');
  // With no name before it, the words beside the damage are the name: "+5 melee (1d8, longsword)".
  const isName = (part: string): boolean =>
    /[a-z]/i.test(part) &&
    !/^\s*(?:\+|(?:plus|or|and|by|as)\b)/i.test(part) &&
    part.trim().split(' ').length <= LONGEST_NAME;
  const named = name || /\battack\s*$/i.test(head) ? -1 : parts.findIndex(isName);
  const riders = parts.filter((_, place) => place !== named).map(wordsIn);
  return [name || wordsIn(parts[named] ?? ''), riders.filter(Boolean).join(', ')];
}

function attackIn(piece: Piece): Printed {
  // Every attack threatens on a 20.
  const threat =
    piece.text.match(THREAT)?.flatMap((each) => (each === '/20' ? [] : each.slice(1).trim())) ?? [];
  let rest = piece.text.replace(THREAT, '');
  /** Cuts a pattern out of what is left, and leaves a mark where it stood. */
  const take = (pattern: RegExp, mark = ' '): string[] => {
    const found = pattern.exec(rest);
    if (found) rest = rest.replace(pattern, mark);
    return found ? [...found] : [];
  };
  const [, before] = take(COUNT_BEFORE, '');
  const [, chance] = take(
    /(?<!\([^)]*[a-z][^)]*|d\d.*\([^)]*|\d|\+ )(\d{1,3})\s?%(?! chance)(?:\s?\(\d+\/\d+\))?/i
  );
  const [dice] = take(DAMAGE, '¦');
  const [, points] = dice ? [] : take(PLAIN_DAMAGE, '¦');
  const [, bracketed, after] = take(COUNT_AFTER);
  const [, bonus, later] = take(BONUS);

  const [named, riders] = nameAndRiders(rest);
  const [, inName, name = named] = /^(\d) (.+)/.exec(named) ?? [];
  const count = before ?? bracketed ?? after ?? inName;
  const damage = dice ? formulaOf(dice) : points;
  const effect = [riders, ...threat, !damage && dice, later && `then ${later.slice(1)}`];
  return {
    piece,
    name: name.toLowerCase() || undefined,
    count: count === undefined ? undefined : numberOf(count),
    damage,
    bonus: bonus === undefined ? undefined : Number(bonus) || 0,
    chance: chance === undefined ? undefined : Number(chance),
    effect: withMinus(effect.filter(Boolean).join(', ')) || undefined,
    or: /\bor\b/i.test(piece.joint) || undefined
  };
}

/** Whether a joint fell inside one attack: "talons or beak (1d6)", "bite 40%, 1d8", "bite, +2, 1d6". */
function isOneAttack(first: Printed, second: Printed): boolean {
  if (second.count !== undefined) return false;
  if (!second.name && second.damage === undefined)
    return second.bonus !== undefined && first.bonus === undefined && !second.or;
  if (first.damage !== undefined || (second.damage ?? second.chance) === undefined) return false;
  if (!second.name || /^(?:damage|dmg)\b/i.test(second.piece.text)) return !second.or;
  return /^[^()%+]+$/.test(first.piece.text) && first.name !== undefined && !/[,;]/.test(second.piece.joint);
}

function piecesIn(list: string): Piece[] {
  // "1d4/1d4/1d8 (claw/claw/bite)" names them afterwards.
  const [, dice = '', names = ''] =
    /^([\dd+-]+(?:\/[\dd+-]+)+)\s*\(([a-z ]+(?:\/[a-z ]+)+)\)$/i.exec(list) ?? [];
  const [harms, named] = [dice.split('/'), names.split('/')];
  if (dice && harms.length === named.length)
    return harms.map((harm, place) => ({ joint: '/', text: `${named[place]} ${harm}` }));
  const round = list
    .replace(/\s+/g, ' ')
    .replace(/\[([^\]]*\([^\]]*)\]/g, '$1')
    .replace(/\[/g, '(')
    .replace(/\]/g, ')')
    .replace(RANGE_WITH_DICE, '$1');
  return piecesOf(round, JOINTS).filter(({ text }) => !NOTHING.test(text));
}

/** "3 (2 claws, bite)" names its attacks in brackets. */
function spelledOut({ joint, text }: Piece): Printed[] {
  const [, count, inside = ''] = /^(\d+) ?\(([^()]*)\)$/.exec(text) ?? [];
  if (count && /^\d$/.test(inside)) return [attackIn({ joint, text: count })];
  if (!count || !/[a-z]{3}/i.test(inside) || (DAMAGE.test(inside) && !/,.*d\d/.test(inside)))
    return [attackIn({ joint, text })];
  const [first, ...others] = attacksIn(inside);
  const own = {
    or: /\bor\b/i.test(joint) || undefined,
    ...(others.length === 0 && { count: first?.count ?? Number(count) })
  };
  return first ? [{ ...first, ...own }, ...others] : [];
}

export function attacksIn(list: string): Printed[] {
  const printed: Printed[] = [];
  for (const next of piecesIn(list).flatMap(spelledOut)) {
    const [last, { piece }] = [printed.at(-1), next];
    if (last && isOneAttack(last, next)) {
      const joint = piece.joint === '/' ? '/' : ` ${piece.joint} `;
      printed.splice(-1, 1, attackIn({ ...last.piece, text: last.piece.text + joint + piece.text }));
    } else printed.push(next);
  }
  return printed;
}

/** In a list of damage, a bare figure is damage and not a count. */
export function damageIn(list: string): Printed[] {
  return piecesIn(list).map((piece) =>
    attackIn({ ...piece, text: piece.text.replace(/^(\d+)(?=$| (?![x×]))/, '($1)') })
  );
}
