import type { Game, Rule } from '$lib/engine';
import { assemble } from '$lib/engine/assemble';
import { playable } from '$lib/engine/mixing';
import { areRivals } from '$lib/engine/procedures';
import { addPacks, compileGame, outsideOf } from '$lib/packs';
import { SampleSheets } from '$lib/packs/checks/sample-sheets';
import { compileRule } from '$lib/packs/compile';
import { ruleIdOf, type Pack } from '$lib/packs/pack';
import type { Part } from '$lib/packs/parts/kind';
import type { Catalogue } from '$lib/rules/catalogue';
import { differences } from '$lib/rules/differences';
import { nextRevision, revisionsOf, STAMP_LENGTH } from '$lib/rules/lineage';
import { ownGameOf } from '$lib/rules/own-game';
import type { RulebookData } from '$lib/rules/rulebook-data';
import { builtInRulebook } from '$lib/rules/sources';
import type { Switch } from '$lib/rules/switches';
import type { Chosen } from '$lib/rules/switches/choosing';
import { write } from '$lib/store/database';
import { StoreError } from '$lib/store/errors';
import { newId } from '$lib/store/ids';
import { draftOf, drafts, forgetDraft } from '$lib/store/kinds/rulebook-draft';
import { merged, same } from '$lib/store/merge';
import { rulebookRevisions, saveRulebook } from '$lib/store/own-rulebooks';
import { untrack } from 'svelte';
import { Edited } from '../kit/edited.svelte';

/** In milliseconds. */
const TYPING_PAUSE = 250;

type Editable = RulebookData & { packs: Pack[] };

function editable(data: RulebookData): Editable {
  return { ...structuredClone(data), packs: structuredClone(data.packs ?? []) };
}

const frozenParts = new WeakMap<Part, () => Part>();

/** A part as plain data, made again only when that part changes. A game may have hundreds. */
function frozen(part: Part): Part {
  // A value that is derived inside another is not followed by it, unless it has a root of its own.
  if (!frozenParts.has(part))
    $effect.root(() => {
      const copy = $derived($state.snapshot(part) as Part);
      frozenParts.set(part, () => copy);
    });
  return frozenParts.get(part)?.() ?? part;
}

function snapshotOf({ packs, ...data }: Editable): Editable {
  return {
    ...($state.snapshot(data) as RulebookData),
    packs: packs.map(({ parts, ...pack }) => ({
      ...($state.snapshot(pack) as Pack),
      parts: parts.map(frozen)
    }))
  };
}

/**
 * A rulebook while it is being changed. Forms write straight into `data`, and every change is kept in the
 * store at once. Characters play on by the saved revision until `save` makes a new one.
 */
export class RulebookDraft {
  data: Editable;
  /** Why the last change was taken back. */
  refusal = $state<string>();
  readonly #edited: Edited<RulebookData>;
  #beforeTyping = $state.raw<Pack[]>();
  #pause?: ReturnType<typeof setTimeout>;

  /** `saved` is the revision that it started from. A new rulebook has none. */
  constructor(
    readonly catalogue: Catalogue,
    readonly switches: Switch[],
    readonly saved: RulebookData | undefined,
    start: RulebookData
  ) {
    this.data = $state(editable(start));
    const place = draftOf(start.id, saved && editable(saved), (data) => this.#changesIn(data).length > 0);
    this.#edited = new Edited(place, editable(start), (data) => (this.data = editable(data)));
    $effect(() => {
      void this.snapshot;
      untrack(() => this.#handOver());
    });
  }

  readonly snapshot = $derived.by(() => snapshotOf(this.data));
  readonly isBuiltIn = $derived.by(() => builtInRulebook(this.data.id) !== undefined);

  /** A built-in rulebook that has been changed is the group's own. */
  readonly name = $derived.by(() =>
    this.isBuiltIn && this.changes.length > 0 ? `Our ${this.data.name}` : this.data.name
  );

  /** The packs as they are judged and tried. A whole game is too much work for each key, so they wait for a pause. */
  readonly packs = $derived(this.#beforeTyping ?? this.snapshot.packs);

  readonly ownGame = $derived.by(() => ownGameOf({ packs: this.packs }));
  readonly game: Game = $derived.by(() =>
    this.ownGame
      ? compileGame(this.ownGame, this.data.game)
      : (this.catalogue.games.find(({ id }) => id === this.data.game) as Game)
  );

  /** Without the group's own rules, so that typing in one of those does not make it anew. */
  readonly plain = $derived.by(() => {
    const { id, revision, name, rules, settings } = this.data;
    const chosen = rules.flatMap((each) => this.catalogue.rules.find((rule) => rule.id === each) ?? []);
    const heading = { id, revision, name, settings: $state.snapshot(settings) };
    return new SampleSheets(assemble(heading, this.game, playable(chosen, this.game)));
  });

  readonly withPacks = $derived(addPacks(this.plain.rulebook, this.packs));

  readonly changes = $derived.by(() => this.#changesIn(this.snapshot));

  readonly on: Rule[] = $derived([
    ...this.plain.rulebook.rules,
    ...this.packs.filter(({ off, game }) => !off && !game).map((pack) => this.ruleOf(pack))
  ]);

  ruleOf(pack: Pack): Rule {
    return compileRule($state.snapshot(pack) as Pack, outsideOf(this.plain.rulebook));
  }

  /** Call it before the key has changed anything. */
  noteTyping(): void {
    this.#beforeTyping = this.packs;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.catchUp(), TYPING_PAUSE);
  }

  catchUp(): void {
    this.#beforeTyping = undefined;
  }

  /** The game is assembled anew only if its built-in rules or its settings differ. */
  choose({ rules, settings, packs }: Chosen): void {
    if (!same(rules, this.snapshot.rules)) this.data.rules = rules;
    if (!same(settings, this.snapshot.settings)) this.data.settings = settings;
    this.setPacks(packs);
  }

  setPacks(packs: Pack[]): void {
    this.data.packs = structuredClone(packs);
    this.catchUp();
  }

  /** After an own rule has been added or given a procedure: it replaces whatever filled that. */
  favour(pack: Pack): void {
    if (pack.off || pack.game) return;
    this.catchUp();
    const rule = this.ruleOf(pack);
    const others = this.on.filter(({ id }) => id !== rule.id);
    if (others.some((other) => areRivals(rule, other)))
      this.#setOn([...playable([...others, rule], this.game), rule]);
  }

  /** Takes the same rulebook with other rules, as an import makes it. */
  take(data: RulebookData): void {
    this.data = editable(data);
    this.catchUp();
  }

  /** Gives whether every change so far is stored. */
  keep(): Promise<boolean> {
    this.#handOver();
    return this.#edited.keep();
  }

  /** The changes go to the bin. */
  async discard(): Promise<void> {
    await this.#settle();
    await drafts.remove(this.data.id);
  }

  /**
   * Makes the next revision, of the draft as it is stored and whatever later revisions have changed.
   * Changes to a built-in rulebook start a family of their own.
   */
  async save(name: string): Promise<RulebookData> {
    await this.#settle();
    const { snapshot, saved } = this;
    const family = this.isBuiltIn ? newId() : snapshot.id;
    return await write([], async () => {
      const [draft = snapshot, revisions] = await Promise.all([drafts.get(snapshot.id), rulebookRevisions()]);
      const later = revisionsOf(family, revisions).find(({ revision }) => revision > draft.revision);
      const made = {
        ...(later ? merged(saved, draft, later) : draft),
        name,
        ...nextRevision(family, revisions, newId(STAMP_LENGTH))
      };
      await saveRulebook(made);
      await forgetDraft(draft.id);
      return made;
    });
  }

  async #settle(): Promise<void> {
    if (!(await this.keep())) throw new StoreError('failed', 'The last change has to be saved first.');
  }

  /** A change that could never be stored is taken back at once, so that it cannot hold up later ones. */
  #handOver(): void {
    if (same(this.snapshot, this.#edited.value)) return;
    this.refusal = this.#edited.set(this.snapshot);
    if (this.refusal) this.data = editable(this.#edited.value);
  }

  #changesIn(data: RulebookData): string[] {
    if (!this.saved) return ['A new rulebook'];
    const renamed = data.name === this.saved.name ? [] : [`Now called ${data.name}`];
    return [...renamed, ...differences(this.saved, data, this.catalogue)];
  }

  #setOn(on: Rule[]): void {
    const ids = on.map(({ id }) => id);
    this.data.rules = ids.filter((id) => this.catalogue.rules.some((rule) => rule.id === id));
    for (const pack of this.data.packs)
      pack.off = pack.game || ids.includes(ruleIdOf(pack)) ? undefined : true;
    this.catchUp();
  }
}
