<script lang="ts" generics="R extends Row">
  import { readKeyCell } from '$lib/tables/key';
  import { describeSpan } from '$lib/tables/span';
  import type { Row } from '$lib/tables/table';
  import X from '@lucide/svelte/icons/x';
  import { untrack, type Snippet } from 'svelte';
  import BottomSheet from '../kit/BottomSheet.svelte';
  import Button from '../kit/Button.svelte';
  import Field from '../kit/Field.svelte';
  import Notice from '../kit/Notice.svelte';
  import ListRow from '../kit/Row.svelte';
  import type { Callable } from './callable';

  interface Props {
    row: R;
    callable: Callable[];
    /** Takes one row, or several for a roll such as "1, 3, 5". Returns the reason if it will not. */
    onsave: (rows: R[]) => string | undefined;
    ondelete?: () => void;
    onclose: () => void;
    fields?: Snippet<[row: R, change: (row: R) => void]>;
  }

  let { row, callable, onsave, ondelete, onclose, fields }: Props = $props();

  let draft = $state.raw(untrack(() => row));
  let roll = $state(untrack(() => describeSpan(row)));
  let refusal = $state<string>();

  const spans = $derived(readKeyCell(roll));
  const calls = $derived(draft.then ?? []);
  const shelves = $derived([...new Set(callable.map(({ shelf }) => shelf))]);

  function change(part: Partial<Row>): void {
    draft = { ...draft, ...part };
  }

  function setCalls(then: string[]): void {
    change({ then: then.length > 0 ? then : undefined });
  }

  function addCall({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    setCalls([...calls, select.value]);
    select.value = '';
  }

  function save(): void {
    const words = { title: draft.title?.trim() || undefined, text: draft.text.trim() };
    if (spans) refusal = onsave(spans.map((span) => ({ ...draft, ...words, ...span })));
  }
</script>

<BottomSheet title={ondelete ? 'Change the row' : 'New row'} {onclose}>
  <Field
    label="Roll"
    error={spans ? undefined : 'Write a number or a range, such as 4, 1-3, 12+ or 2 or less.'}
  >
    <input autocomplete="off" bind:value={roll} />
  </Field>
  <Field label="Title (optional)">
    <input dir="auto" bind:value={() => draft.title ?? '', (title) => change({ title })} />
  </Field>
  <Field label="Text" hint="Dice in double brackets are rolled with the row: [[2d6]] wolves.">
    <textarea dir="auto" bind:value={() => draft.text, (text) => change({ text })}></textarea>
  </Field>
  {#each calls as id, place (place)}
    {const name = $derived(callable.find((table) => table.id === id)?.name ?? 'a missing table')}
    <ListRow title="Then {name}">
      <Button
        variant="quiet"
        aria-label="Do not roll {name}"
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
          {#each callable.filter((table) => table.shelf === shelf) as { id, name } (id)}
            <option value={id}>{name}</option>
          {/each}
        </optgroup>
      {/each}
    </select>
  </Field>
  {@render fields?.(draft, (changed) => (draft = changed))}

  {#snippet footer()}
    {#if refusal}<Notice>{refusal}</Notice>{/if}
    <div class="actions">
      {#if ondelete}<Button onclick={ondelete}>Delete row</Button>{/if}
      <Button variant="primary" disabled={!spans} onclick={save}>Save row</Button>
    </div>
  {/snippet}
</BottomSheet>
