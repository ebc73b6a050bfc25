<script lang="ts">
  import { readBackup, readBackupFile, type Backup } from '$lib/store/backup-file';
  import { changesSomething, previewRestore, restore, type RestoreStep } from '$lib/store/restore';
  import { address } from '../kit/address';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import Field from '../kit/Field.svelte';
  import { Held } from '../kit/held.svelte';
  import Notice from '../kit/Notice.svelte';
  import { Task } from '../kit/task.svelte';
  import { momentInWords } from './dates';
  import RestoreSteps from './RestoreSteps.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const task = new Task();
  let plan = $state.raw<{ backup: Backup; steps: RestoreStep[]; done: boolean }>();
  const pasted = new Held(
    () => 'backup',
    () => ''
  );
  let picker = $state<HTMLInputElement>();

  const changesNothing = $derived(!plan?.steps.some(changesSomething));

  function preview(open: () => Backup | Promise<Backup>): Promise<void> {
    return task.run(async () => {
      const backup = await open();
      plan = { backup, steps: await previewRestore(backup), done: false };
    });
  }

  async function previewFile({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const file = input.files?.[0];
    if (file) await preview(() => readBackupFile(file));
    // Otherwise choosing the same file again would not count as a change.
    input.value = '';
  }

  function apply(backup: Backup): Promise<void> {
    return task.run(async () => {
      plan = { backup, steps: await restore(backup), done: true };
      await pasted.forget();
    });
  }
</script>

<Dialog title="Restore a backup" subtitle={plan && `Made ${momentInWords(plan.backup.madeAt)}`} {onclose}>
  {#if plan}
    <div role="status">
      {#if plan.done}
        <Notice tone="good" title="Restored" />
      {:else if task.busy}
        <Notice tone="plain" title="Restoring…">A long journal takes a while. Keep Tankard open.</Notice>
      {:else if changesNothing}
        <Notice tone="plain" title="Nothing to restore">
          This phone already has all that the backup holds.
        </Notice>
      {/if}
    </div>
    <RestoreSteps steps={plan.steps} />
  {:else}
    <p>You will see what it would change first. Newer work on this phone is never overwritten.</p>
    <input type="file" hidden bind:this={picker} onchange={previewFile} />
    <details open={pasted.resumed}>
      <summary>Paste it instead</summary>
      <div class="stack">
        <Field label="The backup’s text">
          <textarea bind:value={pasted.value} spellcheck="false"></textarea>
        </Field>
        <Button onclick={() => preview(() => readBackup(pasted.value))}>Read the text</Button>
      </div>
    </details>
  {/if}

  {#snippet footer()}
    {#if task.problem}
      <Notice title={plan ? 'Not saved' : 'Cannot restore that'}>{task.problem} Nothing was changed.</Notice>
    {/if}
    <div class="actions">
      {#if !plan}
        <Button variant="primary" onclick={() => picker?.click()}>Choose a file</Button>
      {:else if plan.done || changesNothing}
        <a class="button primary" href={address('characters/')}>See your characters</a>
      {:else}
        {const { backup } = $derived(plan)}
        <Button disabled={task.busy} onclick={onclose}>Cancel</Button>
        <Button variant="primary" onclick={() => apply(backup)}>Restore</Button>
      {/if}
    </div>
  {/snippet}
</Dialog>
