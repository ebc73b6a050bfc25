import type { Game } from '$lib/engine';
import { assemble } from '$lib/engine/rulebook';
import type { Catalogue } from '$lib/rules/catalogue';
import { canonical, differences } from '$lib/rules/differences';
import { brew } from '$lib/rules/homebrew';
import { ruleIdOf } from '$lib/rules/homebrew/compile';
import { Probe } from '$lib/rules/homebrew/probe';
import type { OwnRule } from '$lib/rules/homebrew/schema';
import { nextRevision } from '$lib/rules/lineage';
import { playable, switching, type Mixable, type Switching } from '$lib/rules/mixing';
import type { RulebookData } from '$lib/rules/rulebook-data';
import { builtInRulebook } from '$lib/rules/sources';
import { write } from '$lib/store/database';
import { newId } from '$lib/store/ids';
import { drafts, forgetDraft } from '$lib/store/kinds/rulebook-draft';
import { rulebookRevisions, saveRulebook } from '$lib/store/own-rulebooks';
import { Task } from '../kit/task.svelte';

const STAMP_LENGTH = 6;

type Editable = RulebookData & { homebrew: OwnRule[] };

function editable(data: RulebookData): Editable {
  return { ...structuredClone(data), homebrew: structuredClone(data.homebrew ?? []) };
}

export function mixableOf(rule: OwnRule): Mixable {
  return { id: ruleIdOf(rule), name: rule.name, slot: rule.slot };
}

/**
 * A rulebook while it is being changed. Forms write straight into `data`, and every change is kept in the
 * store at once. Characters play on by the saved revision until `save` makes a new one.
 */
export class Draft {
  data: Editable;
  readonly keeping = new Task();
  /** The text of what the store holds, so that nothing is written twice. */
  #kept: string;
  #writing = Promise.resolve();

  /** `saved` is the revision that it started from. A new rulebook has none. */
  constructor(
    readonly catalogue: Catalogue,
    readonly game: Game,
    readonly saved: RulebookData | undefined,
    start: RulebookData
  ) {
    this.data = $state(editable(start));
    this.#kept = canonical(this.data);
    $effect(() => {
      if (canonical(this.snapshot) !== this.#kept) void this.keep();
    });
  }

  readonly snapshot = $derived.by(() => $state.snapshot(this.data) as Editable);
  readonly isBuiltIn = $derived.by(() => builtInRulebook(this.data.id) !== undefined);

  /** Without the group's own rules, so that typing in one of those does not make it anew. */
  readonly plain = $derived.by(() => {
    const { id, revision, name, rules, settings } = this.data;
    const chosen = rules.flatMap((each) => this.catalogue.rules.find((rule) => rule.id === each) ?? []);
    const heading = { id, revision, name, settings: $state.snapshot(settings) };
    return new Probe(assemble(heading, this.game, playable(chosen, this.game.id)));
  });

  readonly brewed = $derived(brew(this.plain.rulebook, this.snapshot.homebrew));

  readonly changes = $derived.by(() => {
    const { saved, snapshot } = this;
    if (!saved) return ['A new rulebook'];
    const renamed = snapshot.name === saved.name ? [] : [`Now called ${snapshot.name}`];
    return [...renamed, ...differences(saved, snapshot, this.catalogue)];
  });

  readonly on: Mixable[] = $derived([
    ...this.plain.rulebook.rules,
    ...this.snapshot.homebrew.filter(({ off }) => !off).map(mixableOf)
  ]);

  isOn({ id }: Mixable): boolean {
    return this.on.some((rule) => rule.id === id);
  }

  switching(rule: Mixable): Switching {
    return switching(rule, this.on, this.catalogue.rules, this.game.id);
  }

  flip(rule: Mixable): void {
    this.#setOn(this.switching(rule).on);
  }

  /** After an own rule has been added or given a slot: it replaces whatever filled that slot. */
  favour(rule: OwnRule): void {
    const others = this.on.filter(({ id }) => id !== ruleIdOf(rule));
    if (!rule.off) this.#setOn(playable([...others, mixableOf(rule)], this.game.id));
  }

  /** Writes one at a time, and skips to the newest state if typing has run ahead. */
  keep(): Promise<void> {
    const store = async (): Promise<void> => {
      const { snapshot, changes } = this;
      if (canonical(snapshot) === this.#kept) return;
      await (changes.length > 0 ? drafts.save(snapshot) : forgetDraft(snapshot.id));
      this.#kept = canonical(snapshot);
    };
    return (this.#writing = this.#writing.then(() => this.keeping.run(store)));
  }

  /** The changes go to the bin. */
  async discard(): Promise<void> {
    await this.#writing;
    await drafts.remove(this.data.id);
    if (this.saved) this.data = editable(this.saved);
  }

  /** Makes the next revision. Changes to a built-in rulebook start a family of their own. */
  async save(name: string): Promise<RulebookData> {
    await this.#writing;
    const { snapshot } = this;
    const family = this.isBuiltIn ? newId() : snapshot.id;
    const revision = await write([], async () => {
      const made = {
        ...snapshot,
        name,
        ...nextRevision(family, await rulebookRevisions(), newId(STAMP_LENGTH))
      };
      await saveRulebook(made);
      await forgetDraft(snapshot.id);
      return made;
    });
    this.#kept = canonical(snapshot);
    return revision;
  }

  #setOn(on: Mixable[]): void {
    const ids = on.map(({ id }) => id);
    this.data.rules = ids.filter((id) => this.catalogue.rules.some((rule) => rule.id === id));
    for (const rule of this.data.homebrew) rule.off = ids.includes(ruleIdOf(rule)) ? undefined : true;
  }
}
