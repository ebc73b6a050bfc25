import { page } from '$app/state';
import type { Request } from '$lib/engine/move';
import { watch } from '$lib/store/changes';
import { characters, type StoredCharacter } from '$lib/store/characters';
import type { StoreError } from '$lib/store/errors';
import { compareRevisions } from '$lib/store/revisions';
import type { Direction } from '$lib/store/undo';
import { untrack } from 'svelte';
import { rememberPlayed } from './last-played';
import { mover, type Plan } from './mover.svelte';
import { open, stillOpen, withSheet, type Extent, type Opened } from './opening';

interface Options {
  idOf?: () => string | undefined;
  extent?: Extent;
}

function idInAddress(): string | undefined {
  return page.url.searchParams.get('id') ?? undefined;
}

/** Time passes for everyone who keeps it with this character. */
export function planFor(characterId: string, request: Request): Plan {
  if (request.move !== 'wait' && request.move !== 'rest') return [{ characterId, request }];
  return async () => {
    const { keepingTimeWith } = await import('./company');
    const others = await keepingTimeWith(characterId);
    return [characterId, ...others.map(({ id }) => id)].map((id) => ({ characterId: id, request }));
  };
}

/**
 * One character on one page: its sheet, which follows the store, and the ways to change it. Make it while a
 * component is set up. It opens the address's `?id=` unless told otherwise, and without an id the last played.
 */
export class Session {
  loaded = $state(false);
  error = $state.raw<StoreError>();
  #opened = $state.raw<Opened>();
  #attempts = $state(0);

  readonly stored = $derived(this.#opened?.stored);
  readonly sheet = $derived(this.#opened?.sheet);
  readonly id = $derived(this.stored?.character.id);

  constructor({ idOf = idInAddress, extent = 'whole' }: Options = {}) {
    const wanted = $derived(idOf());
    $effect.pre(() => {
      void this.#attempts;
      const id = wanted;
      return untrack(() => this.#follow(id, extent));
    });
    $effect(() => {
      const { id } = this;
      // A failure to read shows when the character itself is read.
      if (id) untrack(() => mover.resume(id)).catch(() => undefined);
    });
    $effect(() => this.stored && rememberPlayed(this.stored.character));
  }

  /** Reads again after a failure. */
  retry(): void {
    this.#attempts++;
  }

  /** Gives true once the move is saved, and false if it is refused or cancelled. */
  play(request: Request): Promise<boolean> {
    return this.id ? this.run(planFor(this.id, $state.snapshot(request))) : Promise.resolve(false);
  }

  /** Moves of several characters, saved and undone as one. */
  async run(plan: Plan): Promise<boolean> {
    const saved = await mover.run(plan);
    await this.#showSaved(saved?.find(({ character }) => character.id === this.id));
    return saved !== undefined;
  }

  async amend(id: string): Promise<void> {
    const last = this.stored?.undo;
    if (this.id && last)
      await this.run([{ characterId: this.id, request: last.request, amendment: { id, of: last.id } }]);
  }

  async reverse(direction: Direction): Promise<void> {
    const move = this.stored?.[direction];
    if (this.id && move)
      await this.#showSaved(await mover.reverse({ direction, characterId: this.id, moveId: move.id }));
  }

  #follow(id: string | undefined, extent: Extent): () => void {
    this.#opened = stillOpen(id, extent);
    this.loaded = this.#opened !== undefined;
    return watch([characters.name], () => open(id ?? this.id, extent), {
      onvalue: (opened) => this.#show(opened),
      onerror: (error) => (this.error = error)
    });
  }

  async #showSaved(stored: StoredCharacter | undefined): Promise<void> {
    const opened = stored && (await withSheet(stored).catch(() => undefined));
    if (opened && opened.stored.character.id === this.id) this.#show(opened);
  }

  #show(opened: Opened | undefined): void {
    this.loaded = true;
    this.error = undefined;
    if (opened && this.#opened && isSame(opened.stored, this.#opened.stored)) return;
    this.#opened = opened;
  }
}

function isSame(one: StoredCharacter, other: StoredCharacter): boolean {
  return one.changedAt === other.changedAt && compareRevisions(one.revisions, other.revisions) === 'same';
}
