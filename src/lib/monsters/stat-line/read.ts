import * as v from 'valibot';
import { Refusal } from '../../dice/asking';
import type { CarriedMonster } from '../../engine/content';
import { MonsterGroupSchema, MOST_IN_GROUP, type Monster, type MonsterGroup } from '../monster';
import type { WayOfWriting } from '../words';
import { attacksIn, type Printed } from './attacks';
import { paired, settled, withMultiattack } from './routines';
import type { Draft } from './draft';
import { headingOf, headingStart } from './heading';
import { piecesOf, trimmed, withMinus } from './pieces';
import { tidy } from './tidy';
import { byMonster, isAgain } from './several';
import { isLabel, tokensOf, type Token } from './tokens';

/** One monster of a paste. */
export interface Reading extends MonsterGroup {
  /** Whether the line says how many there are. */
  isCounted: boolean;
  /** What was not understood. It is in the monster's notes too. */
  unread: string[];
  /** What could have been meant in another way, each as a sentence. */
  assumed: string[];
}

const LONGEST_PASTE = 50_000;
const NO_NAME = 'No name was found.';
/** Anything longer is prose. */
const LONGEST_LIST = 1000;
const MOST_WRAPS = 20;
const LONGEST_ATTACK_NAME = 4;
/** Dice that do no harm: armour that is rolled, "hide -d2", a time or a sum. */
const HARMLESS = /^\D*(?: -d\d|\d*d\d+(?:[+-]\d+)? ?(?:turns|rounds|hours|days|[cseg]p)\b)/i;

/** Parts the words after a field into those of its own clause, which a PDF may have wrapped, and the rest. */
function clauseOf(words: string, isLast: boolean): [clause: string, rest: string] {
  const lines = words.split('\n');
  let taken = 1;
  for (; taken < Math.min(lines.length, MOST_WRAPS); taken++) {
    const [sofar, next = ''] = [lines.slice(0, taken).join(' '), lines[taken]];
    const isOpen =
      /(?:[,/+&×(]|\b(?:or|and|x|\d+ ?[x×]))\s*$/i.test(sofar) ||
      sofar.split('(').length > sofar.split(')').length;
    const goesOn = /^[\p{Ll}\d(+×/]/u.test(next) && !/\.\s*$/.test(sofar);
    const endsAtField = !isLast && taken === lines.length - 1;
    if (next === '' || !(isOpen || goesOn || endsAtField)) break;
  }
  return [lines.slice(0, taken).join(' '), lines.slice(taken).join('\n')];
}

function isPlainAttack({ name = '', damage, chance, piece }: Printed, draft: Draft): boolean {
  const hurts = damage !== undefined && /d\d|\d-\d|\(\d/i.test(piece.text) && !HARMLESS.test(piece.text);
  const isNamed =
    name.split(' ').length <= LONGEST_ATTACK_NAME &&
    !/\d|\b(?:is|are|has|can|takes?|deals?|must|saves?|if|on|of the)\b/.test(name);
  return (
    isNamed && !/:\s*[a-z]{2}/i.test(piece.text) && (hurts || (chance !== undefined && draft.has('damage')))
  );
}

/** Words without a label are attacks if they look like them, "cleaver 1d8". Gives the others. */
function withoutAttacks(draft: Draft, words: string): string {
  const printed = words.length > LONGEST_LIST ? [] : attacksIn(words);
  const attacks = printed.filter((attack) => isPlainAttack(attack, draft));
  const isRemark =
    draft.has('action', 'range') ||
    draft.attacks.some(
      ({ name, damage }) => name && damage && draft.has('attacks') && !draft.has('siz', 'pow')
    );
  if (attacks.length === 0 || isRemark) return words;
  const bare = draft.attacks.length === 1 && !draft.attacks[0]?.name && !draft.attacks[0]?.damage;
  (bare ? draft.damage : draft.attacks).push(...attacks);
  const others = printed.filter((each) => !attacks.includes(each));
  return others
    .map(({ piece: { joint, text } }, place) =>
      place === 0 ? text : `${/^[a-z&+]/i.test(joint) ? ' ' : ''}${joint.trim() || ','} ${text}`
    )
    .join('');
}

/** Reads a field, and the words between it and the next. */
function readToken(draft: Draft, token: Token, printed: string, words: string, isLast: boolean): void {
  const { field, label, values } = token;
  const [clause, below] = clauseOf(words, isLast);
  const [first, ...others] = piecesOf(clause, /;|\||(?<!\b(?:ft|vs|no))\.\s/gi);
  const own = first?.joint === '' ? first.text : '';
  const loose = (own || !first ? others : [first, ...others]).map(({ text }) => text);

  if (field.runsOn && own.length > LONGEST_LIST) draft.unread.push(`${printed} ${own}`);
  else if (field.runsOn) {
    const list = trimmed(own).replace(/\.$/, '');
    if (field.read(draft, [list], label) === false) draft.unread.push(`${printed} ${list}`);
  } else {
    const isUsed = field.read(draft, values, label) !== false;
    // A remark on a field is kept with it: "Morale 8 (10 with a leader)".
    const [remark = ''] = /^\((?:[^()]|\([^()]*\))*\)|^(?:or|[+/-])[^,]*/i.exec(own) ?? [];
    if (!isUsed || remark) draft.unread.push(`${printed} ${remark}`);
    loose.unshift(own.slice(remark.length));
  }
  draft.unread.push(
    ...loose.map((each) =>
      field.id === 'notes' || (field.id === 'aside' && !/d\d/i.test(each))
        ? each
        : withoutAttacks(draft, trimmed(each))
    )
  );
  const isList = (line: string): boolean =>
    line.length <= LONGEST_LIST &&
    // "Life Drain. 1d4 CON damage" describes a power.
    !/:|^\D+\. /.test(line) &&
    attacksIn(line).every((each) => isPlainAttack(each, draft));
  draft.unread.push(
    ...paragraphsOf(below).map((line) => (isList(line) ? withoutAttacks(draft, line) : line))
  );
}

/** Joins the lines of a sentence that was wrapped. */
function paragraphsOf(words: string): string[] {
  return words.replace(/(?<![.!?\n])\n(?=\p{Ll})/gu, ' ').split('\n');
}

/** Drops the keys that hold nothing. */
function plain<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

function readingOf(
  text: string,
  tokens: Token[],
  from: number,
  to: number,
  { downFrom }: WayOfWriting
): Reading {
  const { name, count, appearing, rest } = headingOf(text.slice(from, tokens[0]?.start));
  const draft: Draft = {
    monster: { name: name || 'Monster', attacks: [], appearing },
    attacks: [],
    fullAttack: [],
    damage: [],
    unread: paragraphsOf(rest.join('\n')),
    assumed: name ? [] : [NO_NAME],
    downFrom,
    has: (...ids) => tokens.some(({ field }) => ids.includes(field.id))
  };
  tokens.forEach((token, place) => {
    const next = tokens[place + 1];
    readToken(
      draft,
      token,
      text.slice(token.start, token.end),
      text.slice(token.end, next?.start ?? to),
      !next
    );
  });

  const { monster, hp, assumed, fullAttack, damage } = draft;
  // "Dodge 30%" is a skill.
  const isSkill = (attack: Printed): boolean =>
    attack.chance !== undefined && !attack.damage && !attack.effect && damage.length === 0;
  draft.unread.push(...draft.attacks.filter(isSkill).map(({ piece }) => piece.text));
  draft.attacks = draft.attacks.filter((attack) => !isSkill(attack));
  const unread = draft.unread
    .map((each) => trimmed(each.replace(/\s+/g, ' ')))
    .filter((each) => /[\p{L}\d]/u.test(each));
  const listed = fullAttack.some((attack) => attack.damage) ? fullAttack : draft.attacks;
  monster.attacks = settled(paired(draft.has('action') ? withMultiattack(listed, unread) : listed, damage));
  monster.attack ??= [...draft.attacks, ...monster.attacks].find(({ bonus }) => bonus !== undefined)?.bonus;
  monster.notes = withMinus([monster.notes, ...unread].filter(Boolean).join('\n')) || undefined;

  const group = plain({ monster, count: Math.min(MOST_IN_GROUP, count || (hp?.length ?? 1)), hp });
  const [fault] = v.safeParse(MonsterGroupSchema, group).issues ?? [];
  if (fault)
    throw new Refusal(
      `${monster.name.slice(0, 40)}: part of its line is too long to be one field. Part the fields with semicolons.`
    );
  return { ...group, isCounted: count !== undefined, unread, assumed };
}

/** Every monster in a paste. Text that gives no armour, hit dice or hit points, and one thing more, has none. */
export function readStatLines(pasted: string, written: WayOfWriting = {}): Reading[] {
  if (pasted.length > LONGEST_PASTE)
    throw new Refusal('That is too long. Paste up to 50,000 characters at a time.');
  const text = tidy(pasted, isLabel);
  const monsters = byMonster(text, tokensOf(text));
  const starts = monsters.map((tokens, place) => {
    const after = monsters[place - 1]?.at(-1)?.end;
    return after === undefined ? 0 : after + headingStart(text.slice(after, tokens[0]?.start));
  });
  return monsters.map((tokens, place) =>
    readingOf(text, tokens, starts[place] ?? 0, starts[place + 1] ?? text.length, written)
  );
}

/** The monster to save, which keeps the hit points that were printed for each one. */
export function toKeep({ monster, hp }: MonsterGroup): Monster {
  return hp ? { ...monster, printedHp: hp } : monster;
}

/** Text that is known to be one monster's fields, however few they are. */
export function readFields(name: string, fields: string, written: WayOfWriting = {}): Reading {
  const text = tidy(`Monster: ${fields.slice(0, LONGEST_PASTE)}`, isLabel);
  const [whole] = byMonster(text, tokensOf(text));
  const tokens = whole ?? tokensOf(text).filter((token, place, all) => !isAgain(token, all.slice(0, place)));
  const reading = readingOf(text, tokens, 0, text.length, written);
  return { ...reading, monster: { ...reading.monster, name } };
}

/** A rulebook's monster. Its line may start with its name. */
export function readCarried(
  { name, line }: Pick<CarriedMonster, 'name' | 'line'>,
  written?: WayOfWriting
): Reading {
  const [reading, another] = readStatLines(line, written);
  return reading && !another
    ? {
        ...reading,
        monster: { ...reading.monster, name },
        assumed: reading.assumed.filter((each) => each !== NO_NAME)
      }
    : readFields(name, line, written);
}

export function monsterOfPart(part: CarriedMonster, written: WayOfWriting): Monster {
  const monster = toKeep(readCarried(part, written));
  return plain({
    ...monster,
    id: part.id,
    notes: [part.text, monster.notes].filter(Boolean).join('\n') || undefined
  });
}

/** Gives what a reader gives, or the reason why it refuses. */
export function tryReading<Read>(read: () => Read): { read?: Read; fault?: string } {
  try {
    return { read: read() };
  } catch (error) {
    if (error instanceof Refusal) return { fault: error.message };
    throw error;
  }
}

/** Why a line cannot stand for one monster, if it cannot. */
export function lineFault(line: string): string | undefined {
  const { read, fault } = tryReading(() => readStatLines(line));
  if (!read || line.trim() === '') return fault;
  if (read.length === 0)
    return 'That is no stat line. It needs AC, hit dice or hit points, and one thing more.';
  return read.length > 1 ? `That is ${read.length} stat lines. Give each monster its own.` : undefined;
}
