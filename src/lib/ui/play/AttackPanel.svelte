<script lang="ts">
  import { request } from '$lib/engine/core';
  import type { RollOptions } from '$lib/engine/rolls';
  import { damageInWords } from '$lib/engine/sheet/attacks';
  import Dices from '@lucide/svelte/icons/dices';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import NumberCard from './NumberCard.svelte';
  import type { PanelProps } from './panel';
  import RollSetup from './RollSetup.svelte';

  let { id, sheet, onplay, onclose }: PanelProps & { id: string } = $props();

  let given = $state.raw<RollOptions>({});

  const attack = $derived(sheet.attacks.find((each) => each.id === id));
  const toHit = $derived(sheet.stat(`attack.${id}`, given.tags));
  const damage = $derived(sheet.stat(`damage.${id}`, given.tags));
</script>

{#if attack && damage}
  <Dialog title={attack.name} subtitle={[damageInWords(attack, sheet), ...attack.notes].join(', ')} {onclose}>
    {#if toHit}
      <RollSetup {sheet} stat={toHit} related={[damage]} bind:given />
      <NumberCard stat={toHit} {sheet} {onplay} />
    {:else}
      <RollSetup {sheet} stat={damage} optionsFor={['attack', `attack.${id}`]} bind:given />
    {/if}
    <NumberCard stat={damage} {sheet} {onplay} />
    <div class="actions afloat">
      <Button variant="primary" onclick={() => onplay(request('attack', { attack: id, ...given }))}>
        <Dices size={20} />Attack
      </Button>
    </div>
  </Dialog>
{/if}
