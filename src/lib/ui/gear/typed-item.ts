import { formulaFault } from '$lib/dice/formula';
import type { TimeUnit } from '$lib/engine/content';
import type { ItemType, Power, Traits } from '$lib/engine/wares';
import { offered } from '$lib/engine/edits';
import { against } from '$lib/engine/modifier';
import type { Rulebook } from '$lib/engine/rulebook';
import { CHARGES, USAGE_DICE, USAGE_DIE } from '$lib/engine/sheet/item-counters';
import { LARGEST } from '$lib/engine/values';
import { idFrom, singular } from '$lib/engine/words';

/* Reads an item as a player would jot it down: "3 torches", "Ruby, 500 gp", "Sword +1", "Wand, 12 charges, 6d6", "Green flask, not identified". */

export interface TypedItem {
  name: string;
  count?: number;
  ware?: ItemType;
  traits: Traits;
}

const BONUS = /(?:^|\s)([+−-]\d{1,2})(?=\s|,|$)/;
const COUNTED =
  /^\s*([1-9]\d{0,3})\s*[x×]?\s+(?!(?:ft|f[eo]{2}t|lbs?|pounds?|days?|yards?|[cgsep]p)\b)(\p{L}.*)$/iu;
const TIMES = /^(.*\S) [x×] ?(\d{1,4})\s*$/i;
const AGAINST = /(?:, ?| ?\/ ?)\+(\d{1,2}) (?:vs\.?|against) ([^,]+)/i;
const WORTH = /^(.*?\S)(?:,? worth |, ?| \(?)(\d[\d,]{0,8}) ?(\p{L}+)(?: each)?\)?\s*$/iu;
const DRUNK = /\b(potion|flask|vial|phial|draught|elixir|philtre)\b/i;
const DICE = /^(heals? )?(\d*d\d+(?: ?[+-] ?\d+)?)(?: ([\p{L} ]+))?$/u;

/** Gives whether the words were about its magic. */
function readClause(clause: string, traits: Traits, power: Power): boolean {
  const [, charges] = /^(\d{1,3}) (?:charges?|uses?)$/.exec(clause) ?? [];
  const [, die] = /^(?:usage(?: die)?|ud) ?d?(\d+)$/.exec(clause) ?? [];
  const [, amount, unit] = /^(?:for |lasts )?([\dd+]+) (round|minute|turn|hour|day)s?$/.exec(clause) ?? [];
  const [, daily] = /^(\d{1,2})(?: times)?(?: a |\/)day$/.exec(clause) ?? [];
  const [, heals, formula, of] = DICE.exec(clause) ?? [];
  const [, level] = /^level (\d{1,2})$/.exec(clause) ?? [];

  if (charges ?? daily) traits.figures = { ...traits.figures, [CHARGES.id]: Number(charges ?? daily) };
  else if (die && USAGE_DICE.includes(Number(die)))
    traits.figures = { ...traits.figures, [USAGE_DIE.id]: Number(die) };
  else if (amount && !formulaFault(amount)) power.lasts = { amount, unit: `${unit}s` as TimeUnit };
  else if (formula) power.dice = { formula, of: heals ? 'healing' : (of ?? 'rolled') };
  else if (level && power.spell) power.level = Number(level);
  else if (clause === 'cursed') traits.curse = 'hidden';
  else if (/^(not |un)identified$/.test(clause)) traits.secret = {};
  else return false;
  if (daily) traits.refill = 'night';
  return true;
}

/** "Elven sword" is a sword, and so is "Sword" in a game that has only a longsword. */
function armNamed(name: string, { wares }: Rulebook): ItemType | undefined {
  const id = idFrom(name);
  const all = offered(wares);
  const arms = all.filter(
    ({ weapon, armour, tags }) =>
      weapon ?? armour ?? all.some((bow) => tags?.includes(bow.weapon?.ammo ?? ''))
  );
  const meant = arms.filter((ware) =>
    [ware.id, idFrom(ware.name)].some((kind) => `-${id}-`.includes(`-${kind}-`))
  );
  const kinds = id === '' ? [] : arms.filter((ware) => ware.id.endsWith(id));
  return (
    meant.sort((one, other) => other.id.length - one.id.length)[0] ??
    kinds.find((ware) => ware.id.startsWith('long')) ??
    kinds[0]
  );
}

function spellNamed(name: string, { spells }: Rulebook): Power {
  const [, called = ''] = /^(?:potion|scroll|wand|staff|rod) of (.+)$/i.exec(name) ?? [];
  const letters = (words: string): string => idFrom(words).replaceAll('-', '');
  const spell = offered(spells).find((each) => letters(each.name) === letters(called));
  if (!spell) return {};
  // The lowest level at which such a spell is usually cast.
  return { spell: spell.id, level: Math.max(1, Math.min(...Object.values(spell.levels), 9) * 2 - 1) };
}

/** Words that say nothing of magic stay in the name. */
function readMagic(typed: string, rulebook: Rulebook): TypedItem {
  const [first = '', ...clauses] = typed.replace(AGAINST, ', +$1 vs $2').split(',');
  const traits: Traits = {};
  const power = spellNamed(first.trim(), rulebook);
  const rest = clauses.filter((clause) => !readClause(clause.trim().toLowerCase(), traits, power));
  let name = [first, ...rest].join(',').trim();

  const [, bonus] = BONUS.exec(first) ?? [];
  const plain = first.replace(BONUS, '').trim();
  if (bonus) traits.bonus = Number(bonus.replace('−', '-'));
  const [, more, foes] = AGAINST.exec(typed) ?? [];
  if (bonus && foes)
    traits.modifiers = against(foes.trim().toLowerCase(), Number(more) - (traits.bonus ?? 0));
  const isMagic = Object.keys({ ...traits, ...power }).length > 0;
  const kind = DRUNK.test(first) ? 'potion' : /\bscroll\b/i.test(first) ? 'scroll' : undefined;
  const ware = !kind && (bonus ?? traits.curse ?? traits.secret) ? armNamed(plain, rulebook) : undefined;
  if (bonus && traits.secret && plain) [traits.secret, name] = [{ name }, plain];

  if (bonus && power.dice && !traits.figures && !kind) {
    traits.weapon = { types: [], melee: true, ...ware?.weapon, damage: power.dice.formula };
  } else if (isMagic && (kind ?? traits.figures ?? Object.keys(power).length > 0)) {
    if (power.dice?.of === 'rolled' && /heal|cure/i.test(first)) power.dice.of = 'healing';
    if (power.dice?.of === 'rolled' && kind !== 'potion') power.dice.of = 'damage';
    if (kind) traits.tags = [kind];
    traits.powers = [
      { ...power, ...(kind && !traits.figures && { once: true }), ...(kind === 'potion' && { self: true }) }
    ];
  }
  return { name, ware, traits };
}

/** "Potions of healing" is "Potion of Healing". */
export function named<Thing extends { name: string }>(things: Thing[], name: string): Thing | undefined {
  const stem = (words: string): string => idFrom(words).split('-').map(singular).join(' ');
  return things.find((thing) => stem(thing.name) === stem(name));
}

/** A number at the start is how many, unless it is a measure: "10 ft pole". */
export function readItem(typed: string, rulebook: Rulebook): TypedItem {
  const [, number, counted = typed] = COUNTED.exec(typed.replace(TIMES, '$2 $1')) ?? [];
  const [, valued = counted, amount = '', unit = ''] = WORTH.exec(counted) ?? [];
  const coin = rulebook.coins.find(({ id, name }) => [id, name.toLowerCase()].includes(unit.toLowerCase()));
  const item = readMagic(coin ? valued : counted, rulebook);
  const plain =
    Object.keys(item.traits).length === 0
      ? named(
          offered(rulebook.wares).filter(({ placeKind }) => !placeKind),
          item.name
        )
      : undefined;
  if (coin) item.traits.worth = Math.min(Number(amount.replaceAll(',', '')) * coin.value, LARGEST);
  return {
    ...item,
    ...(plain && { ware: plain, name: plain.name }),
    ...(number && { count: Number(number) })
  };
}
