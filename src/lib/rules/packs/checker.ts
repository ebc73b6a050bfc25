import { formulaFault, hasDice, parseFormula, statsIn } from '../../dice/formula';
import type { Rulebook, Stat } from '../../engine';
import { isRollTable } from '../../tables/table';
import { ITEMS_IN_USE } from './facts';
import { isBlank, typedName } from './formulas';
import { SampleSheets } from './sample-sheets';
import type { Pack, Part, PartKind } from './schema';
import { standingFormulas, type Use } from './uses';

/** What a step or a test can point at. */
export type Pointed =
  | 'target'
  | 'tracker'
  | 'die'
  | 'stepper'
  | 'resettable'
  | 'roll'
  | 'condition'
  | 'table'
  | 'item'
  | 'ware'
  | 'class'
  | 'race';

function namesIn(formula: string): string[] {
  return formulaFault(formula) === undefined ? statsIn(parseFormula(formula)) : [];
}

/** Judges formulas and references against one rulebook, with its own rules in force. */
export class Checker {
  readonly samples: SampleSheets;
  readonly parts: Part[];
  /** Formulas that may come to bear on a number, as a condition's modifiers do once it is gained. */
  private readonly feeders: { feeds: string[]; names: string[] }[];
  private readonly inputs = new Map<string, Stat[]>();

  constructor(
    readonly rulebook: Rulebook,
    /** Of the same rulebook without its own rules. */
    readonly plain: SampleSheets,
    rules: readonly Pack[]
  ) {
    this.parts = rules.flatMap(({ parts }) => parts);
    this.samples = new SampleSheets(
      rulebook,
      plain,
      this.parts.map(({ id }) => id)
    );
    this.feeders = this.parts
      .flatMap(standingFormulas)
      .map(([formula, { feeds = [] }]) => ({ feeds, names: namesIn(formula) }));
  }

  formulaFault(formula: string, { dice, optional, values = [], feeds = [] }: Use): string | undefined {
    if (isBlank(formula)) return optional ? undefined : 'Type a number or a formula.';
    const unreadable = formulaFault(formula);
    if (unreadable) return unreadable;
    if (!dice && hasDice(parseFormula(formula)))
      return 'This is worked out all the time, so it cannot roll dice.';

    const names = namesIn(formula).filter((name) => !values.includes(name));
    const unknown = names.find((name) => !this.samples.holder(name));
    if (unknown) return `There is no number called “${typedName(unknown)}”.`;
    return feeds.length > 0 ? names.map((name) => this.circle(name, feeds)).find(Boolean) : undefined;
  }

  /** The name of what a reference points at, or nothing if that is not in the rulebook. */
  nameOf(kind: Pointed, id: string): string | undefined {
    const { rulebook, samples } = this;
    const own = (...kinds: PartKind[]): string | undefined =>
      this.parts.find((part) => part.id === id && kinds.includes(part.kind))?.name;
    switch (kind) {
      case 'target':
        return this.targetName(id);
      case 'tracker':
        return samples.holder(id)?.pool(id)?.name;
      case 'die':
        return own('die');
      case 'stepper':
        return own('die', 'ladder');
      case 'resettable':
        return own('die', 'ladder', 'counter');
      case 'roll': {
        const stat = samples.holder(id)?.stat(id);
        return stat?.method && stat.name;
      }
      case 'condition':
        return id === 'dead' ? undefined : rulebook.conditions.get(id)?.name;
      case 'table': {
        const table = rulebook.tables.get(id);
        return table && isRollTable(table) ? table.name : undefined;
      }
      case 'item':
        return (ITEMS_IN_USE.get(id) ?? rulebook.wares.get(id))?.name;
      case 'ware':
        return rulebook.wares.get(id)?.name;
      case 'class':
        return rulebook.classes.get(id)?.name;
      case 'race':
        return rulebook.races.get(id)?.name;
    }
  }

  referenceFault(kind: Pointed, id: string): string | undefined {
    if (id === '') return 'Choose one.';
    return this.nameOf(kind, id) === undefined
      ? `“${id}” is not in this rulebook, or its rule is off.`
      : undefined;
  }

  private targetName(id: string): string | undefined {
    if (id === 'amount') return 'The amount';
    if (id === 'money' || id === 'xp')
      return id === 'xp' ? 'XP' : `Money (${this.rulebook.game.standardCoin})`;
    const resolved = this.samples.sheets[0].resolve(id);
    const pool = this.samples.holder(id)?.pool(id);
    return (this.rulebook.scores.find((each) => each.id === resolved) ?? (pool?.sums ? undefined : pool))
      ?.name;
  }

  private circle(name: string, feeds: string[]): string | undefined {
    const closing = this.allInputsOf(name).find((stat) => this.reaches(feeds, stat));
    return (
      closing && `A circle: this goes into “${closing.name}”, which “${typedName(name)}” is worked out from.`
    );
  }

  private reaches(feeds: string[], { id, groups = [] }: Stat): boolean {
    return feeds.some((to) => [id, ...groups].includes(this.samples.sheets[0].resolve(to)));
  }

  private allInputsOf(start: string): Stat[] {
    const found: Stat[] = [];
    // A set's loop also visits what is added to it.
    const names = new Set([start]);
    for (const name of names) {
      const inputs = this.inputs.get(name) ?? this.samples.inputsOf(name);
      this.inputs.set(name, inputs);
      found.push(...inputs);
      for (const feeder of this.feeders) {
        if (inputs.some((stat) => this.reaches(feeder.feeds, stat)))
          feeder.names.forEach((each) => names.add(each));
      }
    }
    return found;
  }
}
