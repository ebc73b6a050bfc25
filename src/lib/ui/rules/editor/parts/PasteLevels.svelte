<script lang="ts">
  import { counted } from '$lib/engine';
  import type { Column } from '$lib/rules/homebrew/writing/level-table';
  import { readLevels, type PastedLevels } from '$lib/rules/homebrew/writing/paste';
  import { refusalOf } from '$lib/tables/table';
  import BottomSheet from '../../../kit/BottomSheet.svelte';
  import Button from '../../../kit/Button.svelte';
  import Field from '../../../kit/Field.svelte';
  import Notice from '../../../kit/Notice.svelte';

  interface Props {
    columns: Column[];
    onread: (columns: Column[]) => void;
    onclose: () => void;
  }

  let { columns, onread, onclose }: Props = $props();

  let text = $state('');
  let pasted = $state.raw<PastedLevels>();
  let refusal = $state<string>();

  const headings = $derived(
    columns.filter(({ kind, id }) => kind !== 'slots' || id === '1').map(({ name }) => name)
  );

  function read(typed: string): void {
    text = typed;
    pasted = undefined;
    refusal = typed.trim() === '' ? undefined : refusalOf(() => (pasted = readLevels(typed, columns)));
  }

  function use(): void {
    if (pasted) onread(pasted.columns);
    onclose();
  }
</script>

<BottomSheet title="Paste levels" {onclose}>
  <Field label="Rows, with their headings" hint="Level, and any of {headings.join(', ')}." error={refusal}>
    <textarea rows="7" spellcheck="false" bind:value={() => text, read}></textarea>
  </Field>
  {#if pasted}
    <Notice tone="good" title={counted(pasted.columns[0]?.cells.length ?? 0, 'level')}>
      Read: {pasted.read.join(', ')}.
      {#if pasted.ignored.length > 0}Left out: {pasted.ignored.join(', ')}.{/if}
    </Notice>
  {/if}
  {#snippet footer()}<Button variant="primary" disabled={!pasted} onclick={use}>
      Use these levels
    </Button>{/snippet}
</BottomSheet>
