<script lang="ts">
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
      {#if !installation.postponed}
        <Button variant="quiet" onclick={() => (installation.postponed = true)}>Later</Button>
      {/if}
      <Button onclick={() => installation.acceptUpdate()}>{verb}</Button>
    {/snippet}
  </Notice>
{/if}
