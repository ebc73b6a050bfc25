<!-- The rulebook as QR codes on paper. A scanner takes the frames in any order. -->
<script lang="ts">
  import type { RulebookData } from '$lib/rules/rulebook-data';
  import { draw } from '$lib/share/drawing';
  import { frameCount, toFrames } from '$lib/share/frames';
  import { packPayload } from '$lib/share/payload';

  let { rulebook }: { rulebook: RulebookData } = $props();

  const MOST_PRINTED = 12;
</script>

{#await packPayload({ kind: 'rulebook', rulebook }) then parcel}
  <section class="stack">
    <h2>These rules on your phone</h2>
    {#if frameCount(parcel) > MOST_PRINTED}
      <p>They are too long for a printed code. Ask your GM to send them.</p>
    {:else}
      <p>
        Open Tankard, tap Scan, and point it at {frameCount(parcel) > 1 ? 'each code in turn' : 'this code'}.
      </p>
      <div class="codes">
        {#each toFrames(parcel) as frame, place (place)}<img
            src={draw(frame)}
            alt="QR code {place + 1}"
          />{/each}
      </div>
    {/if}
  </section>
{/await}

<style>
  section {
    margin-block-start: 12px;
    break-inside: avoid;
  }
  .codes {
    display: flex;
    flex-wrap: wrap;
    gap: 4mm;
  }
  img {
    width: min(100%, 58mm);
    background: white;
  }
</style>
