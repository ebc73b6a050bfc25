<!-- An installed app has no reload button of its own. -->
<script lang="ts">
  import { isLostForGood, onConnectionChange } from '$lib/store/connection';
  import { onMount } from 'svelte';
  import Button from './Button.svelte';
  import Notice from './Notice.svelte';

  let lost = $state(isLostForGood());

  onMount(() => onConnectionChange(() => (lost = isLostForGood())));
</script>

{#if lost}
  <Notice tone="gold" title="The browser has lost its storage">
    Reloading brings back all that was saved, and drops what was not.
    {#snippet action()}<Button onclick={() => location.reload()}>Reload</Button>{/snippet}
  </Notice>
{/if}
