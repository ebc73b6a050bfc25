<!-- A retainer's reroll, or Luck to burn, from the master's sheet. -->
<script lang="ts">
  import type { Request } from '$lib/engine/move';
  import { amendmentsTo } from '$lib/engine/sheet/layout';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { characters, openCharacter } from '$lib/store/characters';
  import { Live } from '../kit/live.svelte';
  import Row from '../kit/Row.svelte';
  import { playMoves } from '../session/moves';
  import { ordering } from './serving';

  let { master, retainer, onclose }: { master: Sheet; retainer: Sheet; onclose: () => void } = $props();

  const stored = new Live([characters], () => openCharacter(retainer.character.id));

  const last = $derived(stored.value?.last?.kind === 'move' ? stored.value.undo : undefined);

  function amend(move: Request, id: string, of: string): void {
    void playMoves(ordering(master.character, retainer.character, move, { id, of }));
    onclose();
  }
</script>

{#if last}
  {#each amendmentsTo(last, retainer) as [id, { name }] (id)}
    <Row title={name} detail={last.summary} onclick={() => amend(last.request, id, last.id)} />
  {/each}
{/if}
