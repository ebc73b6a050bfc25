<script lang="ts">
  import type { PartOf } from '$lib/rules/packs/schema';
  import { readGrid } from '$lib/rules/packs/writing/paste';
  import { refusalOf } from '$lib/tables/table';
  import TextField from '../../../kit/TextField.svelte';
  import ReferenceView from '../../../tables/ReferenceView.svelte';
  import { getBench } from '../bench.svelte';

  let { part }: { part: PartOf<'reference'> } = $props();

  const bench = getBench();

  function read(typed: string): string | undefined {
    let grid: string[][] = [];
    const refusal = refusalOf(() => (grid = readGrid(typed)));
    const [columns = [], ...cells] = grid;
    return refusal ?? bench.change(part, { columns, cells });
  }
</script>

<TextField
  label="Headings, then rows"
  hint="Paste from a spreadsheet, or part the cells with |."
  of={bench.nameOf(part)}
  rows={8}
  spellcheck="false"
  value={[part.columns, ...part.cells].map((cells) => cells.join(' | ')).join('\n')}
  onread={read}
/>
{#if part.cells.length > 0}<ReferenceView table={part} />{/if}
