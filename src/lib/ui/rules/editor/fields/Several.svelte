<!-- Any number of choices, as chips. -->
<script lang="ts">
  import type { Option } from '$lib/engine';
  import Chip from '../../../kit/Chip.svelte';

  let {
    label,
    choices,
    chosen = $bindable()
  }: { label: string; choices: readonly Option[]; chosen: string[] | undefined } = $props();

  function flip(id: string): void {
    chosen = chosen?.includes(id) ? chosen.filter((each) => each !== id) : [...(chosen ?? []), id];
  }
</script>

{#if choices.length > 0}
  <fieldset>
    <legend class="caption">{label}</legend>
    <div class="cluster">
      {#each choices as { id, name } (id)}<Chip
          pressed={chosen?.includes(id) ?? false}
          onclick={() => flip(id)}
        >
          {name}
        </Chip>{/each}
    </div>
  </fieldset>
{/if}
