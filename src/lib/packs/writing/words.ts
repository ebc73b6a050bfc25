import { capitalised, figure, priceInWords, type Feature, type Modifier } from '../../../engine';
import { changeInWords } from '../../../engine/sheet/layout';
import { plainText } from '../../../tables/roll';
import type { Checker, Pointed } from '../checker';
import { isBlank } from '../formulas';
import type { Action, Duration, Fact, Part, PartOf, Step, Test } from '../schema';
import { TRIGGERS } from '../triggers';
import { GROUPS } from './choices';

export const SIGNS = {
  '>=': 'is at least',
  '>': 'is more than',
  '=': 'is exactly',
  '<': 'is less than',
  '<=': 'is at most'
};
export const REFILLS = { night: 'a night’s rest', fight: 'each new fight', 'game-night': 'each game night' };
export const ROLLED = {
  'd20-under': 'd20 at or under it',
  'd20-over': 'd20 at or over it',
  'd20-bonus': 'd20 plus it, against a DC',
  'd6-under': 'd6 at or under it',
  'd100-under': 'd100 at or under it'
};
export const NATURAL_ROLLS = [
  { id: 'attack', name: 'Attacks' },
  { id: 'saves', name: 'Saves' },
  { id: 'checks', name: 'Checks' },
  { id: 'skills', name: 'Skills' }
];

const NAME = /(?<![\p{L}\p{M}\d_.])\p{L}[\p{L}\p{M}\d_.]*/gu;
/** Dice, and the names that only a move knows. */
const NO_NUMBER = /^(d\d.*|d|x|min|max|amount|answer|roll|face|level|money)$/;

export function sentences(...all: (string | false | undefined)[]): string {
  return all
    .flatMap((each) => (each ? capitalised(/[.!?…”]$/.test(each) ? each : `${each}.`) : []))
    .join(' ');
}

/** Tells what a group wrote in plain sentences, for the editor's lists and the handout. */
export class Teller {
  constructor(private readonly checker: Checker) {}

  modifiers(modifiers: readonly Modifier[] = []): string {
    return modifiers
      .map(({ to, op, value, situation, when = [] }) => {
        const target = GROUPS.find(({ id }) => id === to)?.name ?? this.checker.samples.nameOf(to) ?? to;
        const change = changeInWords(op, typeof value === 'string' ? this.formula(value) : value);
        return [target, op === 'base' ? `is ${change}` : change, ...when, situation]
          .filter(Boolean)
          .join(' ');
      })
      .join(', ');
  }

  test(test: Test): string {
    switch (test.is) {
      case 'compare':
        return `${this.formula(test.left)} ${SIGNS[test.sign]} ${this.formula(test.right)}`;
      case 'has':
        return `you have ${this.name('condition', test.condition)}`;
      case 'lacks':
        return `you do not have ${this.name('condition', test.condition)}`;
      case 'carries':
        return `you carry ${this.name('item', test.item).toLowerCase()}`;
      case 'class':
      case 'race':
        return `your ${test.is} is ${this.name(test.is, test.id)}`;
      case 'roll': {
        const terms = [
          !isBlank(test.bonus) && `with ${this.formula(test.bonus)}`,
          !isBlank(test.dc) && `against ${this.formula(test.dc)}`
        ];
        return [this.name('roll', test.stat), ...terms, 'succeeds'].filter(Boolean).join(' ');
      }
      case 'asked':
        return `the answer to “${test.question}” is yes`;
    }
  }

  action(step: Action): string {
    switch (step.do) {
      case 'pay':
        return `pay ${this.formula(step.amount)} ${this.name('target', step.target)}`;
      case 'add':
        return `add ${this.formula(step.amount)} to ${this.name('target', step.target)}`;
      case 'subtract':
        return `take ${this.formula(step.amount)} from ${this.name('target', step.target)}`;
      case 'set':
        return `set ${this.name('target', step.target)} to ${this.formula(step.amount)}`;
      case 'damage':
        return `take ${this.formula(step.amount)} damage`;
      case 'heal':
      case 'roll':
        return `${step.do} ${this.formula(step.amount)}`;
      case 'use-die':
        return `roll the ${this.name('die', step.target)} die`;
      case 'reset':
        return `put ${this.name('resettable', step.target)} back where it starts`;
      case 'climb':
      case 'descend':
        return `go one step ${step.do === 'climb' ? 'up' : 'down'} ${this.name('stepper', step.target)}`;
      case 'gain':
        return `gain ${this.name('condition', step.condition)}${step.lasts ? ` for ${this.duration(step.lasts)}` : ''}`;
      case 'lose':
        return `end ${this.name('condition', step.condition)}`;
      case 'table':
        return `roll on ${this.name('table', step.table)}${isBlank(step.bonus) ? '' : `, adding ${this.formula(step.bonus)}`}`;
      case 'built-in':
        return 'apply what the built-in row does';
      case 'use-item':
        return `lose ${this.name('item', step.item).toLowerCase()}`;
      case 'give-item':
        return `gain ${this.name('ware', step.item).toLowerCase()}`;
      case 'wait':
        return `pass ${this.duration(step.lasts)}`;
      case 'say':
        return `note “${plainText(step.text)}”`;
      case 'ask':
        return `answer “${step.text}”`;
      case 'die':
        return 'die';
    }
  }

  steps(steps: readonly Step[] = []): string {
    return steps.map((step) => this.step(step)).join(', then ');
  }

  feature({ text, uses = '', modifiers }: Feature): string {
    return sentences(text, !isBlank(uses) && `Uses a day: ${this.formula(uses)}`, this.modifiers(modifiers));
  }

  /** What a part does, without its writer's own text. */
  part(part: Part): string {
    switch (part.kind) {
      case 'counter':
        return sentences(
          isBlank(part.max)
            ? 'Counts up from 0'
            : `Runs from 0 to ${this.formula(part.max)}, and starts ${part.starts}`,
          part.refill && `${part.starts === 'full' ? 'Refills' : 'Clears'} with ${REFILLS[part.refill]}`
        );
      case 'die':
        return sentences(
          `A d${part.size} that steps down on ${part.stepsOn} or less`,
          part.refill && `Refills with ${REFILLS[part.refill]}`
        );
      case 'ladder':
        return part.stages.map(({ name }) => name).join(' → ');
      case 'number':
        return sentences(`It is ${this.formula(part.value)}`, part.rolled && `Roll ${ROLLED[part.rolled]}`);
      case 'condition':
        return this.condition(part);
      case 'bonus':
        return sentences(
          part.only
            ? `While ${this.test(part.only)}: ${this.modifiers(part.modifiers)}`
            : this.modifiers(part.modifiers)
        );
      case 'move':
        return sentences(
          `${this.trigger(part)}${this.only(part.only)}: ${this.steps(part.steps) || 'nothing yet'}`
        );
      case 'table':
        return `Rolled with ${part.die}.`;
      case 'reference':
        return part.columns.join(', ');
      case 'item':
        return this.item(part);
      case 'spell':
        return sentences(
          Object.entries(part.levels)
            .map(([list, level]) => `${list} ${level}`)
            .join(', '),
          part.range && `Range: ${part.range}`,
          part.lasts && `Lasts ${this.duration(part.lasts)}`,
          part.dice && `Roll ${this.formula(part.dice.formula)} ${part.dice.of}`,
          this.modifiers(part.modifiers),
          this.steps(part.steps)
        );
      case 'skill':
        return sentences(
          part.ability && `Goes with ${this.checker.samples.nameOf(part.ability)}`,
          part.start !== undefined && `Starts at ${part.start}`
        );
      case 'race':
      case 'class':
        return this.people(part);
    }
  }

  /** "wis * 2" reads "Wisdom × 2". */
  private formula(text: string): string {
    const nameOf = (typed: string): string => {
      const id = typed.toLowerCase().replaceAll('_', '-');
      const name = NO_NUMBER.test(id) ? undefined : this.checker.samples.nameOf(id);
      return name?.replace(/^(.*), maximum$/, 'maximum $1') ?? typed;
    };
    return text.replaceAll('*', '×').replaceAll('/', '÷').replaceAll('-', '−').replace(NAME, nameOf);
  }

  private duration({ amount, unit }: Duration): string {
    return `${this.formula(amount)} ${amount.trim() === '1' ? unit.slice(0, -1) : unit}`;
  }

  private name(kind: Pointed, id: string): string {
    return this.checker.nameOf(kind, id) ?? (id || '…');
  }

  private step(step: Step): string {
    if (step.do !== 'if') return this.action(step);
    const [test, yes, no] = [this.test(step.test), this.steps(step.yes), this.steps(step.no)];
    if (!yes) return `unless ${test}, ${no || 'nothing happens'}`;
    return `if ${test}, ${yes}${no && `; if not, ${no}`}`;
  }

  private only(fact: Fact | undefined): string {
    return fact ? `, if ${this.test(fact)}` : '';
  }

  private trigger({ when, of = '', ticked }: PartOf<'move'>): string {
    const { name, switchOn } = TRIGGERS[when];
    if (when === 'full' || when === 'empty') return name.replace('a tracker', this.name('tracker', of));
    const rolls = when.startsWith('natural') && NATURAL_ROLLS.find(({ id }) => id === of)?.name.toLowerCase();
    return `${name}${rolls ? ` in ${rolls}` : ''}${switchOn && ticked ? `, with “${ticked}” on` : ''}`;
  }

  private condition({ modifiers, helpless, lasts, every, steps, ending }: PartOf<'condition'>): string {
    return sentences(
      this.modifiers(modifiers),
      helpless && 'Unable to act',
      lasts && `Lasts ${this.duration(lasts)}`,
      every && steps.length > 0 && `Each ${every.slice(0, -1)}: ${this.steps(steps)}`,
      ending.length > 0 && `At its end: ${this.steps(ending)}`
    );
  }

  private item({ price, weapon, armour, modifiers, steps }: PartOf<'item'>): string {
    return sentences(
      `Costs ${priceInWords(price, this.checker.rulebook)}`,
      weapon && `Deals ${weapon.damage}`,
      armour && `Armour ${armour.bonus}`,
      this.modifiers(modifiers),
      steps.length > 0 && `When used: ${this.steps(steps)}`
    );
  }

  private scores(scores: Record<string, number> = {}, write: (value: number) => string): string {
    return Object.entries(scores)
      .map(([id, value]) => `${this.checker.samples.nameOf(id) ?? id} ${write(value)}`)
      .join(', ');
  }

  private people(part: PartOf<'race' | 'class'>): string {
    const requires = this.scores(part.requires, figure);
    return sentences(
      part.kind === 'race' && this.scores(part.scores, (value) => changeInWords('add', value)),
      part.kind === 'class' && part.xp.length > 0 && `Hit die d${part.hitDie}, to level ${part.xp.length}`,
      requires && `Needs ${requires}`,
      part.features.map(({ name }) => name).join(', ')
    );
  }
}
