import type { Fault } from '$lib/packs/checks/faults';
import { createContext } from 'svelte';

interface Known {
  standing: string[];
  inSteps: string[];
}

function isWithin(holder: object, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return value === holder || Object.values(value).some((each) => isWithin(holder, each));
}

/** What the fields of one part, row or heading share: their faults, and the names that their formulas know. */
export class Scope {
  /** `findFaults` must judge the very objects that the fields write into. */
  constructor(
    private readonly findFaults: () => Fault[],
    private readonly findKnown: () => Known = () => ({ standing: [], inSteps: [] })
  ) {}

  readonly faults = $derived.by(() => this.findFaults());
  readonly #known = $derived.by(() => this.findKnown());

  faultAt(holder: object, key: string): string | undefined {
    return this.faults.find((fault) => fault.holder === holder && String(fault.key) === key)?.message;
  }

  /** The first fault in a value, however deep. */
  faultIn(value: unknown): string | undefined {
    return this.faults.find(({ holder }) => isWithin(holder, value))?.message;
  }

  /** The names that a formula of this holder knows, beyond the sheet's. */
  valuesFor(holder: object): string[] {
    return 'do' in holder ? this.#known.inSteps : this.#known.standing;
  }
}

export const [getScope, setScope] = createContext<Scope>();
