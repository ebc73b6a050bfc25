<!-- What shows in place of a page that failed. -->
<script lang="ts">
  import { address } from './address';
  import Empty from './Empty.svelte';
  import Page from './Page.svelte';

  let { title = 'This page did not open' }: { title?: string } = $props();
</script>

<Page title="Tankard">
  <Empty {title} text="Your characters are still on this phone.">
    <a class="button primary" href={address('characters/')} data-sveltekit-reload>Your characters</a>
    <a class="button" href={address('data/')} data-sveltekit-reload>Backups and data</a>
  </Empty>
</Page>
