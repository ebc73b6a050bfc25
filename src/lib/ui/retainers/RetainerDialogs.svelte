<!-- Whichever sheet is open on one retainer. They load together, on first use. -->
<script lang="ts">
  import type { Request } from '$lib/engine/move';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import AmountPanel from '../play/AmountPanel.svelte';
  import Amendments from './Amendments.svelte';
  import HandOver from './HandOver.svelte';
  import Promotion from './Promotion.svelte';
  import RetainerPanel, { type View } from './RetainerPanel.svelte';

  interface Props {
    view: View;
    master: Sheet;
    retainer: Sheet;
    others: Sheet[];
    onopen: (view: View) => void;
    onplay: (move: Request) => void;
    onclose: () => void;
  }

  let { view, master, retainer, others, onopen, onplay, onclose }: Props = $props();

  function playAndClose(move: Request): void {
    onplay(move);
    onclose();
  }
</script>

{#if view === 'damage' || view === 'heal'}
  <AmountPanel move={view} whose={retainer.character.name} sheet={retainer} onplay={playAndClose} {onclose} />
{:else if view === 'gear'}
  <HandOver {master} {retainer} {onclose} />
{:else if view === 'promote'}
  <Promotion {master} heir={retainer} {others} {onclose} />
{:else}
  <RetainerPanel sheet={retainer} {onopen} onplay={playAndClose} onstay={onplay} {onclose}>
    <Amendments {master} {retainer} {onclose} />
  </RetainerPanel>
{/if}
