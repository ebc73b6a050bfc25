<script lang="ts">
  import { capitalised, counted } from '$lib/engine/words';
  import { bin, deleteForGood, exportFromBin, listBin, putBack, type BinItem } from '$lib/store/bin';
  import type { BinReason } from '$lib/store/rows';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import Confirm from '../kit/Confirm.svelte';
  import { Live } from '../kit/live.svelte';
  import Notice from '../kit/Notice.svelte';
  import ReadFailure from '../kit/ReadFailure.svelte';
  import Row from '../kit/Row.svelte';
  import { Task } from '../kit/task.svelte';
  import { datedName, momentInWords } from './dates';
  import type { Outgoing } from './outgoing';

  let { onexport }: { onexport: (file: Outgoing) => void } = $props();

  const REASONS: Record<BinReason, string> = {
    deleted: 'deleted',
    replaced: 'replaced by another copy',
    migrated: 'as it was before an update',
    damaged: 'set aside as damaged',
    'passed over': 'from a backup, not used'
  };

  const items = new Live([bin], listBin);
  const task = new Task();
  let chosen = $state.raw<BinItem>();
  let doomed = $state.raw<BinItem[]>();

  function describe({ kind, reason, binnedAt }: BinItem): string {
    return `${capitalised(kind)}, ${REASONS[reason]} · ${momentInWords(binnedAt)}`;
  }

  async function act(work: () => Promise<unknown>): Promise<void> {
    await task.run(work);
    chosen = doomed = undefined;
  }

  async function exportItem({ id, title }: BinItem): Promise<void> {
    onexport({ title: 'Export from the bin', name: datedName(title), text: await exportFromBin(id) });
  }
</script>

<section class="card stack" aria-labelledby="bin">
  <h2 id="bin">The bin</h2>
  <ReadFailure of={items} />
  {#if task.problem}<Notice title="Not done">{task.problem}</Notice>{/if}
  {#if items.value?.length}
    <div class="list">
      {#each items.value as item (item.id)}
        <Row title={item.title} detail={describe(item)} onclick={() => (chosen = item)} />
      {/each}
    </div>
    <Button onclick={() => (doomed = items.value)}>Empty the bin</Button>
  {:else if items.loaded}
    <p class="hint">
      Empty. A character, party, rulebook, table or monster that is deleted or replaced waits here until you
      say otherwise.
    </p>
  {/if}
</section>

{#if chosen}
  {const item = $derived(chosen)}
  <Dialog title={item.title} subtitle={describe(item)} onclose={() => (chosen = undefined)}>
    {#if item.replaces}<p>Putting it back sends the copy now in use to the bin.</p>{/if}
    {#snippet actions()}
      <Button onclick={() => (doomed = [item])}>Delete for good</Button>
      <Button onclick={() => act(() => exportItem(item))}>Export</Button>
      <Button variant="primary" onclick={() => act(() => putBack(item.id))}>Put back</Button>
    {/snippet}
  </Dialog>
{/if}

{#if doomed}
  {const ids = $derived(doomed.map(({ id }) => id))}
  <Confirm
    title="Delete {doomed.length === 1 ? doomed[0]?.title : counted(doomed.length, 'thing')} for good?"
    action="Delete"
    onconfirm={() => act(() => deleteForGood(ids))}
    onclose={() => (doomed = undefined)}
  >
    <p>This cannot be undone.</p>
  </Confirm>
{/if}
