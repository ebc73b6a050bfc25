<script lang="ts">
  import Deeds from '$lib/ui/gm/Deeds.svelte';
  import GmPage from '$lib/ui/gm/GmPage.svelte';
  import { GmScreen } from '$lib/ui/gm/screen.svelte';

  const screen = new GmScreen();
</script>

<GmPage {screen} title="Deeds" subtitle="Your secret: this list never enters a code">
  {#snippet children(open)}<Deeds {screen} {open} />{/snippet}
</GmPage>
