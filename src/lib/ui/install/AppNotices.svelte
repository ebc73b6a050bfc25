<!-- It takes its place in the page's flow, and so never covers a control. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import Button from '../kit/Button.svelte';
  import Notice from '../kit/Notice.svelte';
  import { installation } from './installation.svelte';

  onDestroy(() => (installation.justReady = false));
</script>

<div class="stack" aria-live="polite">
  {#if installation.offline === 'insecure'}
    <Notice tone="gold" title="This address has no HTTPS">
      Here Tankard cannot work offline, install or use the camera. Characters stay with the address they were
      made at, so ask your GM for an https:// one before you play.
    </Notice>
  {:else if installation.offline === 'failed'}
    <Notice tone="gold" title="Not ready offline">
      The browser could not keep a copy of Tankard. Open it again with a good connection, outside private
      browsing.
    </Notice>
  {:else if installation.update === 'waiting'}
    <Notice tone="gold" title="An update is ready">
      It can wait until the game is over.
      {#snippet action()}<Button onclick={() => installation.acceptUpdate()}>Update</Button>{/snippet}
    </Notice>
  {:else if installation.update === 'elsewhere'}
    <Notice tone="gold" title="Tankard was updated in another tab">
      Reload to bring this one up to date.
      {#snippet action()}<Button onclick={() => installation.acceptUpdate()}>Reload</Button>{/snippet}
    </Notice>
  {:else if installation.justReady}
    <Notice tone="good" title="Ready offline">From now on Tankard needs no network.</Notice>
  {/if}
</div>

<style>
  div:empty {
    position: absolute;
  }
</style>
