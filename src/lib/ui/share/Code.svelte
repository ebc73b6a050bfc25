<!-- Any payload, as a QR code and as a link, a text or a file. -->
<script lang="ts">
  import { frameCount, MOST_FRAMES, toFrames } from '$lib/share/frames';
  import { packPayload, type Payload } from '$lib/share/payload';
  import Notice from '../kit/Notice.svelte';
  import Frames from './Frames.svelte';
  import OtherWays from './OtherWays.svelte';

  interface Props {
    payload: Payload;
    /** Names the file, and heads its text. */
    title: string;
  }

  let { payload, title }: Props = $props();

  const packing = $derived(packPayload(payload));
</script>

{#await packing}
  <div class="waiting"></div>
{:then parcel}
  {#if frameCount(parcel) <= MOST_FRAMES}
    <Frames frames={toFrames(parcel)} />
  {:else}
    <Notice tone="gold" title="Too large for a code">
      A code has {MOST_FRAMES} frames at most. Send it as a file.
    </Notice>
  {/if}
  <OtherWays {parcel} {title} />
{:catch error}
  <Notice title="This cannot be shared">{error.message}</Notice>
{/await}

<style>
  .waiting {
    height: min(100vw, 62vh, 480px);
  }
</style>
