<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import { address } from '../kit/address';
  import Empty from '../kit/Empty.svelte';
  import Page from '../kit/Page.svelte';
  import ReadFailure from '../kit/ReadFailure.svelte';
  import type { LiveLibrary } from './live-library.svelte';

  let { library }: { library: LiveLibrary } = $props();
</script>

<Page title="Table" back={address('tables/')} tabs="either">
  <ReadFailure of={library.own} />
  {#if library.value && !library.own.error}
    <Empty
      icon={SearchX}
      title="That table is not on this phone"
      text="If it was deleted, it is in the bin, under Backups and data."
    >
      <a class="button" href={address('tables/')}>All tables</a>
    </Empty>
  {/if}
</Page>
