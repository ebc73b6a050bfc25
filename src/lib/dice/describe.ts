import { operate, readsAsDigits } from './arithmetic';
import { operandsOf } from './syntax';
import type { Chain, Dice, Formula, StatLookup, Step } from './syntax';

const SIGNS = { '+': '+', '-': '-', '*': '×', '/': '/', min: ',', max: ',' };

/** The formula with known stats filled in, and the arithmetic that needs no die worked out. */
export function simplify(formula: Formula, stat: StatLookup): Formula {
  switch (formula.kind) {
    case 'number':
      return formula;
    case 'stat': {
      const value = stat(formula.name);
      return value === undefined ? formula : { kind: 'number', value };
    }
    case 'negative': {
      const operand = simplify(formula.operand, stat);
      if (operand.kind !== 'number') return { kind: 'negative', operand };
      return { kind: 'number', value: 0 - operand.value };
    }
    case 'dice': {
      const count = simplify(formula.count, stat);
      if (count.kind === 'number' && count.value < 1) return { kind: 'number', value: 0 };
      return { ...formula, count, sides: simplify(formula.sides, stat) };
    }
    default:
      return simplifyChain(formula, stat);
  }
}

function simplifyChain(chain: Chain, stat: StatLookup): Formula {
  let first = simplify(chain.first, stat);
  const steps: Step[] = [];
  for (const step of chain.steps) {
    const operand = simplify(step.operand, stat);
    const dividesByZero = step.operator === '/' && operand.kind === 'number' && operand.value === 0;
    if (!steps.length && first.kind === 'number' && operand.kind === 'number' && !dividesByZero) {
      first = { kind: 'number', value: operate(first.value, step.operator, operand.value) };
    } else {
      steps.push({ operator: step.operator, operand });
    }
  }
  if (steps.length === 0) return first;
  const simpler = { ...chain, first, steps };
  return chain.kind === 'sum' ? gatherConstants(simpler) : simpler;
}

/** Moves the plain numbers of a sum into one, at its end: 2+1d6-1 becomes 1d6+1. */
function gatherConstants(sum: Chain): Formula {
  const steps: Step[] = [];
  let value = 0;
  for (const step of [{ operator: '+', operand: sum.first } as const, ...sum.steps]) {
    if (step.operand.kind === 'number') value = operate(value, step.operator, step.operand.value);
    else steps.push(step);
  }
  const [lead, ...rest] = steps;
  if (lead?.operator !== '+') return { kind: 'sum', first: { kind: 'number', value }, steps };
  if (value !== 0) {
    const operand: Formula = { kind: 'number', value: Math.abs(value) };
    rest.push({ operator: value < 0 ? '-' : '+', operand });
  }
  return rest.length > 0 ? { kind: 'sum', first: lead.operand, steps: rest } : lead.operand;
}

/** The formula in its standard spelling, which reads back as the same formula. */
export function write(formula: Formula): string {
  switch (formula.kind) {
    case 'number':
      return String(formula.value);
    case 'stat':
      return formula.name.replaceAll('-', '_');
    case 'negative':
      return `-${writeInside(formula.operand, ['sum', 'product', 'negative'])}`;
    case 'dice':
      return writeDice(formula);
    case 'min':
    case 'max':
      return `${formula.kind}(${operandsOf(formula).map(write).join(',')})`;
    default:
      return writeChain(formula);
  }
}

function writeInside(formula: Formula, bracketed: Formula['kind'][]): string {
  return bracketed.includes(formula.kind) ? `(${write(formula)})` : write(formula);
}

function writeChain({ kind, first, steps }: Chain): string {
  const bracketed: Formula['kind'][] = kind === 'sum' ? ['sum'] : ['sum', 'product'];
  const rest = steps.map((step) => SIGNS[step.operator] + writeInside(step.operand, bracketed));
  return writeInside(first, bracketed) + rest.join('');
}

function writeAmount(amount: Formula): string {
  return amount.kind === 'number' && amount.value >= 0 ? write(amount) : `(${write(amount)})`;
}

function writeDice({ count, sides, digits, reroll, explodes, select }: Dice): string {
  const mistakable = !digits && sides.kind === 'number' && readsAsDigits(sides.value);
  return [
    `${writeAmount(count)}d${mistakable ? `(${write(sides)})` : writeAmount(sides)}`,
    reroll ? `ro${reroll.when}${reroll.face}` : '',
    explodes ? '!' : '',
    select ? `${select.mode}${select.count}` : ''
  ].join('');
}
