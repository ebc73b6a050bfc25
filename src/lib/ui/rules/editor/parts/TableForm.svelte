<script lang="ts">
  import { capitalised } from '$lib/engine';
  import { tableOf } from '$lib/rules/homebrew/content';
  import type { PartOf } from '$lib/rules/homebrew/schema';
  import type { Imported } from '$lib/tables/import';
  import { isRollTable, type RollTable } from '$lib/tables/table';
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import BottomSheet from '../../../kit/BottomSheet.svelte';
  import Button from '../../../kit/Button.svelte';
  import Notice from '../../../kit/Notice.svelte';
  import Guesses from '../../../tables/Guesses.svelte';
  import RowList from '../../../tables/RowList.svelte';
  import TableEditor from '../../../tables/TableEditor.svelte';
  import TableSource from '../../../tables/TableSource.svelte';
  import { getBench } from '../bench.svelte';
  import RowSteps from './RowSteps.svelte';

  let { part }: { part: PartOf<'table'> } = $props();

  const bench = getBench();
  let pasted = $state.raw<Imported[]>();

  const callable = $derived(
    [...bench.rulebook.tables.values()]
      .filter(isRollTable)
      .map((table) => ({ ...table, shelf: 'This rulebook' }))
  );

  function take({ name, note, die, rows, gives, deck }: RollTable): void {
    Object.assign(part, { name, text: note, die, rows, gives, deck });
  }

  function takePasted({ die, rows, gives }: RollTable): void {
    Object.assign(part, { die, rows, gives });
    pasted = undefined;
  }
</script>

<TableEditor
  table={{ ...tableOf(part), rows: part.rows }}
  {callable}
  onchange={take}
  detailOf={(row) => capitalised(bench.teller.steps(row.steps))}
>
  {#snippet rowFields(row, change)}
    <RowSteps
      table={part}
      start={row.steps}
      onchange={(steps) => change({ ...row, steps: steps.length > 0 ? steps : undefined })}
    />
  {/snippet}
</TableEditor>
<Button onclick={() => (pasted = [])}><ClipboardPaste size={18} />Paste rows</Button>

{#if pasted}
  {const first = $derived(pasted[0])}
  <BottomSheet title="Paste rows" onclose={() => (pasted = undefined)}>
    <TableSource known={callable} onread={(tables) => (pasted = tables)} />
    {#if first}
      {#if pasted.length > 1}<Notice tone="gold">
          That holds several tables. Only the first is taken.
        </Notice>{/if}
      <Guesses notices={first.notices} />
      <RowList
        die={first.table.die}
        rows={first.table.rows}
        nameOf={(id) => bench.checker.nameOf('table', id)}
      />
    {/if}
    {#snippet footer()}
      <Button variant="primary" disabled={!first} onclick={() => first && takePasted(first.table)}>
        {part.rows.length > 0 ? 'Replace the rows and their effects' : 'Use these rows'}
      </Button>
    {/snippet}
  </BottomSheet>
{/if}
