<!-- A runner's refusal, or its write that failed. -->
<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { counted } from '$lib/engine/words';
  import X from '@lucide/svelte/icons/x';
  import Button from '../kit/Button.svelte';
  import Notice from '../kit/Notice.svelte';
  import { dialogs } from '../kit/dialogs.svelte';
  import type { Runner } from './runner.svelte';

  let { runner }: { runner: Runner } = $props();

  let exporting = $state(false);

  const { failure } = $derived(runner);

  afterNavigate(() => (runner.refusal = undefined));

  $effect(() => {
    dialogs.urgent = trouble;
    return () => (dialogs.urgent = undefined);
  });
</script>

<!-- A change that is not saved lives only in this page, so the browser asks before closing it. -->
<svelte:window onbeforeunload={(event) => failure?.characters.length && event.preventDefault()} />

{#snippet trouble()}
  {#if failure}
    <Notice title="Not saved">
      <p>{failure.summary}</p>
      {#if runner.waiting > 1}<p>{counted(runner.waiting - 1, 'more move')} waiting.</p>{/if}
      <p>{failure.error.message}</p>
      <div class="actions">
        <Button onclick={() => failure.decide(false)}>Give up</Button>
        {#if failure.characters.length > 0 && !exporting}<Button onclick={() => (exporting = true)}>
            Export
          </Button>{/if}
        <Button variant="primary" onclick={() => failure.decide(true)}>Retry</Button>
      </div>
    </Notice>
  {:else if runner.refusal}
    <Notice>
      {runner.refusal}
      {#snippet action()}
        <Button variant="quiet" aria-label="Dismiss" onclick={() => (runner.refusal = undefined)}>
          <X size={20} />
        </Button>
      {/snippet}
    </Notice>
  {/if}
{/snippet}

{#if !dialogs.top}{@render trouble()}{/if}

{#if exporting && failure}
  {#await import('../data/ExportUnsaved.svelte') then { default: ExportUnsaved }}
    <ExportUnsaved characters={failure.characters} onclose={() => (exporting = false)} />
  {/await}
{/if}

<style>
  .actions {
    margin-top: var(--gap);
  }
</style>
