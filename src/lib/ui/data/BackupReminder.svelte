<script lang="ts">
  import { isBackupOverdue, nextReminder, putOffReminder } from '$lib/store/backup-dates';
  import { address } from '../kit/address';
  import Button from '../kit/Button.svelte';
  import { Live } from '../kit/live.svelte';
  import Notice from '../kit/Notice.svelte';

  let { inFight = false }: { inFight?: boolean } = $props();

  const overdue = new Live([nextReminder], isBackupOverdue);
  let dismissed = $state(false);

  function later(): void {
    dismissed = true;
    // If this cannot be saved, the reminder merely comes back next time.
    putOffReminder().catch(() => undefined);
  }
</script>

{#if overdue.value && !inFight && !dismissed}
  <Notice tone="gold" title="Time for a backup">
    Your latest changes are on this phone alone.
    {#snippet action()}
      <div class="cluster">
        <Button variant="quiet" onclick={later}>Later</Button>
        <a class="button" href={address('data/')}>Back up</a>
      </div>
    {/snippet}
  </Notice>
{/if}
