<script lang="ts">
  import { page } from '$app/state';
  import { address } from '$lib/ui/kit/address';
  import Empty from '$lib/ui/kit/Empty.svelte';
  import Page from '$lib/ui/kit/Page.svelte';
</script>

<Page title="Tankard" tabs="either">
  <Empty
    title={page.status === 404 ? 'There is no such page' : 'This page did not open'}
    text="Your characters are still on this phone."
  >
    <a class="button primary" href={address('characters/')} data-sveltekit-reload>Your characters</a>
  </Empty>
</Page>
