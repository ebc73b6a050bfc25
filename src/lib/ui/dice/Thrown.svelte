<script lang="ts">
  import type { Roll } from '$lib/dice/roll';
  import { figure } from '$lib/engine/words';
  import Die from '../kit/Die.svelte';

  let { formula, roll }: { formula: string; roll: Roll } = $props();
</script>

<div class="thrown">
  <Die face={figure(roll.total)} tone="gold" />
  <div>
    <strong>{formula}</strong>
    <p class="hint">
      {#each roll.dice as { face, kept }, place (place)}
        {place > 0 ? ', ' : ''}{#if kept}{face}{:else}<s>{face}</s><span class="visually-hidden">
            dropped
          </span>{/if}
      {/each}
    </p>
  </div>
</div>

<style>
  .thrown {
    display: flex;
    align-items: center;
    gap: 12px;
  }
</style>
