<!-- What a move has told, step by step. -->
<script lang="ts">
  import type { Told } from '$lib/engine/move';
  import Die from '../kit/Die.svelte';
  import Row from '../kit/Row.svelte';
  import { toneOf } from './tone';

  let { lines }: { lines: Told[] } = $props();
</script>

<div aria-live="polite">
  {#each lines as line, index (index)}
    <Row title={line.text} detail={line.detail}>
      {#snippet leading()}
        {#if line.badge}<Die face={line.badge} tone={toneOf(line.tone)} />{/if}
      {/snippet}
    </Row>
  {/each}
</div>

<style>
  div:empty {
    position: absolute;
  }
</style>
