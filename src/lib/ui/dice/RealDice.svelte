<script lang="ts">
  import { diceIn } from '$lib/dice/questions';
  import Dices from '@lucide/svelte/icons/dices';
  import BottomSheet from '../kit/BottomSheet.svelte';
  import Button from '../kit/Button.svelte';
  import Die from '../kit/Die.svelte';
  import DiePad from '../kit/DiePad.svelte';
  import type { Rolling } from './rolling.svelte';

  let { rolling }: { rolling: Rolling } = $props();
</script>

{#if rolling.question}
  {const { prompt, sides } = $derived(rolling.question)}
  <BottomSheet title={prompt} subtitle="Tap the face of your d{sides}" onclose={() => rolling.cancel()}>
    <div class="cluster">
      {#each diceIn(rolling.given) as { face, index } (index)}<Die {face} />{/each}
      <Die face="d{sides}" tone="gold" />
    </div>
    {#key sides > 30 && rolling.given.length}
      <DiePad {sides} onface={(face) => rolling.answer(face)} />
    {/key}
    {#snippet footer()}
      <div class="actions">
        <Button onclick={() => rolling.cancel()}>Cancel</Button>
        <Button variant="primary" onclick={() => rolling.rollTheRest()}>
          <Dices size={20} />Roll for me
        </Button>
      </div>
    {/snippet}
  </BottomSheet>
{/if}
