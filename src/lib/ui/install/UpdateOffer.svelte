<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Button from '../kit/Button.svelte';
  import Notice from '../kit/Notice.svelte';
  import { installation } from './installation.svelte';

  const OFFERS = {
    waiting: { title: 'An update is ready', verb: 'Update' },
    elsewhere: { title: 'Tankard was updated in another tab', verb: 'Reload' }
  };
</script>

{#if installation.update !== 'none'}
  {const { title, verb } = $derived(OFFERS[installation.update])}
  <Notice tone="gold" {title}>
    {#snippet action()}
      <Button onclick={() => installation.acceptUpdate()}>{verb}</Button>
      {#if !installation.postponed}
        <Button variant="quiet" aria-label="Later" onclick={() => (installation.postponed = true)}>
          <X size={20} />
        </Button>
      {/if}
    {/snippet}
  </Notice>
{/if}
