<!-- Names each gap and overlap in a table, and offers to mend it. -->
<script lang="ts">
  import { counted } from '$lib/engine/words';
  import { checkTable, type Fault } from '$lib/tables/check';
  import { mendAll, mendsFor } from '$lib/tables/mend';
  import { describeSpan } from '$lib/tables/span';
  import type { RollTable } from '$lib/tables/table';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import Notice from '../kit/Notice.svelte';
  import Row from '../kit/Row.svelte';
  import LongList from './LongList.svelte';
  import { dieInWords } from './words';

  let { table, onchange }: { table: RollTable; onchange: (table: RollTable) => void } = $props();

  const MOST_NAMED = 8;

  const coverage = $derived(checkTable(table));
  let chosen = $state.raw<Fault>();

  function nameOf(fault: Fault): string {
    return `${fault.kind === 'gap' ? 'Gap' : 'Overlap'} at ${describeSpan(fault)}`;
  }

  function mend(mended: RollTable): void {
    chosen = undefined;
    onchange(mended);
  }
</script>

{#if !coverage}
  <Notice tone="plain">{table.die} has too many totals to check for gaps, or to show odds.</Notice>
{:else}
  {#if coverage.faults.length > 0}
    <section class="card stack" aria-label="Gaps and overlaps">
      <Button variant="primary" onclick={() => mend(mendAll(table))}>
        Mend {counted(coverage.faults.length, 'fault')}
      </Button>
      <LongList label="Faults" items={coverage.faults}>
        {#snippet item(fault)}
          <Row
            title={nameOf(fault)}
            detail={fault.kind === 'gap' ? 'No row has this roll' : 'More than one row has this roll'}
          >
            <Button aria-label="Choose a mend: {nameOf(fault)}" onclick={() => (chosen = fault)}>
              Choose
            </Button>
          </Row>
        {/snippet}
      </LongList>
    </section>
  {/if}
  {#if coverage.unreachable.length > 0}
    <Notice tone="plain">
      Without a modifier, {dieInWords(table.die)} cannot roll
      {coverage.unreachable.slice(0, MOST_NAMED).map(describeSpan).join(', ')}{coverage.unreachable.length >
      MOST_NAMED
        ? '…'
        : '.'}
    </Notice>
  {/if}
{/if}

{#if chosen}
  <Dialog title={nameOf(chosen)} onclose={() => (chosen = undefined)}>
    {#each mendsFor(table, chosen) as { label, rows }, place (place)}
      <Button onclick={() => mend({ ...table, rows })}>{label}</Button>
    {/each}
    {#if chosen.kind === 'overlap'}
      <Button onclick={() => mend({ ...table, gives: 'every-match', deck: undefined })}>
        Keep the overlaps, and give every row that matches
      </Button>
    {/if}
  </Dialog>
{/if}
