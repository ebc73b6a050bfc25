<!-- Tells typing that was left in a form from what has been saved. -->
<script lang="ts">
  import Button from './Button.svelte';

  let { form }: { form: { resumed: boolean; discard(): unknown } } = $props();
</script>

{#if form.resumed}
  <div>
    <small>Unfinished, as you left it</small>
    <Button variant="quiet" onclick={() => form.discard()}>Start afresh</Button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--gap);
  }
</style>
