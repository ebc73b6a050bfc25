import { FormulaError } from '../../dice/formula';
import { rollFormula } from '../../dice/roll';
import { levelOf, raceOf, type Character } from '../character';
import type { Feature, Race } from '../content';
import type { Rule, RuleState } from '../rule';
import type { Rulebook } from '../rulebook';
import type { Settings } from '../setting';
import { attacksOf, numbersOf, type Attack } from './attacks';
import { classesOf, featuresOf, usesOf, type ClassLevels } from './classes';
import { editedNumbers, editedPools } from './edited';
import { effectModifiers, heldBy, isPassing, type Held } from './effects';
import { gearModifiers, gearOf, withUseless, type Gear } from './gear';
import { withDrawn } from './hands';
import { castersOf, spellsOf, type Caster, type KnownSpell } from './magic';
import { Numbers } from './numbers';
import { leftIn, maximumOf, poolOf, type Pool, type PoolDefinition } from './pools';
import type { SheetModifier, Stat } from './stat';

/** The part of a sheet that is known before any number is. */
export type Facts = Pick<
  Sheet,
  'character' | 'rulebook' | 'setting' | 'state' | 'has' | 'held' | 'gear' | 'attacks' | 'classes' | 'race'
>;

function noDice(): never {
  throw new FormulaError('A number on the sheet cannot roll dice.');
}

/** All that follows from a character and its rulebook. It is worked out as it is read, and never writes. */
export class Sheet {
  private readonly memory = new Map<string, unknown>();

  constructor(
    readonly rulebook: Rulebook,
    readonly character: Character
  ) {}

  get setting(): Settings {
    return this.rulebook.setting;
  }

  state<T>(state: RuleState<T>): Readonly<T> {
    return (this.character.rules[state.id] ?? state.initial) as T;
  }

  get held(): Held[] {
    return this.once('held', () => heldBy(this.character, this.rulebook));
  }

  has(condition: string): boolean {
    return this.held.some((held) => held.condition.id === condition);
  }

  /** The sheet as it would be after a change to the character. */
  with(change: Partial<Character>): Sheet {
    return new Sheet(this.rulebook, { ...this.character, ...change });
  }

  /** The sheet as it would be with no override and no passing condition. */
  get undisturbed(): Sheet {
    return this.once('undisturbed', () => {
      const { rulebook, character } = this;
      const effects = character.effects.filter((effect) => !isPassing(effect, rulebook));
      return this.with({ effects, overrides: {} });
    });
  }

  get gear(): Gear[] {
    return this.once('gear', () => withUseless(gearOf(this.character, this.rulebook), this.held));
  }

  get classes(): ClassLevels[] {
    return this.once('classes', () => classesOf(this.character, this.rulebook));
  }

  get race(): Race | undefined {
    return this.rulebook.races.get(raceOf(this.character) ?? '');
  }

  get features(): Feature[] {
    return this.once('features', () => [
      ...featuresOf(this),
      ...this.gather((rule) => rule.features?.(this))
    ]);
  }

  get attacks(): Attack[] {
    return this.once('attacks', () => this.refine(attacksOf(this), (rule, all) => rule.attacks?.(all, this)));
  }

  get casters(): Caster[] {
    return this.once('casters', () => this.refine(castersOf(this), (rule, all) => rule.casters?.(all, this)));
  }

  get spells(): KnownSpell[] {
    return this.once('spells', () => spellsOf(this));
  }

  get title(): string {
    const level = levelOf(this.character);
    const classes = this.classes
      .map((held) => (level > 0 ? `${held.class.name} ${held.level}` : held.class.name))
      .join(' / ');
    const plain = classes || (level > 0 ? `Level ${level}` : '');
    return this.refine(plain, (rule, title) => rule.title?.(title, this));
  }

  get pools(): Pool[] {
    return this.once('pools', () => [...this.poolDefinitions.values()].map((pool) => poolOf(pool, this)));
  }

  pool(id: string): Pool | undefined {
    const definition = this.poolDefinitions.get(this.resolve(id));
    return definition && poolOf(definition, this);
  }

  /** A number with its reasons. `tags` describe one roll: its kind, and the situations switched on. */
  stat(id: string, tags: readonly string[] = []): Stat | undefined {
    return this.numberOf(this.resolve(id), tags);
  }

  /** The sheet that an attack is made from: a stowed weapon is drawn first, and what is in hand makes way for it. */
  readyFor({ item }: Pick<Attack, 'item'>): Sheet {
    if (!item || item.inUse) return this;
    return this.once(`drawn ${item.id}`, () =>
      this.with({ items: withDrawn(item, this.character.items, this.gear) })
    );
  }

  get stats(): Stat[] {
    return [...this.numbers.definitions.keys()].flatMap((id) => this.numberOf(id, []) ?? []);
  }

  get sections(): string[] {
    return this.once('sections', () => [
      ...new Set([...this.numbers.definitions.values()].flatMap(({ section }) => section ?? []))
    ]);
  }

  statsOf(section: string): Stat[] {
    const listed = [...this.numbers.definitions.values()].filter((each) => each.section === section);
    return listed.flatMap(({ id }) => this.numberOf(id, []) ?? []);
  }

  /** Whether there is such a number, without working it out. */
  defines(id: string): boolean {
    return this.numbers.definitions.has(this.resolve(id));
  }

  /** A number, a pool's current value or a name that a rule knows, or nothing where this game lacks it. */
  find(id: string): number | undefined {
    return this.rulebook.names.reduce(
      (found, read) => found ?? read(id, this),
      this.stat(id)?.value ?? this.poolValue(id)
    );
  }

  /** The health that is left before dying. */
  get life(): number {
    const pool = this.pool('hp');
    return pool ? leftIn(pool) : 0;
  }

  value(id: string): number {
    return this.find(id) ?? 0;
  }

  /** Works out a formula that has stat names and no dice. */
  evaluate(formula: number | string): number {
    return typeof formula === 'number' ? formula : rollFormula(formula, noDice, (id) => this.find(id)).total;
  }

  /** The game's own id for a number that a rule names by its role. */
  resolve(id: string): string {
    const { aliases } = this.rulebook;
    return aliases.get(id) ?? id.replace(/[^.]+/g, (part) => aliases.get(part) ?? part);
  }

  get strayModifiers(): SheetModifier[] {
    return this.numbers.strays();
  }

  /** What every rule in force has to say. */
  gather<T>(from: (rule: Rule) => T[] | undefined): T[] {
    return this.rulebook.inForce.flatMap((rule) => from(rule) ?? []);
  }

  private numberOf(id: string, tags: readonly string[]): Stat | undefined {
    const [, named] = /^(?:attack|damage)\.(\d.*)/.exec(id) ?? [];
    const attack = named === undefined ? undefined : this.attacks.find((each) => each.id === named);
    return (attack && this.readyFor(attack).numbers.stat(id, tags)) ?? this.numbers.stat(id, tags);
  }

  /** Named by its role, as `hp`, a pool gives what is left in it, whichever way it counts. */
  private poolValue(id: string): number | undefined {
    const pool = this.pool(id);
    return pool && (pool.id === id ? pool.value : leftIn(pool));
  }

  private refine<T>(start: T, by: (rule: Rule, soFar: T) => T | undefined): T {
    return this.rulebook.inForce.reduce((soFar, rule) => by(rule, soFar) ?? soFar, start);
  }

  private get poolDefinitions(): Map<string, PoolDefinition> {
    return this.once('poolDefinitions', () => {
      const pools = [...this.gather((rule) => rule.pools?.(this)), ...this.features.flatMap(usesOf)];
      return editedPools(pools, this);
    });
  }

  private get numbers(): Numbers {
    return this.once('numbers', () => {
      const restating = this.rulebook.inForce.filter((rule) => rule.restate);
      const definitions = [
        ...[...this.poolDefinitions.values()].flatMap(maximumOf),
        ...this.attacks.flatMap(numbersOf),
        ...this.gather((rule) => rule.stats?.(this))
      ].map((stat) => restating.reduce((soFar, rule) => rule.restate?.(soFar, this) ?? soFar, stat));
      const modifiers = [
        ...this.gather((rule) => rule.modifiers?.(this)).map((each) => ({
          ...each,
          source: this.rulebook.reworded(each.source)
        })),
        ...this.features.flatMap(({ name, modifiers = [] }) =>
          modifiers.map((each) => ({ ...each, source: name }))
        ),
        ...gearModifiers(this.gear),
        ...effectModifiers(this)
      ];
      return new Numbers(this, editedNumbers(definitions, this), modifiers);
    });
  }

  private once<T>(key: string, work: () => T): T {
    if (!this.memory.has(key)) this.memory.set(key, work());
    return this.memory.get(key) as T;
  }
}
