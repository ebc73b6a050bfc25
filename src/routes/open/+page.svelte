<script lang="ts">
  import { page } from '$app/state';
  import { unpackPayload, type Payload } from '$lib/share/payload';
  import { fromText } from '$lib/share/text';
  import { messageOf } from '$lib/ui/share/messages';
  import Receiving from '$lib/ui/share/Receiving.svelte';

  const fragment = $derived(page.url.hash);

  async function read(text: string): Promise<Payload> {
    return await unpackPayload(fromText(text));
  }
</script>

{#key fragment}
  {#await read(fragment) then payload}
    <Receiving link={{ payload }} />
  {:catch error}
    <Receiving link={{ trouble: messageOf(error) }} />
  {/await}
{/key}
