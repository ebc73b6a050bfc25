<script lang="ts">
  import { draw } from '$lib/share/drawing';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StayAwake from './StayAwake.svelte';

  let { frames }: { frames: (Uint8Array | string)[] } = $props();

  /** Long enough for a slow camera to see each frame twice, and under three flashes a second. */
  const FRAME_MS = 350;

  let steps = $state(0);
  let cycling = $state(true);

  const index = $derived(steps % frames.length);
  const picture = $derived(draw(frames[index] ?? ''));

  function stepBy(count: number): void {
    cycling = false;
    steps = index + count + frames.length;
  }

  $effect(() => {
    if (!cycling || frames.length === 1) return;
    const timer = setInterval(() => steps++, FRAME_MS);
    return () => clearInterval(timer);
  });
</script>

<img src={picture} alt="QR code" />
{#if frames.length > 1}
  <div class="cluster" role="group" aria-label="Frames">
    <button type="button" data-repeats aria-label="Previous frame" onclick={() => stepBy(-1)}>
      <ChevronLeft size={20} />
    </button>
    <span aria-live={cycling ? 'off' : 'polite'}>Frame {index + 1} of {frames.length}</span>
    <button type="button" data-repeats aria-label="Next frame" onclick={() => stepBy(1)}>
      <ChevronRight size={20} />
    </button>
    <button type="button" aria-label={cycling ? 'Pause' : 'Cycle'} onclick={() => (cycling = !cycling)}>
      {#if cycling}<Pause size={20} />{:else}<Play size={20} />{/if}
    </button>
  </div>
{/if}
<StayAwake />

<style>
  img {
    justify-self: center;
    width: min(100%, 62vh, 480px);
    aspect-ratio: 1;
    border-radius: var(--radius);
    background: white;
  }

  div {
    justify-content: center;
    font-variant-numeric: tabular-nums;
  }
</style>
