<script lang="ts">
  import { allKinds } from '$lib/store/all-kinds';
  import { lastBackup, hasChangesSinceBackup } from '$lib/store/backup-dates';
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { onMount, type Snippet } from 'svelte';
  import { installation, type Offline } from '../install/installation.svelte';
  import Button from '../kit/Button.svelte';
  import { Live } from '../kit/live.svelte';
  import Row from '../kit/Row.svelte';
  import { momentInWords } from './dates';
  import { askToPersist, isPersistent } from './persistence';

  const OFFLINE_WORDS: Record<Offline, [title: string, detail: string]> = {
    ready: ['Works offline', 'The whole app is on this phone.'],
    preparing: ['Checking the offline copy', 'Stay connected for a moment.'],
    insecure: ['Cannot work offline', 'This address has no HTTPS.'],
    failed: ['Not ready offline', 'Open Tankard again with a good connection.']
  };

  const backup = new Live([lastBackup, ...allKinds], async () => ({
    at: await lastBackup.get(),
    behind: await hasChangesSinceBackup()
  }));

  const [offlineTitle, offlineDetail] = $derived(OFFLINE_WORDS[installation.offline]);

  let persistent = $state<boolean>();
  let refused = $state(false);

  onMount(() => installation.check());
  onMount(async () => (persistent = await isPersistent()));

  async function ask(): Promise<void> {
    persistent = await askToPersist();
    refused = !persistent;
  }
</script>

{#snippet finding(good: boolean, title: string, detail: string, action?: Snippet)}
  <Row {title} {detail}>
    {#snippet leading()}
      {#if good}<CircleCheck color="var(--moss)" />{:else}<CircleAlert color="var(--gold)" />{/if}
    {/snippet}
    {@render action?.()}
  </Row>
{/snippet}

{#snippet askButton()}<Button onclick={ask} aria-label="Ask the browser to keep it">Ask</Button>{/snippet}

<section class="card" aria-labelledby="safety">
  <h2 id="safety">How safe is it?</h2>
  <div class="list" aria-live="polite">
    {#if backup.value?.at}
      {@render finding(
        !backup.value.behind,
        `Last backed up ${momentInWords(backup.value.at)}`,
        backup.value.behind ? 'You have made changes since.' : 'Nothing has changed since.'
      )}
    {:else if backup.value}
      {@render finding(
        !backup.value.behind,
        'Never backed up',
        backup.value.behind
          ? 'If this phone is lost, so are your characters.'
          : 'There is nothing to lose yet.'
      )}
    {/if}

    {#if installation.onIos && !installation.installed}
      {@render finding(
        false,
        'Safari may clear it',
        'It does so after a week without a visit. The Home Screen app is spared.'
      )}
    {:else if persistent || installation.onIos}
      {@render finding(
        true,
        'The browser will keep it',
        'Only clearing the site’s data, or deleting the app, removes it.'
      )}
    {:else if persistent === false && refused}
      {@render finding(
        false,
        'The browser made no promise',
        'Browsers agree more readily once the app is on the home screen.'
      )}
    {:else if persistent === false}
      {@render finding(
        false,
        'The browser may clear it',
        'That can happen when the phone runs short of space.',
        askButton
      )}
    {/if}

    {@render finding(installation.offline === 'ready', offlineTitle, offlineDetail)}
  </div>
</section>
