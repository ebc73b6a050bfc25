<script lang="ts">
  import Empty from '../kit/Empty.svelte';
  import { Live } from '../kit/live.svelte';
  import Page from '../kit/Page.svelte';
  import ReadFailure from '../kit/ReadFailure.svelte';
  import { openRulebook, rulesAddress, type Whose } from './opening';
  import OpenRulebook from './OpenRulebook.svelte';

  let { whose }: { whose: Whose } = $props();

  // It watches nothing: the open draft follows the store itself.
  const opened = new Live([], () => openRulebook(whose));
</script>

{#if opened.value}
  {#key opened.value}<OpenRulebook opened={opened.value} {whose} onmoved={() => opened.retry()} />{/key}
{:else}
  <Page title="Rules" back={rulesAddress({})}>
    <ReadFailure of={opened} />
    {#if opened.loaded}
      <Empty title="That rulebook is not on this phone" text="Ask your GM to send it, or look in the bin.">
        <a class="button" href={rulesAddress({})}>All rulebooks</a>
      </Empty>
    {/if}
  </Page>
{/if}
