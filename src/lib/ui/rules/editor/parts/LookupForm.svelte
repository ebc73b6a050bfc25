<script lang="ts">
  import type { TableRow } from '$lib/packs/fields';
  import type { Part } from '$lib/packs/parts/kind';
  import { readLookup } from '$lib/packs/writing/paste';
  import { describeSpan } from '$lib/tables/span';
  import { refusalOf } from '$lib/tables/table';
  import TextField from '../../../kit/TextField.svelte';
  import { getBench } from '../bench.svelte';

  let { part }: { part: Part } = $props();

  const bench = getBench();
  const rows = $derived((part.rows ?? []) as TableRow[]);

  function read(typed: string): string | undefined {
    let rows: TableRow[] = [];
    return refusalOf(() => (rows = readLookup(typed))) ?? bench.change(part, { rows });
  }
</script>

<TextField
  label="Rows, one to a line"
  hint="A number or a range, a colon, and what it gives: 3-8: -1"
  of={bench.nameOf(part)}
  rows={8}
  spellcheck="false"
  value={rows.map((row) => `${describeSpan(row)}: ${row.text}`).join('\n')}
  onread={read}
/>
