<!-- What a piece of treasure is worth, and what a place holds in a game without weights. -->
<script lang="ts">
  import type { Traits } from '$lib/engine/wares';
  import { standardCoin } from '$lib/engine/money';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { figure } from '$lib/engine/words';
  import Stepper from '../kit/Stepper.svelte';
  import { roomUnit } from './keeping';

  let { sheet, traits = $bindable() }: { sheet: Sheet; traits: Traits } = $props();

  const coin = $derived(standardCoin(sheet.rulebook));
</script>

{#if !traits.placeKind}
  <Stepper
    label="Worth, in {coin.id}"
    hint="Of one gem or other treasure"
    min={0}
    max={999_999}
    step={10}
    format={(worth) => (worth === 0 ? 'None' : figure(worth))}
    value={(traits.worth ?? 0) / coin.value}
    onchange={(worth) => (traits.worth = Math.round(worth * coin.value) || undefined)}
  />
{:else if !sheet.rulebook.game.weightUnit}
  <Stepper
    label="Holds, in {roomUnit(sheet)}"
    hint="0 for no limit"
    min={0}
    max={999}
    value={traits.capacity ?? 0}
    onchange={(capacity) => (traits.capacity = capacity)}
  />
{/if}
