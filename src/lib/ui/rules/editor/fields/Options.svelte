<!-- The options of a select, under headings where the choices have several. -->
<script lang="ts">
  import type { Choice } from '$lib/packs/writing/choices';

  let { choices }: { choices: readonly Choice[] } = $props();

  const groups = $derived([...new Set(choices.map(({ group }) => group))]);
</script>

{#snippet options(heading: string | undefined)}
  {#each choices.filter(({ group }) => group === heading) as { id, name } (id)}<option value={id}>
      {name}
    </option>{/each}
{/snippet}

{#each groups as group (group)}
  {#if group && groups.length > 1}
    <optgroup label={group}>{@render options(group)}</optgroup>
  {:else}
    {@render options(group)}
  {/if}
{/each}
