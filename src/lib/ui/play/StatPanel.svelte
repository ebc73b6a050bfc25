<script lang="ts">
  import { request } from '$lib/engine/core';
  import type { RollOptions } from '$lib/engine/rolls';
  import Dices from '@lucide/svelte/icons/dices';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import NumberCard from './NumberCard.svelte';
  import type { PanelProps } from './panel';
  import { rolledFor } from './rolling';
  import RollSetup from './RollSetup.svelte';

  let { id, sheet, onplay, onclose }: PanelProps & { id: string } = $props();

  let given = $state.raw<RollOptions>({});

  const stat = $derived(sheet.stat(id, given.tags));
  const rolled = $derived(stat && rolledFor(stat, sheet));
</script>

{#if stat}
  {const { move } = $derived(stat)}
  <Dialog title={stat.name} subtitle={stat.text} {onclose}>
    <NumberCard {stat} {sheet} {onplay} />
    {#if rolled && rolled.id !== stat.id}
      <NumberCard stat={sheet.stat(rolled.id, given.tags) ?? rolled} {sheet} {onplay} />
    {/if}
    {#if rolled && !move}<RollSetup {sheet} stat={rolled} bind:given />{/if}
    {#if rolled || move}
      <div class="actions afloat">
        <Button
          variant="primary"
          onclick={() =>
            onplay(move ? { move, args: { stat: id, ...given } } : request('roll', { stat: id, ...given }))}
        >
          <Dices size={20} />Roll
        </Button>
      </div>
    {/if}
  </Dialog>
{/if}
