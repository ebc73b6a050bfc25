<!-- Shows a move's question, a refusal, or a write that failed. Put it in the dock of a page that plays moves. -->
<script lang="ts">
  import { runner } from './moves';
  import Trouble from './Trouble.svelte';
</script>

<Trouble {runner} />
{#if runner.asking}
  {#await import('../move/MoveSheet.svelte') then { default: MoveSheet }}
    {#if runner.asking}<MoveSheet asking={runner.asking} />{/if}
  {/await}
{/if}
