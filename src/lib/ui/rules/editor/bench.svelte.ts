import { Sheet } from '$lib/engine/sheet/sheet';
import { checkerFor } from '$lib/packs';
import { faultsOf, type Fault } from '$lib/packs/checks/faults';
import type { Pack } from '$lib/packs/pack';
import type { Part } from '$lib/packs/parts/kind';
import { PartSchema } from '$lib/packs/schema';
import { Teller } from '$lib/packs/sentences';
import { formulaNames, modifierTargets } from '$lib/packs/writing/choices';
import { keyOf } from '$lib/packs/writing/kinds';
import { recast, sampleCharacter, type Guise } from '$lib/packs/writing/sample';
import { faultIn } from '$lib/store/limits';
import { createContext } from 'svelte';
import type { RulebookDraft } from '../draft.svelte';

/** What the forms of one rule share: the means to judge it, to tell it in words, and to show it on a sample. */
export class Bench {
  guise = $state<Guise>({ level: 3 });
  /** Which kinds are unfolded in a long list of parts, and what it is searched for. */
  browsing = $state({ unfolded: {} as Record<string, boolean>, search: '' });

  constructor(
    readonly draft: RulebookDraft,
    readonly rule: Pack
  ) {}

  /** The rule as plain data, which is what the checker knows. */
  readonly judged = $derived.by(() => this.draft.packs.find(({ id }) => id === this.rule.id) ?? this.rule);

  /** The rule is in force here even while it is off or unfinished. */
  readonly checker = $derived.by(() => {
    const on = this.draft.packs.filter(({ off }) => !off);
    return checkerFor(this.draft.plain, on.includes(this.judged) ? on : [...on, this.judged]);
  });

  readonly rulebook = $derived(this.checker.rulebook);
  readonly teller = $derived(new Teller(this.checker));
  readonly names = $derived(formulaNames(this.checker));
  readonly targets = $derived(modifierTargets(this.checker));

  readonly #made = $derived.by(() => sampleCharacter(this.draft.plain.rulebook));
  readonly sample = $derived(new Sheet(this.rulebook, recast(this.#made, this.rulebook, this.guise)));

  /** The name to hold typing under, for a part or a form of this rule. */
  nameOf(what: Part | string): string {
    return `${this.draft.data.id}:${this.rule.id}:${typeof what === 'string' ? what : keyOf(what)}`;
  }

  /** Changes a part, or gives the limit that the change would pass. */
  change(part: Part, change: Partial<Part>): string | undefined {
    const fault = faultIn(PartSchema, { ...part, ...change });
    if (!fault) Object.assign(part, change);
    return fault;
  }

  /** The part as the checker knows it. */
  frozen(part: Part): Part {
    return this.judged.parts.find(({ kind, id }) => kind === part.kind && id === part.id) ?? part;
  }

  faultsOf(part: Part): Fault[] {
    return faultsOf(this.frozen(part), this.checker);
  }
}

export const [getBench, setBench] = createContext<Bench>();
