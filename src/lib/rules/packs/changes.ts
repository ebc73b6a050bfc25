import {
  awardXp,
  changePool,
  changeScore,
  earn,
  figure,
  pay,
  priceInWords,
  scoreOf,
  setPool,
  signed,
  standardCoin,
  watchingLife,
  wealthOf,
  type Pool,
  type Sheet
} from '../../engine';
import { Halt, type StepContext } from './step-context';

/** A number that a step can pay from or change: a pool, a score, XP, money, or the event's `amount`. */
interface Target {
  name: string;
  value: number;
  change(scene: StepContext, by: number): void;
}

function poolTarget({ id, name, value, steps }: Pool): Target {
  return {
    name,
    value,
    change({ play }, by) {
      play.say(`${name} ${signed(by)}`, { badge: signed(by) });
      const size = steps?.findLast((each) => each <= value + by);
      watchingLife(play, {}, () => (steps ? setPool(play, id, size ?? 0) : changePool(play, id, by)));
    }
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

export function targetOf(sheet: Sheet, id: string, amount = 0): Target | undefined {
  const { character, rulebook } = sheet;
  if (id === 'money') return moneyTarget(sheet);
  if (id === 'xp')
    return { name: 'XP', value: character.xp, change: ({ play }, by) => void awardXp(play, by) };
  if (id === 'amount')
    return { name: 'Amount', value: amount, change: ({ values }, by) => void values.set(id, amount + by) };

  const ability = rulebook.scores.find((each) => each.id === sheet.resolve(id));
  if (ability) {
    const value = scoreOf(character, ability.id);
    return { name: ability.name, value, change: ({ play }, by) => changeScore(play, id, by) };
  }
  const pool = sheet.pool(id);
  return pool && poolTarget(pool);
}

export function change(
  scene: StepContext,
  how: 'pay' | 'add' | 'subtract' | 'set',
  id: string,
  formula: string
): void {
  const target = targetOf(scene.play.sheet, id, scene.amount);
  if (!target && how === 'pay') throw new Halt(`${scene.play.character.name} has nothing to pay with.`);
  if (!target) return;

  const rolled = scene.roll(formula, id === 'amount' ? scene.name : target.name);
  const amount = how === 'pay' ? Math.max(0, rolled) : rolled;
  if (how === 'pay' && amount > target.value)
    throw new Halt(`${target.name}: that takes ${figure(amount)}, and you have ${figure(target.value)}.`);

  const by = { pay: -amount, subtract: -amount, add: amount, set: amount - target.value }[how];
  if (by !== 0) target.change(scene, by);
}
