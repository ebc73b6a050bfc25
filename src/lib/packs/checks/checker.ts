import { formulaFault, hasDice, lookupsIn, parseFormula, statsIn } from '../../dice/formula';
import { idFrom, standardCoin, type Option, type Rulebook, type Stat } from '../../engine';
import type { Pointed } from '../fields';
import { isBlank, typedName } from '../formulas';
import type { Pack } from '../pack';
import { fieldsOf } from '../parts';
import type { Part } from '../parts/kind';
import { giftNamed } from '../steps/gear';
import { isRolledBySteps } from '../steps/rolls';
import { placesIn, type Place } from '../walk';
import { didYouMean } from './nearest';
import { formulaNames, referencesTo, WANTED } from './references';
import { SampleSheets } from './sample-sheets';

/** Where a formula stands, which decides what it may hold. */
export interface Use {
  dice?: boolean;
  optional?: boolean;
  /** Names that it knows beyond the sheet's. */
  values?: string[];
  /** The numbers, or groups of them, that it goes into. */
  feeds?: string[];
}

const OWN_NUMBER: Record<string, string> = {
  counter: '….max',
  number: '…',
  save: 'save.…',
  skill: 'skill.…',
  score: '….mod'
};

/** The numbers that a formula goes into. Only those that the sheet works out by itself can form a circle. */
export function feedsOf(part: Part, { field, holder, key, feeds }: Place): string[] {
  if (feeds || field.type !== 'formula' || field.dice) return feeds ?? [];
  if (key === 'uses') return [`uses.${(holder as Part).id ?? idFrom(String((holder as Part).name))}.max`];
  if (part.kind === 'bonus') return ((part.modifiers ?? []) as { to: string }[]).map(({ to }) => to);
  const own = OWN_NUMBER[part.kind];
  return own ? [own.replace('…', () => part.id)] : [];
}

function namesIn(formula: string): string[] {
  return formulaFault(formula) === undefined ? statsIn(parseFormula(formula)) : [];
}

/** Judges formulas and references against one rulebook, with its packs in force. */
export class Checker {
  readonly samples: SampleSheets;
  readonly parts: Part[];
  /** Formulas that may come to bear on a number, as a condition's modifiers do once it is gained. */
  private readonly feeders: { feeds: string[]; names: string[] }[];
  private readonly inputs = new Map<string, Stat[]>();
  private readonly feeding = new Map<string, string[]>();
  private readonly references = new Map<Pointed, Option[]>();
  private names?: Option[];

  constructor(
    readonly rulebook: Rulebook,
    /** Of the same rulebook without its own house rules. */
    readonly plain: SampleSheets,
    readonly packs: readonly Pack[]
  ) {
    this.parts = packs.flatMap(({ parts }) => parts);
    const own = [...this.parts, ...packs.flatMap(({ changes = [] }) => changes as Part[])];
    // A game that is being written has lost or changed what its plain samples still show.
    this.samples = new SampleSheets(
      rulebook,
      packs.some(({ game }) => game) ? undefined : plain,
      own.flatMap((part) => [part.id, String(part.for)])
    );
    this.feeders = own
      .flatMap((part) =>
        placesIn(part, fieldsOf(part.kind)).map((place) => ({
          feeds: feedsOf(part, place),
          value: place.value
        }))
      )
      .flatMap(({ feeds, value }) =>
        feeds.length > 0 && typeof value === 'string' ? [{ feeds, names: namesIn(value) }] : []
      );
  }

  /** The switches that a player can set on moves, which their steps know by name. */
  get switches(): string[] {
    const [sheet] = this.samples.sheets;
    // One with an `if` may not be offered to the sample.
    const inGame = (this.rulebook.game.source as Pack | undefined)?.parts ?? [];
    const written = [...inGame, ...this.parts].filter(({ kind }) => kind === 'option');
    return [...sheet.gather((rule) => rule.options?.(sheet)), ...written].map(({ id }) => id);
  }

  get formulaNames(): Option[] {
    return (this.names ??= formulaNames(this.samples));
  }

  formulaFault(formula: string, { dice, optional, values = [], feeds = [] }: Use): string | undefined {
    if (isBlank(formula)) return optional ? undefined : 'Type a number or a formula.';
    const unreadable = formulaFault(formula);
    if (unreadable) return unreadable;
    const parsed = parseFormula(formula);
    if (!dice && hasDice(parsed))
      return 'This is worked out all the time, so it cannot roll dice. A step can roll it once, as “set hp.max: 1d6” does.';

    const lookup = lookupsIn(parsed).find((name) => !this.samples.holder(`${name}(1)`));
    if (lookup) {
      const lookups = [...this.rulebook.tables.keys()].flatMap((id) => /^lookup-(.*)/.exec(id)?.[1] ?? []);
      return `There is no lookup called “${typedName(lookup)}”.${didYouMean(typedName(lookup), [...lookups.map(typedName), 'min', 'max', 'if'])}`;
    }

    const names = statsIn(parsed).filter((name) => !values.includes(name));
    const unknown = names.find((name) => !this.samples.holder(this.samples.fullId(name)));
    if (unknown)
      return `There is no number called “${typedName(unknown)}”.${this.nearestName(unknown, formula, values)}`;
    return feeds.length > 0 ? names.map((name) => this.circle(name, feeds)).find(Boolean) : undefined;
  }

  referencesTo(to: Pointed): Option[] {
    if (!this.references.has(to)) this.references.set(to, referencesTo(to, this.samples));
    return this.references.get(to) ?? [];
  }

  /** The name of what a reference points at, or nothing if that is not in the rulebook. */
  nameOf(to: Pointed, named: string): string | undefined {
    const { samples, rulebook } = this;
    const id = (to === 'roll' && named !== 'attack') || to === 'target' ? samples.fullId(named) : named;
    if (to === 'target' && /^(amount|money|xp)$/.test(id))
      return { amount: 'the amount', money: `your ${standardCoin(rulebook).id}`, xp: 'XP' }[id];
    // A number may be named by its role, and most are found without listing them all.
    const sheet =
      ['target', 'tracker', 'roll', 'die', 'resettable'].includes(to) && id !== 'attack'
        ? samples.holder(id)
        : undefined;
    const [pool, stat] = [sheet?.pool(id), sheet?.stat(id)];
    if (to === 'tracker') return pool?.name;
    if (to === 'die') return pool?.stepsOn === undefined ? undefined : pool.name;
    if (to === 'roll' && pool?.rolls) return pool.name;
    if (to === 'roll' && stat)
      return stat.method || stat.rolls || isRolledBySteps(stat) ? stat.name : undefined;
    if (pool || (to === 'target' && stat))
      return pool?.sums || to === 'roll' ? undefined : (pool ?? stat)?.name;
    const quick = to === 'gift' ? rulebook.wares.get(id)?.name : undefined;
    return (
      quick ??
      this.referencesTo(to).find((each) => each.id === id)?.name ??
      (to === 'gift' ? giftNamed(id, rulebook)?.name : undefined)
    );
  }

  isRolledBySteps(named: string): boolean {
    const id = this.samples.fullId(named);
    return isRolledBySteps(this.samples.holder(id)?.stat(id));
  }

  referenceFault(to: Pointed, id: string): string | undefined {
    if (id === '') return 'Something is still to be chosen.';
    if (this.nameOf(to, id) !== undefined) return undefined;
    if (to === 'gift' && /^\d[\dd]*[ -]/.test(id))
      return 'The count goes after a colon, as in “give gp: 10”.';
    const valid = this.referencesTo(to).map((each) => each.id);
    const full = valid.find((each) => each === `skill.${id}` || each === `save.${id}`);
    const hint = didYouMean(
      full ?? id,
      valid.filter((each) => !/[:[]/.test(each))
    );
    return `“${id}” is not ${WANTED[to]} in this rulebook.${hint}`;
  }

  /** A hyphen that was meant as part of a name is the likeliest slip. */
  private nearestName(unknown: string, formula: string, values: string[]): string {
    const known = [...values, ...this.formulaNames.map(({ id }) => id)];
    const hyphenated = known.find((id) => id.includes('-') && formula.toLowerCase().includes(id));
    if (hyphenated) return ` In a formula a hyphen subtracts. Did you mean “${typedName(hyphenated)}”?`;
    if (values.includes('amount') && /^(damage|cost)$/.test(unknown)) return ' Did you mean “amount”?';
    const prefixed = ['has', 'is', 'carried', 'skill', 'save']
      .map((prefix) => `${prefix}.${unknown}`)
      .find((id) => known.includes(id));
    return prefixed
      ? ` Did you mean “${typedName(prefixed)}”?`
      : didYouMean(typedName(unknown), known.map(typedName));
  }

  private circle(name: string, feeds: string[]): string | undefined {
    const closing = this.allInputsOf(name).find((stat) => this.reaches(feeds, stat));
    return (
      closing && `A circle: this goes into “${closing.name}”, which “${typedName(name)}” is worked out from.`
    );
  }

  private reaches(feeds: string[], { id, groups = [] }: Stat): boolean {
    const { samples } = this;
    return feeds.some(
      (to) => groups.includes(to) || [id, ...groups].includes(samples.sheets[0].resolve(samples.fullId(to)))
    );
  }

  /** The names in the formulas that may come to bear on a number. */
  private namesFeeding(stat: Stat): string[] {
    const names =
      this.feeding.get(stat.id) ??
      this.feeders.flatMap(({ feeds, names }) => (this.reaches(feeds, stat) ? names : []));
    this.feeding.set(stat.id, names);
    return names;
  }

  private allInputsOf(start: string): Stat[] {
    const found = new Map<string, Stat>();
    // A set's loop also visits what is added to it.
    const names = new Set([start]);
    for (const name of names) {
      if (found.has(name)) continue;
      const inputs = this.inputs.get(name) ?? this.samples.inputsOf(name);
      this.inputs.set(name, inputs);
      for (const stat of inputs) {
        found.set(stat.id, stat);
        for (const each of this.namesFeeding(stat)) names.add(each);
      }
    }
    return [...found.values()];
  }
}
