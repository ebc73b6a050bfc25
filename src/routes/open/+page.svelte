<script lang="ts">
  import { page } from '$app/state';
  import { unpackPayload, type Payload } from '$lib/share/payload';
  import { fromText, toText } from '$lib/share/text';
  import { installation } from '$lib/ui/install/installation.svelte';
  import InSafari from '$lib/ui/share/InSafari.svelte';
  import { messageOf } from '$lib/ui/share/messages';
  import Receiving from '$lib/ui/share/Receiving.svelte';

  const fragment = $derived(page.url.hash);

  let warning = $state(installation.onIos && !installation.installed);

  async function read(text: string): Promise<Payload> {
    return await unpackPayload(fromText(text));
  }
</script>

{#key fragment}
  {#await read(fragment) then payload}
    {#if warning}
      <InSafari code={toText(fromText(fragment))} onstay={() => (warning = false)} />
    {:else}
      <Receiving link={{ payload }} />
    {/if}
  {:catch error}
    <Receiving link={{ trouble: messageOf(error) }} />
  {/await}
{/key}
