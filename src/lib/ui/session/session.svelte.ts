import { page } from '$app/state';
import type { Request } from '$lib/engine/move';
import { Sheet } from '$lib/engine/sheet/sheet';
import { watch } from '$lib/store/changes';
import { characters, type StoredCharacter } from '$lib/store/characters';
import type { StoreError } from '$lib/store/errors';
import { isSameCopy } from '$lib/store/revisions';
import type { Direction } from '$lib/store/undo';
import { untrack } from 'svelte';
import { afterPaint } from '../kit/growing.svelte';
import { habit } from './habit.svelte';
import { rememberPlayed } from './last-played';
import { playMoves, resumeMove, reverseMove, type Plan, type Screen } from './moves';
import { open, sheetOf, type Opened } from './opening';

/** What the page before had open, for the next to show at once while it reads the store for itself. */
let latest: Opened | undefined;

let ahead: { id: string; reading: Promise<Opened | undefined> } | undefined;

/** Starts to read a character while the app starts. Its page takes that as its own first read. */
export function openAhead(id: string): Promise<unknown> {
  ahead = { id, reading: open(id) };
  return ahead.reading;
}

function read(id: string | undefined): Promise<Opened | undefined> {
  const begun = ahead;
  ahead = undefined;
  return begun && begun.id === id ? begun.reading : open(id);
}

function idInAddress(): string | undefined {
  return page.url.searchParams.get('id') ?? undefined;
}

/**
 * One character on one page: its sheet, which follows the store, and the ways to change it. Make it while a
 * component is set up. It opens the address's `?id=` unless told otherwise, and without an id the last played.
 */
export class Session implements Screen {
  loaded = $state(false);
  error = $state.raw<StoreError>();
  opened = $state.raw<Opened>();
  #attempts = $state(0);

  readonly stored = $derived(this.opened?.stored);
  readonly sheet = $derived(this.opened?.sheet);
  readonly id = $derived(this.stored?.character.id);

  constructor(idOf = idInAddress) {
    const wanted = $derived(idOf());
    $effect.pre(() => {
      void this.#attempts;
      const id = wanted;
      return untrack(() => this.#follow(id));
    });
    $effect(() => {
      const { id } = this;
      if (!id) return;
      return afterPaint(() => {
        // Ahead of the first tap, which would otherwise wait for it.
        void habit.load();
        // A failure to read shows when the character itself is read.
        resumeMove(id, this).catch(() => undefined);
      });
    });
    $effect(() => this.sheet && rememberPlayed(this.sheet));
  }

  /** Reads again after a failure. */
  retry(): void {
    this.#attempts++;
  }

  /** Gives true once the move is saved, and false if it is refused or cancelled. */
  play(request: Request): Promise<boolean> {
    return this.id ? this.run([{ characterId: this.id, request }]) : Promise.resolve(false);
  }

  /** Moves of several characters, saved and undone as one. */
  async run(plan: Plan): Promise<boolean> {
    return (await playMoves(plan, this)) !== undefined;
  }

  async amend(id: string): Promise<void> {
    const last = this.stored?.undo;
    if (this.id && last)
      await this.run([{ characterId: this.id, request: last.request, amendment: { id, of: last.id } }]);
  }

  async reverse(direction: Direction): Promise<void> {
    const move = this.stored?.[direction];
    if (this.id && move) await reverseMove({ direction, characterId: this.id, moveId: move.id }, this);
  }

  async showSaved(saved: StoredCharacter[]): Promise<void> {
    const stored = saved.find(({ character }) => character.id === this.id);
    if (!stored) return;
    const { character } = stored;
    const rulebook = this.sheet?.rulebook;
    const hasSameRules =
      rulebook?.id === character.rulebook.id && rulebook.revision === character.rulebook.revision;
    const sheet = hasSameRules ? new Sheet(rulebook, character) : await sheetOf(character);
    if (character.id === this.id) this.#show({ stored, sheet });
  }

  #follow(id: string | undefined): () => void {
    this.opened = latest?.stored.character.id === id ? latest : undefined;
    this.loaded = this.opened !== undefined;
    return watch([characters.name], () => read(id ?? this.id), {
      onvalue: (opened) => this.#show(opened),
      onerror: (error) => (this.error = error),
      ignores: ({ entries }) =>
        this.stored?.last !== undefined && entries[this.stored.character.id] === this.stored.last.id
    });
  }

  #show(opened: Opened | undefined): void {
    this.loaded = true;
    this.error = undefined;
    if (opened && this.opened && isSameCopy(opened.stored, this.opened.stored)) return;
    latest = this.opened = opened;
  }
}
