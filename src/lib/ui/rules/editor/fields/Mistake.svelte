<!-- A fault, under a control that has no place of its own for one. -->
<script lang="ts">
  let { error }: { error: string | undefined } = $props();
</script>

{#if error}<small role="alert">{error}</small>{/if}

<style>
  small {
    color: var(--blood);
  }
</style>
