/** Edits are laid over the assembled rulebook, so they reach a thing whoever defined it. */

export type ContentKind =
  | 'score'
  | 'save'
  | 'coin'
  | 'class'
  | 'race'
  | 'skill'
  | 'item'
  | 'spell'
  | 'table'
  | 'condition'
  | 'move'
  | 'number'
  | 'counter';

/** In place of an id: all the things of a kind. */
export const EVERY = '*';

export interface ContentRef {
  kind: ContentKind;
  id: string;
}

export interface ContentChange extends ContentRef {
  /** Gives the changed definition, and leaves the one that it is given as it was. */
  apply(definition: object): object;
}

/** What a rule does to things that others define. */
export interface Editor {
  changes?: ContentChange[];
  removes?: ContentRef[];
  /** Offers again what a rule that it needs has removed, or any rule if it needs none. */
  restores?: ContentRef[];
  /** Those named come first, in this order. */
  order?: ContentRef[];
}

export interface Removable {
  /** It is not offered. Whoever has it keeps it. */
  removed?: boolean;
}

export function offered<T extends object>(things: ReadonlyMap<string, T> | readonly T[]): T[] {
  return [...things.values()].filter((thing: Removable) => !thing.removed);
}

/** Those that are named come first, in that order. */
export function inOrder<T>(things: readonly T[], first: readonly string[], idOf: (thing: T) => string): T[] {
  const place = (thing: T): number =>
    first.includes(idOf(thing)) ? first.indexOf(idOf(thing)) : first.length;
  return first.length === 0 ? [...things] : things.toSorted((one, other) => place(one) - place(other));
}

/** What all the rules in force change, remove and put in order. */
export class Edits {
  readonly changes: ContentChange[];
  readonly removes: ContentRef[];
  readonly order: ContentRef[];

  constructor(rules: readonly (Editor & { id: string; needs?: string[] })[]) {
    this.changes = rules.flatMap((rule) => rule.changes ?? []);
    this.removes = rules.flatMap(({ id, removes = [] }) => {
      const restored = rules.flatMap(({ needs = [], restores = [] }) =>
        needs.length === 0 || needs.includes(id) ? restores : []
      );
      return removes.filter((ref) => !restored.some((each) => each.kind === ref.kind && each.id === ref.id));
    });
    this.order = rules.flatMap((rule) => rule.order ?? []);
  }

  get isEmpty(): boolean {
    return this.changes.length + this.removes.length + this.order.length === 0;
  }

  one<T extends object>(kind: ContentKind, id: string, thing: T): T {
    const isIt = (ref: ContentRef): boolean =>
      ref.kind === kind && (ref.id === EVERY || bareId(kind, ref.id) === bareId(kind, id));
    const changed = this.changes.filter(isIt).reduce((soFar, change) => change.apply(soFar) as T, thing);
    return this.removes.some(isIt) ? { ...changed, removed: true } : changed;
  }

  all<T extends object>(kind: ContentKind, things: Map<string, T>): Map<string, T> {
    if (this.isEmpty) return things;
    const first = this.order.filter((ref) => ref.kind === kind).map(({ id }) => bareId(kind, id));
    const sorted = inOrder([...things], first, ([id]) => bareId(kind, id));
    return new Map(sorted.map(([id, thing]) => [id, this.one(kind, id, thing)]));
  }
}

/** A pack's moves carry a mark, which an edit may leave out. */
function bareId(kind: ContentKind, id: string): string {
  return kind === 'move' ? id.replace(/^~/, '') : id;
}
