import { Sheet } from '$lib/engine/sheet/sheet';
import { checkerFor } from '$lib/rules/packs';
import { faultsOf } from '$lib/rules/packs/faults';
import { PartSchema, type Pack, type Part } from '$lib/rules/packs/schema';
import { formulaNames, modifierTargets } from '$lib/rules/packs/writing/choices';
import { keyOf } from '$lib/rules/packs/writing/new-parts';
import { recast, sampleCharacter, type Guise } from '$lib/rules/packs/writing/sample';
import { Teller } from '$lib/rules/packs/writing/words';
import { faultIn } from '$lib/store/limits';
import { createContext } from 'svelte';
import type { RulebookDraft } from '../draft.svelte';

/** What the forms of one rule share: the means to judge it, to tell it in words, and to show it on a sample. */
export class Bench {
  guise = $state<Guise>({ level: 3 });

  constructor(
    readonly draft: RulebookDraft,
    readonly rule: Pack
  ) {}

  /** The rule is in force here even while it is off or unfinished. */
  readonly checker = $derived.by(() => {
    const rules = this.draft.snapshot.packs.filter(({ id, off }) => !off || id === this.rule.id);
    return checkerFor(this.draft.plain, rules);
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
  change<P extends Part>(part: P, change: Partial<P>): string | undefined {
    const fault = faultIn(PartSchema, { ...part, ...change });
    if (!fault) Object.assign(part, change);
    return fault;
  }

  /** The part as plain data, which is what the checker knows. */
  frozen(part: Part): Part {
    const rule = this.draft.snapshot.packs.find(({ id }) => id === this.rule.id);
    return rule?.parts.find((each) => keyOf(each) === keyOf(part)) ?? part;
  }

  faultsOf(part: Part): string[] {
    return faultsOf(this.frozen(part), this.checker);
  }
}

export const [getBench, setBench] = createContext<Bench>();
