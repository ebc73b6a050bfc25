<!-- Shows a move's question, a refusal, or a write that failed. Put it in the dock of a page that plays moves. -->
<script lang="ts">
  import { runner } from './moves';
  import Trouble from './Trouble.svelte';
</script>

<Trouble {runner} />
{#if runner.asking}
  {#await import('../move/MoveDialog.svelte') then { default: MoveDialog }}
    {#if runner.asking}<MoveDialog asking={runner.asking} />{/if}
  {/await}
{/if}
