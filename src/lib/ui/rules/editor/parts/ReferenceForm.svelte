<script lang="ts">
  import type { PartOf } from '$lib/rules/homebrew/schema';
  import { readGrid } from '$lib/rules/homebrew/writing/paste';
  import { refusalOf } from '$lib/tables/table';
  import { untrack } from 'svelte';
  import Field from '../../../kit/Field.svelte';
  import ReferenceView from '../../../tables/ReferenceView.svelte';

  let { part }: { part: PartOf<'reference'> } = $props();

  let text = $state(
    untrack(() => [part.columns, ...part.cells].map((cells) => cells.join(' | ')).join('\n'))
  );
  let refusal = $state<string>();

  function read(typed: string): void {
    text = typed;
    refusal = refusalOf(() => {
      const [columns = [], ...cells] = readGrid(typed);
      Object.assign(part, { columns, cells });
    });
  }
</script>

<Field label="Headings, then rows" hint="Paste from a spreadsheet, or part the cells with |." error={refusal}>
  <textarea rows="8" spellcheck="false" bind:value={() => text, read}></textarea>
</Field>
{#if part.cells.length > 0}<ReferenceView table={part} />{/if}
