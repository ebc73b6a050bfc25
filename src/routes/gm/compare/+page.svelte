<script lang="ts">
  import { livingSheets } from '$lib/party/glance';
  import Comparison from '$lib/ui/gm/Comparison.svelte';
  import GmPage from '$lib/ui/gm/GmPage.svelte';
  import { GmScreen } from '$lib/ui/gm/screen.svelte';

  const screen = new GmScreen();
</script>

<GmPage {screen} title="Saves and skills" subtitle="The best of each is underlined" wide>
  {#snippet children({ seats })}<Comparison sheets={livingSheets(seats)} />{/snippet}
</GmPage>
