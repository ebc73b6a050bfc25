<script lang="ts">
  import { removeCharacter, saveAsCopy } from '$lib/store/character-writes';
  import { openCharacter } from '$lib/store/characters';

  import type { Summary } from '$lib/store/roster';
  import { address } from '../kit/address';
  import Dialog from '../kit/Dialog.svelte';
  import Confirm from '../kit/Confirm.svelte';
  import Notice from '../kit/Notice.svelte';
  import Row from '../kit/Row.svelte';
  import { Task } from '../kit/task.svelte';

  let { summary, onclose }: { summary: Summary; onclose: () => void } = $props();

  const task = new Task();

  let deleting = $state(false);

  const { id, name } = $derived(summary);

  async function duplicate(): Promise<void> {
    const stored = await openCharacter(id);
    if (stored) await saveAsCopy(stored.character);
  }

  async function attempt(work: () => Promise<void>): Promise<void> {
    deleting = false;
    await task.run(work);
    if (!task.problem) onclose();
  }
</script>

<Dialog title={name} subtitle={summary.title} {onclose}>
  {#if task.problem}<Notice title="Not saved">{task.problem}</Notice>{/if}
  <div class="list">
    <Row
      title="Duplicate"
      detail="The same sheet, with an empty journal"
      onclick={() => attempt(duplicate)}
    />
    <Row title="Back up" href={address('data/', { id })} />
    <Row title="Print" href={address('print/', { id })} />
    <Row title="Delete" onclick={() => (deleting = true)} />
  </div>
</Dialog>

{#if deleting}
  <Confirm
    title="Delete {name}?"
    action="Delete"
    onconfirm={() => attempt(() => removeCharacter(id))}
    onclose={() => (deleting = false)}
  >
    <p>The character and the journal go to the bin, under “Backups and data”, where you can get them back.</p>
  </Confirm>
{/if}
