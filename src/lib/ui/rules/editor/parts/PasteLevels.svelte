<script lang="ts">
  import { counted } from '$lib/engine';
  import type { Column } from '$lib/packs/writing/level-table';
  import { readLevels, type PastedLevels } from '$lib/packs/writing/paste';
  import { refusalOf } from '$lib/tables/table';
  import Dialog from '../../../kit/Dialog.svelte';
  import Button from '../../../kit/Button.svelte';
  import Field from '../../../kit/Field.svelte';
  import { Held } from '../../../kit/held.svelte';
  import Notice from '../../../kit/Notice.svelte';

  interface Props {
    /** The class, among all that is held. */
    of: string;
    columns: Column[];
    onread: (pasted: PastedLevels) => void;
    onclose: () => void;
  }

  let { of, columns, onread, onclose }: Props = $props();

  const text = new Held(
    () => `${of}:paste`,
    () => ''
  );

  const { pasted, refusal } = $derived.by(() => {
    const read: { pasted?: PastedLevels; refusal?: string } = {};
    if (text.value.trim() !== '')
      read.refusal = refusalOf(() => (read.pasted = readLevels(text.value, columns)));
    return read;
  });

  const headings = $derived(
    columns.filter(({ kind, id }) => kind !== 'slots' || id === '1').map(({ name }) => name)
  );

  function use(): void {
    if (pasted) onread(pasted);
    void text.forget();
    onclose();
  }
</script>

<Dialog title="Paste levels" {onclose}>
  <Field label="Rows, with their headings" hint="Level, and any of {headings.join(', ')}." error={refusal}>
    <textarea rows="7" spellcheck="false" bind:value={text.value}></textarea>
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
</Dialog>
