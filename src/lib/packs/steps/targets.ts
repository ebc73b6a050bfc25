import {
  awardXp,
  changePool,
  changeScore,
  clamp,
  earn,
  figure,
  itemCounter,
  lasting,
  lastingValue,
  pay,
  priceInWords,
  raise,
  setItemCounter,
  setPool,
  signed,
  standardCoin,
  watchingLife,
  wealthOf,
  type Gear,
  type Play,
  type Pool,
  type Sheet,
  type Stat
} from '../../engine';
import { leftIn } from '../../engine/sheet/pools';
import { fold } from '../../engine/sheet/stat';
import { fullId } from '../formulas';
import { GEAR_IN_PLAY } from '../names';
import type { StepContext } from './context';

/** A number that a step can pay from or change. */
export interface Target {
  name: string;
  /** Of a lasting number, what it is once passing conditions are left aside. */
  value: number;
  /** Of a counter on an item: where it starts. */
  start?: number;
  change(context: StepContext, by: number): void;
}

function watching({ play, about }: StepContext, work: () => unknown): void {
  if (about.watched) work();
  else watchingLife(play, {}, work);
}

function poolTarget({ id, name, value, steps, min = 0, max = Infinity }: Pool): Target {
  return {
    name,
    value,
    change(context, by) {
      const { play } = context;
      const size = steps?.findLast((each) => each <= value + by);
      const moved = clamp(steps ? (size ?? 0) : value + Math.trunc(by), min, max) - value;
      // The summary ends with every pool that moved.
      if (moved === 0) play.say(`${name} stays at ${figure(value)}`, { aside: true });
      else play.say(`${name} ${signed(moved)}`, { badge: signed(moved), aside: true });
      watching(context, () => (steps ? setPool(play, id, size ?? 0) : changePool(play, id, by)));
    }
  };
}

/** What is left of health that counts up, which is what `hp` means there. */
export function roomIn(pool: Pool): Target {
  return {
    name: pool.name,
    value: leftIn(pool),
    change: (context, by) => poolTarget(pool).change(context, -by)
  };
}

function moneyTarget({ character, rulebook }: Sheet): Target {
  const coin = standardCoin(rulebook);
  const wealth = wealthOf(character, rulebook);
  return {
    name: coin.name,
    value: Math.floor(wealth / coin.value),
    change({ play }, by) {
      const value = by > 0 ? by * coin.value : Math.min(-by * coin.value, wealth);
      play.say(`${by > 0 ? 'Gained' : 'Paid'} ${priceInWords(value, rulebook)}`);
      if (by > 0) earn(play, value);
      else pay(play, value);
    }
  };
}

/** What creation sets is the number before any modifier, or rolling health would cancel a standing bonus to it. */
function lastingTarget(stat: Stat, sheet: Sheet): Target {
  const unmodified = stat.reasons.filter(({ to, op }) => !to || op === 'base');
  const value = sheet.character.name === '' ? fold(stat, unmodified) : lastingValue(stat, sheet);
  return {
    name: stat.name,
    value,
    change({ play }, by) {
      raise(play, stat.id, by);
      play.say(`${stat.name} ${figure(value)} → ${figure(value + by)}`, { tone: by < 0 ? 'bad' : 'good' });
    }
  };
}

function counterTarget(item: Gear, id: string, { rulebook }: Sheet): Target | undefined {
  const counter = rulebook.itemCounters.get(id);
  const value = counter && itemCounter(item, counter, rulebook).value;
  if (!counter || value === undefined) return undefined;
  return {
    name: `${item.name}, ${counter.name.toLowerCase()}`,
    value,
    start: counter.countsUp ? 0 : itemCounter(item, counter, rulebook).max,
    change({ play }, by) {
      const now = setItemCounter(play, item.id, counter, value + by);
      play.say(`${item.name}: ${counter.name.toLowerCase()} ${figure(value)} → ${figure(now)}`);
    }
  };
}

/** A score that drains has two values: its name is the current one, and its `.max` the lasting one. */
function scoreTarget(id: string, sheet: Sheet): Target | undefined {
  const score = sheet.rulebook.scores.find((each) => each.id === id.replace(/\.max$/, ''));
  if (!score || (score.id === id && sheet.pool(id))) return undefined;
  const value = lasting(sheet.character, score.id);
  const room = (sheet.stat(score.id)?.max ?? Infinity) - value;
  return {
    name: score.name,
    value,
    // A level from paper that is lost leaves the scores as they are, so regaining it does too.
    change: ({ play }, by) => play.gaining?.copied || changeScore(play, score.id, Math.min(by, room))
  };
}

/** A new character is not hurt, and a new level does not heal: there `set str` and `set hp` can only mean the maximum. */
function standsForMaximum({ role, max }: Pool, { character, gaining }: Play): boolean {
  const isNew = character.name === '';
  return role === 'score' ? isNew || gaining !== undefined : role === 'health' && isNew && max === 0;
}

/** A value of these steps, money, XP, a counter on an item, a score, a pool, or any other number for good. */
export function targetOf(sheet: Sheet, named: string, context?: StepContext): Target | undefined {
  if (named === 'amount' || context?.values.has(named)) {
    const value = context?.valueOf(named) ?? 0;
    // Armour that stops more than the blow must not heal.
    const least = named === 'amount' && context?.about.values?.amount !== undefined ? 0 : -Infinity;
    return {
      name: context?.name ?? 'The amount',
      value,
      change: ({ values }, by) => values.set(named, Math.max(least, value + by))
    };
  }
  if (named === 'money') return moneyTarget(sheet);
  if (named === 'xp')
    return { name: 'XP', value: sheet.character.xp, change: ({ play }, by) => awardXp(play, by) };

  const [role = '', field] = named.split('.');
  if (field && Object.hasOwn(GEAR_IN_PLAY, role) && sheet.rulebook.itemCounters.has(field)) {
    const item = context ? context.gear(role) : GEAR_IN_PLAY[role]?.find(sheet.gear);
    return item && counterTarget(item, field, sheet);
  }

  const id = sheet.resolve(fullId(named, sheet));
  const [pool, stat] = [sheet.pool(id), sheet.stat(id)];
  if (pool && context && standsForMaximum(pool, context.play)) return targetOf(sheet, `${id}.max`, context);
  if (pool?.countsUp && id !== named) return roomIn(pool);
  return scoreTarget(id, sheet) ?? (pool ? poolTarget(pool) : stat && lastingTarget(stat, sheet));
}
