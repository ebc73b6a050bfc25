<script lang="ts">
  import { allKinds } from '$lib/store/all-kinds';
  import { backUpRecord } from '$lib/store/backup';
  import { binDamaged, listDamaged, type DamagedRecord } from '$lib/store/bin';
  import Button from '../kit/Button.svelte';
  import { Live } from '../kit/live.svelte';
  import Notice from '../kit/Notice.svelte';
  import Row from '../kit/Row.svelte';
  import { Task } from '../kit/task.svelte';
  import { datedName } from './dates';
  import type { Outgoing } from './outgoing';

  let { onexport }: { onexport: (file: Outgoing) => void } = $props();

  const damaged = new Live(allKinds, listDamaged);
  const task = new Task();

  async function exportRecord({ kind, id }: DamagedRecord): Promise<void> {
    const text = await backUpRecord(kind, id);
    onexport({ title: 'Export the damaged record', name: datedName(`Damaged ${kind}`), text });
  }
</script>

{#if damaged.value?.length}
  <section class="card stack" aria-labelledby="damaged">
    <h2 id="damaged">Set aside as damaged</h2>
    <p class="hint">
      Tankard cannot read these; everything else is unharmed. Restoring a backup mends them. An export holds
      what is left, as text that you can read.
    </p>
    {#if task.problem}<Notice title="Not done">{task.problem}</Notice>{/if}
    <div class="list">
      {#each damaged.value as record (`${record.kind} ${record.id}`)}
        <Row title={record.name ?? `A ${record.kind}`} detail="Damaged {record.kind}">
          <Button onclick={() => task.run(() => exportRecord(record))}>Export</Button>
          <Button onclick={() => task.run(() => binDamaged(record))}>To the bin</Button>
        </Row>
      {/each}
    </div>
  </section>
{/if}
