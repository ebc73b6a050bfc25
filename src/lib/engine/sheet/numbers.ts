import { FormulaError } from '../../dice/formula';
import { lasting } from '../lasting';
import type { Sheet } from './sheet';
import {
  easier,
  edgeOf,
  fold,
  reasonOf,
  show,
  stack,
  type Reason,
  type SheetModifier,
  type Stat,
  type StatDefinition
} from './stat';

function countingAsAcDoes(definitions: StatDefinition[]): StatDefinition[] {
  const downFrom = definitions.findLast(({ id }) => id === 'ac')?.downFrom;
  if (downFrom === undefined) return definitions;
  const isReached = ({ id, groups = [], method }: StatDefinition): boolean =>
    method ? id.startsWith('attack.') && method.kind === 'bonus' : groups.includes('ac');
  return definitions.map((each) => (isReached(each) ? { ...each, downFrom } : each));
}

/** The one skill or save that a bare id such as "climb" can mean. */
export function skillOrSave(id: string, exists: (id: string) => unknown): string | undefined {
  const [only, other] = id.includes('.') ? [] : [`skill.${id}`, `save.${id}`].filter(exists);
  return other ? undefined : only;
}

/** Works out a sheet's numbers as they are asked for, each of them once. */
export class Numbers {
  readonly definitions: Map<string, StatDefinition>;
  private readonly byTarget = new Map<string, SheetModifier[]>();
  private readonly known = new Map<string, Stat>();
  private readonly underWay: string[] = [];
  private circles: 'none' | 'met' | 'broken' = 'none';

  constructor(
    private readonly sheet: Sheet,
    definitions: StatDefinition[],
    modifiers: SheetModifier[]
  ) {
    this.definitions = new Map(
      countingAsAcDoes(definitions).map((definition) => [definition.id, definition])
    );
    for (const modifier of modifiers) {
      // What was added to a removed save stays with it, and does not pass to its successor.
      const target = this.definitions.get(modifier.to)?.removed ? modifier.to : this.targetOf(modifier.to);
      this.byTarget.set(target, [...(this.byTarget.get(target) ?? []), modifier]);
    }
  }

  /** Modifiers to a number that this game lacks. */
  strays(): SheetModifier[] {
    const targets = new Set([...this.definitions.values()].flatMap(({ id, groups = [] }) => [id, ...groups]));
    return [...this.byTarget].flatMap(([target, modifiers]) => (targets.has(target) ? [] : modifiers));
  }

  /** Where numbers depend on each other, the circle is broken in one place, whichever of them is asked for first. */
  stat(id: string, tags: readonly string[]): Stat | undefined {
    const stat = this.workOut(id, tags);
    if (this.circles !== 'met' || this.underWay.length > 0) return stat;
    this.circles = 'broken';
    this.known.clear();
    for (const each of this.definitions.keys()) this.workOut(each, []);
    return this.workOut(id, tags);
  }

  private workOut(id: string, tags: readonly string[]): Stat | undefined {
    const definition = this.definitions.get(id);
    if (!definition) return undefined;
    const key = [id, ...tags].join(' ');
    const known = this.known.get(key);
    if (known) return known;

    if (this.underWay.includes(key)) {
      if (this.circles === 'none') this.circles = 'met';
      const circle = [...this.underWay.slice(this.underWay.indexOf(key)), key].join(' → ');
      throw new FormulaError(`These numbers depend on each other: ${circle}.`);
    }
    this.underWay.push(key);
    try {
      const stat = this.derive(definition, tags);
      this.known.set(key, stat);
      return stat;
    } finally {
      this.underWay.pop();
    }
  }

  private targetOf(named: string): string {
    const { sheet, definitions } = this;
    const id = sheet.resolve(named);
    const meant = !definitions.has(id) && skillOrSave(id, (each) => definitions.has(sheet.resolve(each)));
    const isGroup = (): boolean => [...definitions.values()].some(({ groups }) => groups?.includes(id));
    return meant && !isGroup() ? sheet.resolve(meant) : id;
  }

  private derive(definition: StatDefinition, tags: readonly string[]): Stat {
    const reasons = this.reasonsOf(definition, [...(definition.tags ?? []), ...tags]);
    const derived = this.total(definition, reasons);
    const steady = reasons.filter((reason) => !reason.passing);
    const override = this.sheet.character.overrides[definition.id];
    const value = derived + this.byHand(definition, tags, derived);
    return {
      ...definition,
      value,
      shown: show(definition, value),
      reasons,
      derived,
      overridden: override !== undefined,
      edge: edgeOf(reasons),
      shift:
        override === undefined && steady.length < reasons.length
          ? Math.sign((derived - this.total(definition, steady)) * easier(definition)) + 0
          : 0
    };
  }

  private total(definition: StatDefinition, reasons: Reason[]): number {
    const { converted } = definition;
    if (!converted) return fold(definition, reasons);
    return converted.by(fold({ ...definition, method: converted.from }, reasons), this.sheet);
  }

  /** An override replaces the standing number. What holds for one roll alone still comes on top. */
  private byHand(definition: StatDefinition, tags: readonly string[], derived: number): number {
    const { overrides } = this.sheet.character;
    const leader = [definition.id, definition.follows].find((id) => id && overrides[id] !== undefined);
    // Nobody could see or clear the override of a removed number.
    if (!leader || definition.removed) return 0;
    const standing = leader === definition.id && tags.length === 0 ? derived : this.stat(leader, [])?.derived;
    return (overrides[leader] ?? 0) - (standing ?? 0);
  }

  private reasonsOf(definition: StatDefinition, tags: readonly string[]): Reason[] {
    const { id, base, groups = [], source = 'Base' } = definition;
    const first = reasonOf({ to: id, op: 'base', value: base, source }, tags, this.sheet);
    const reasons: Reason[] = first ? [first] : [];
    const kept = definition.holdsLasting ? 0 : lasting(this.sheet.character, id);
    if (kept !== 0)
      reasons.push({ source: 'Rolled, earned or copied', op: 'add', value: kept * easier(definition) });
    const adjustment = this.sheet.character.adjustments[id];
    if (adjustment) reasons.push({ source: 'Copied from paper', op: 'add', value: adjustment });
    for (const target of new Set([id, ...groups])) {
      for (const modifier of this.byTarget.get(target) ?? []) {
        const reason = reasonOf(modifier, tags, this.sheet);
        if (reason) reasons.push(definition.bestOnly ? { ...reason, type: id } : reason);
      }
    }
    return stack(reasons, definition.ignores);
  }
}
