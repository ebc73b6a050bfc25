import {
  addWare,
  applyRow,
  clamp,
  climb,
  consult,
  descend,
  figure,
  gain,
  heal,
  hurt,
  kill,
  lose,
  passTime,
  refill,
  rollCheck,
  rollSave,
  rollTest,
  spanInWords,
  stepPool,
  succeeded,
  tableNamed,
  useUp,
  type Sheet
} from '../../engine';
import { isRollTable } from '../../tables/table';
import { change, targetOf } from './changes';
import { carriedItem, compare, holds } from './facts';
import { figureOf, isBlank } from './formulas';
import { Halt, type StepContext } from './step-context';
import type { Action, Step, Test } from './schema';

export const INLINE_FORMULA = /\[\[([^[\]]+)\]\]/g;
const LONGEST_CAUSE = 200;

function passesRoll(scene: StepContext, { stat, bonus, dc }: Extract<Test, { is: 'roll' }>): boolean {
  const { play } = scene;
  const rolled = play.sheet.stat(stat);
  if (!rolled) return play.confirm('passes', `${scene.name}: does the GM call it a success?`);

  const given = { bonus: scene.roll(bonus), target: isBlank(dc) ? undefined : scene.roll(dc) };
  const [kind, which] = stat.split('.');
  if (kind === 'save' && which) return succeeded(play, rollSave(play, which, given));
  if (kind === 'check' && which) return succeeded(play, rollCheck(play, which, given));
  return succeeded(play, rollTest(play, stat, given));
}

function passes(scene: StepContext, test: Test): boolean {
  const { play } = scene;
  if (test.is === 'roll') return passesRoll(scene, test);
  if (test.is === 'asked') return play.confirm('asked', test.question);
  if (test.is !== 'compare') return holds(test, play.sheet);

  const asked = play.asker.answers.length;
  const [left, right] = [scene.roll(test.left), scene.roll(test.right)];
  if (play.asker.answers.length > asked) {
    const detail = `${test.left} ${test.sign} ${test.right}`;
    play.say(`${figure(left)} against ${figure(right)}`, { badge: figure(left), detail });
  }
  return compare(left, test.sign, right);
}

function useDie({ play, context }: StepContext, id: string): void {
  const { name, stepsOn } = context.dice.get(id) ?? { name: id, stepsOn: 0 };
  const size = play.sheet.value(id);
  if (size === 0) throw new Halt(`${name}: none left.`);
  const detail = `Steps down on ${stepsOn} or less`;
  const face = play.die(size, name, detail);
  const shrinks = face <= stepsOn;
  play.say(`${name}: ${shrinks ? 'steps down' : 'holds'}`, {
    badge: String(face),
    detail,
    tone: shrinks ? 'bad' : 'good'
  });
  if (shrinks) stepPool(play, id, -1);
}

function moveAlong({ play, context }: StepContext, id: string, way: 'climb' | 'descend' | 'reset'): void {
  const stages = context.ladders.get(id)?.stages.map((stage) => ({ id: stage.id, name: stage.name }));
  if (!stages)
    return void (way === 'reset' ? refill(play, id) : stepPool(play, id, way === 'climb' ? 1 : -1));
  if (way === 'climb') climb(play, stages);
  else if (way === 'descend') descend(play, stages);
  else for (const stage of stages) lose(play, stage.id);
}

/** A bonus that carries the total off the table gives its first or last row. */
function rollOn(scene: StepContext, id: string, bonus: string): void {
  const { play } = scene;
  const { die, name, rows } = tableNamed(play, id);
  const lowest = Math.min(...rows.map(({ min }) => min ?? -Infinity));
  const highest = Math.max(...rows.map(({ max }) => max ?? Infinity));
  const total = isBlank(bonus)
    ? undefined
    : clamp(scene.roll(die, name) + scene.roll(bonus), lowest, highest);
  for (const { table, row } of consult(play, id, total).results) if (row) applyRow(play, table.id, row);
}

function applyBuiltInRow(
  { play, occasion, context: { plain } }: StepContext,
  id: string,
  index: number
): void {
  const table = plain.tables.get(id);
  const row = table && isRollTable(table) ? table.rows[index] : undefined;
  if (row) plain.inForce.findLast((rule) => rule.rowEffects?.[id])?.rowEffects?.[id]?.(play, row, occasion);
}

function spendItem({ play }: StepContext, id: string): void {
  const item = carriedItem(play.sheet, id);
  if (!item) throw new Halt(`${play.character.name} does not have what that takes.`);
  play.say(`${item.name}: ${item.count > 1 ? 'one is' : 'it is'} gone`);
  useUp(play, item.id);
}

function act(scene: StepContext, step: Action): unknown {
  const { play, name, values } = scene;
  switch (step.do) {
    case 'pay':
    case 'add':
    case 'subtract':
    case 'set':
      return change(scene, step.do, step.target, step.amount);
    case 'roll': {
      const total = scene.roll(step.amount);
      values.set('roll', total);
      return play.say(`Rolled ${figure(total)}`, { badge: figure(total), detail: step.amount });
    }
    case 'damage': {
      const amount = Math.max(0, scene.roll(step.amount, 'Damage'));
      play.say(`Took ${figure(amount)} damage`, { badge: figure(-amount), tone: 'bad' });
      return hurt(play, amount, { cause: name });
    }
    case 'heal': {
      const amount = Math.max(0, scene.roll(step.amount, 'Healing'));
      play.say(`Healed ${figure(amount)}`, { badge: `+${amount}`, tone: 'good' });
      return heal(play, amount);
    }
    case 'use-die':
      return useDie(scene, step.target);
    case 'climb':
    case 'descend':
    case 'reset':
      return moveAlong(scene, step.target, step.do);
    case 'gain': {
      const label = play.rulebook.conditions.get(step.condition)?.name;
      return gain(play, step.condition, { for: step.lasts && scene.span(step.lasts, label) });
    }
    case 'lose':
      return lose(play, step.condition);
    case 'table':
      return rollOn(scene, step.table, step.bonus);
    case 'built-in':
      return applyBuiltInRow(scene, step.table, step.row);
    case 'use-item':
      return spendItem(scene, step.item);
    case 'give-item':
      return play.say(`Gained ${addWare(play, step.item).name}`);
    case 'wait': {
      const span = scene.span(step.lasts);
      play.say(`${spanInWords(span)} passed`);
      return passTime(play, play.seconds(span));
    }
    case 'say':
      return play.say(step.text.replace(INLINE_FORMULA, (_, formula: string) => figure(scene.roll(formula))));
    case 'ask':
      return values.set('answer', play.askNumber('answer', step.text, { max: 999_999 }));
    case 'die':
      return kill(play, (step.text.trim() || name).slice(0, LONGEST_CAUSE));
  }
}

export function runSteps(scene: StepContext, steps: readonly Step[]): void {
  for (const step of steps) {
    if (step.do === 'if') runSteps(scene, passes(scene, step.test) ? step.yes : step.no);
    else act(scene, step);
  }
}

/** Whether the costs that come before any branch could be met. */
export function affordable(steps: readonly Step[], sheet: Sheet): boolean {
  return steps.every((step) => {
    if (step.do === 'use-item') return carriedItem(sheet, step.item) !== undefined;
    if (step.do === 'use-die') return sheet.value(step.target) > 0;
    if (step.do !== 'pay') return true;
    return (targetOf(sheet, step.target)?.value ?? 0) >= Math.max(1, figureOf(step.amount, sheet));
  });
}
