<script lang="ts">
  import Dialog from '../kit/Dialog.svelte';
  import { appAddress } from './addresses';
  import Frames from './Frames.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const link = appAddress();
</script>

<Dialog title="Invite a player" subtitle="Any phone’s camera reads this code" {onclose}>
  <Frames frames={[link]} />
  <p><strong>{link}</strong></p>
  <p class="hint">Installing needs a connection once. After that, Tankard needs none.</p>
</Dialog>
