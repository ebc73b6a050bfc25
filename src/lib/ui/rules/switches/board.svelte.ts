import { goto } from '$app/navigation';
import { isVariant } from '$lib/rules/switches';
import { choose, sideEffects, withCopy, type RulebookState, type Way } from '$lib/rules/switches/choosing';
import { displacedBy, rowsOf, type Row } from '$lib/rules/switches/rows';
import { LONGEST_NAME } from '$lib/store/limits';
import type { RulebookDraft } from '../draft.svelte';
import { rulesAddress, type Whose } from '../opening';
import { names } from '../words';

/** The rows of a rulebook's page, and what a tap on one does to the draft. */
export class Switchboard {
  /** The row whose dialog is open, and the one way of it that is being read. */
  open = $state.raw<{ row: string; way?: string }>();

  constructor(
    readonly draft: RulebookDraft,
    readonly whose: Whose
  ) {}

  readonly state: RulebookState = $derived.by(() => {
    const { catalogue, switches, snapshot, packs, plain, withPacks, on } = this.draft;
    const chosen = { rules: snapshot.rules, settings: snapshot.settings, packs };
    return { chosen, catalogue, switches, plain: plain.rulebook, rulebook: withPacks.rulebook, on };
  });

  readonly rows = $derived.by(() => rowsOf(this.state));

  /** With no way, the row goes back to the book. */
  pick(way: Way | undefined, row: Row): void {
    if (!way?.isOn) this.draft.choose(choose(way, displacedBy(way, row), this.state));
  }

  flip(way: Way, row: Row): void {
    if (way.isOn) this.draft.choose(choose(undefined, [way], this.state));
    else this.pick(way, row);
  }

  /** Switches it on and opens it in the editor. A variant gives way to a copy of itself. */
  async edit(way: Way, row: Row): Promise<void> {
    const { pack } = way;
    if (!pack) return;
    this.pick(way, row);
    const name = `${row.together ? way.name : row.name}, our way`.slice(0, LONGEST_NAME);
    const copy = isVariant(pack) ? withCopy(this.state.chosen, pack, name) : undefined;
    if (copy) this.draft.choose(copy.chosen);
    await this.draft.keep();
    await goto(rulesAddress(this.whose, { rule: copy?.id ?? pack.id }), { replaceState: true });
  }

  /** Why it is on and yet not played. */
  faultOf({ pack, isOn }: Way): string | undefined {
    const reason = isOn && this.draft.withPacks.setAside.find((each) => each.pack.id === pack?.id)?.reason;
    return reason ? `Set aside. ${reason}` : undefined;
  }

  /** What stands against it, or else what a tap on it would change elsewhere on the page. */
  noteOn(way: Way, row: Row): string | undefined {
    if (way.obstacle) return `Cannot run here. ${way.obstacle}`;
    if (way.isOn) return this.faultOf(way);
    const { brings, drops } = sideEffects(way, displacedBy(way, row), this.state);
    const said = [
      drops.length > 0 && `Replaces ${names(drops)}.`,
      brings.length > 0 && `Brings ${names(brings)} with it.`
    ];
    return said.filter(Boolean).join(' ') || undefined;
  }

  goesWith(way: Way): string | undefined {
    const { drops } = sideEffects(way, [], this.state);
    return way.isOn && drops.length > 0 ? `Without it, ${names(drops)} goes off too.` : undefined;
  }
}
