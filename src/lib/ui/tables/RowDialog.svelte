<script lang="ts" generics="R extends Row">
  import { LONGEST_LINE, LONGEST_PROSE } from '$lib/store/limits';
  import { readKeyCell } from '$lib/tables/key';
  import { describeSpan } from '$lib/tables/span';
  import type { Row } from '$lib/tables/table';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import Field from '../kit/Field.svelte';
  import { Held } from '../kit/held.svelte';
  import Notice from '../kit/Notice.svelte';
  import Resumed from '../kit/Resumed.svelte';
  import ListRow from '../kit/Row.svelte';
  import type { Callable } from './callable';

  interface Props {
    /** What its typing is held under. */
    name: string;
    row: R;
    isNew: boolean;
    callable: Callable[];
    /** Takes one row, none, or several for a roll such as "1, 3, 5". Returns the reason if it will not. */
    onsave: (rows: R[]) => string | undefined;
    saved?: () => Promise<boolean>;
    onclose: () => void;
    fields?: Snippet<[row: R, change: (row: R) => void]>;
  }

  let { name, row, isNew, callable, onsave, saved, onclose, fields }: Props = $props();

  const form = new Held(
    () => name,
    () => ({ draft: row, roll: describeSpan(row) })
  );
  let refusal = $state<string>();
  let isSaving = false;

  const { draft, roll } = $derived(form.value);
  const spans = $derived(readKeyCell(roll));
  const calls = $derived(draft.then ?? []);
  const shelves = $derived([...new Set(callable.map(({ shelf }) => shelf))]);

  function change(part: Partial<Row>): void {
    Object.assign(draft, part);
  }

  function setCalls(then: string[]): void {
    change({ then: then.length > 0 ? then : undefined });
  }

  function addCall({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    setCalls([...calls, select.value]);
    select.value = '';
  }

  async function handIn(rows: R[]): Promise<void> {
    if (isSaving) return;
    refusal = isNew && rows.length === 0 ? undefined : onsave(rows);
    if (refusal) return;
    isSaving = true;
    await saved?.();
    void form.forget();
    onclose();
  }

  async function save(): Promise<void> {
    const words = { title: draft.title?.trim() || undefined, text: draft.text.trim() };
    if (spans) await handIn(spans.map((span) => ({ ...($state.snapshot(draft) as R), ...words, ...span })));
  }

  /** However the sheet is left, what was typed is saved. If it cannot be, it stays held. */
  async function leave(): Promise<void> {
    if (form.isChanged) await save();
    onclose();
  }
</script>

<Dialog title={isNew ? 'New row' : 'Change the row'} onclose={leave}>
  <Resumed {form} />
  <Field
    label="Roll"
    error={spans ? undefined : 'Write a number or a range, such as 4, 1-3, 12+ or 2 or less.'}
  >
    <input autocomplete="off" maxlength={LONGEST_LINE} bind:value={form.value.roll} />
  </Field>
  <Field label="Title (optional)">
    <input
      dir="auto"
      maxlength={LONGEST_LINE}
      bind:value={() => draft.title ?? '', (title) => change({ title })}
    />
  </Field>
  <Field label="Text" hint="Dice in double brackets are rolled with the row: [[2d6]] wolves.">
    <textarea dir="auto" maxlength={LONGEST_PROSE} bind:value={() => draft.text, (text) => change({ text })}
    ></textarea>
  </Field>
  {#each calls as id, place (place)}
    {const called = $derived(callable.find((table) => table.id === id)?.name ?? 'a missing table')}
    <ListRow title="Then {called}">
      <Button
        variant="quiet"
        aria-label="Do not roll {called}"
        onclick={() => setCalls(calls.toSpliced(place, 1))}
      >
        <X size={20} />
      </Button>
    </ListRow>
  {/each}
  <Field label="Then roll on">
    <select onchange={addCall}>
      <option value="">Add a table…</option>
      {#each shelves as shelf (shelf)}
        <optgroup label={shelf}>
          {#each callable.filter((each) => each.shelf === shelf) as table (table.id)}
            <option value={table.id}>{table.name}</option>
          {/each}
        </optgroup>
      {/each}
    </select>
  </Field>
  {@render fields?.(draft, (changed) => (form.value.draft = changed))}

  {#snippet footer()}
    {#if refusal}<Notice>{refusal}</Notice>{/if}
    <div class="actions">
      <Button onclick={() => handIn([])}>{isNew ? 'Discard' : 'Delete row'}</Button>
      <Button variant="primary" disabled={!spans} onclick={save}>Save row</Button>
    </div>
  {/snippet}
</Dialog>
