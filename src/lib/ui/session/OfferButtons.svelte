<!-- A button for each move on offer. -->
<script lang="ts">
  import type { Request } from '$lib/engine/move';
  import type { Offer } from '$lib/engine/rule';
  import Button from '../kit/Button.svelte';

  interface Props {
    offers: Offer[];
    /** What the moves are about, to tell one row's buttons from the next row's. */
    subject?: string;
    onplay: (request: Request) => unknown;
  }

  let { offers, subject, onplay }: Props = $props();
</script>

{#each offers as { name, request } (request.move)}
  <Button aria-label={subject && `${name}: ${subject}`} onclick={() => onplay(request)}>{name}</Button>
{/each}
