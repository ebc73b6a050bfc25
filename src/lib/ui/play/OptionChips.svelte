<!-- What the rules let a player set before a move. A second tap on a chip takes it back. -->
<script lang="ts">
  import type { Chosen, MoveOption } from '$lib/engine/rule';
  import Chip from '../kit/Chip.svelte';

  let { options, chosen = $bindable() }: { options: MoveOption[]; chosen: Chosen } = $props();

  const switches = $derived(options.filter(({ choices }) => !choices));

  function flip(id: string, value: string | true): void {
    const { [id]: before, ...others } = chosen;
    chosen = before === value ? others : { ...others, [id]: value };
  }
</script>

{#if options.length > 0}
  <div>
    {#each options.filter(({ choices }) => choices) as { id, name, choices = [] } (id)}
      <div class="cluster" role="group" aria-label={name}>
        <small>{name}</small>
        {#each choices as choice (choice.id)}
          <Chip pressed={chosen[id] === choice.id} onclick={() => flip(id, choice.id)}>{choice.name}</Chip>
        {/each}
      </div>
    {/each}
    <div class="cluster">
      {#each switches as { id, name } (id)}
        <Chip pressed={chosen[id] === true} onclick={() => flip(id, true)}>{name}</Chip>
      {/each}
    </div>
    {#each options.filter(({ id, hint }) => hint && chosen[id]) as { id, hint } (id)}<p class="hint">
        {hint}
      </p>{/each}
  </div>
{/if}

<style>
  .cluster {
    gap: 0 6px;
  }
</style>
