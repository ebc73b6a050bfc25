<!-- Shows the mover: its question, a refusal, or a write that failed. Put it in the dock of a page that plays moves. -->
<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { counted } from '$lib/engine/words';
  import X from '@lucide/svelte/icons/x';
  import Button from '../kit/Button.svelte';
  import Notice from '../kit/Notice.svelte';
  import { sheets } from '../kit/sheets.svelte';
  import { mover } from './mover.svelte';

  let exporting = $state(false);

  const { failure } = $derived(mover.saver);

  function prepare(): void {
    // If this fails, so will the move, and that says so.
    mover.prepare().catch(() => undefined);
  }

  afterNavigate(() => (mover.refusal = undefined));

  $effect(() => {
    sheets.urgent = trouble;
    return () => (sheets.urgent = undefined);
  });
</script>

<!-- A change that is not saved lives only in this page, so the browser asks before closing it. -->
<svelte:window
  onpointerdown={prepare}
  onkeydown={prepare}
  onbeforeunload={(event) => failure?.characters.length && event.preventDefault()}
/>

{#snippet trouble()}
  {#if failure}
    <Notice title="Not saved">
      <p>{failure.summary}</p>
      {#if mover.waiting > 1}<p>{counted(mover.waiting - 1, 'more move')} waiting.</p>{/if}
      <p>{failure.error.message}</p>
      <div class="actions">
        <Button onclick={() => failure.decide(false)}>Give up</Button>
        {#if failure.characters.length > 0}<Button onclick={() => (exporting = true)}>Export</Button>{/if}
        <Button variant="primary" onclick={() => failure.decide(true)}>Retry</Button>
      </div>
    </Notice>
  {:else if mover.refusal}
    <Notice>
      {mover.refusal}
      {#snippet action()}
        <Button variant="quiet" aria-label="Dismiss" onclick={() => (mover.refusal = undefined)}>
          <X size={20} />
        </Button>
      {/snippet}
    </Notice>
  {/if}
{/snippet}

{#if !sheets.top}{@render trouble()}{/if}

{#if mover.asking}
  {#await import('../move/MoveSheet.svelte') then { default: MoveSheet }}
    {#if mover.asking}<MoveSheet asking={mover.asking} />{/if}
  {/await}
{/if}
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
