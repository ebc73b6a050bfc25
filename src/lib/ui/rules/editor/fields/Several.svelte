<!-- Any number of choices, as chips. Of a long list, only those that are chosen are chips. -->
<script lang="ts">
  import type { Choice } from '$lib/packs/writing/choices';
  import Chip from '../../../kit/Chip.svelte';
  import AddFrom from './AddFrom.svelte';

  interface Props {
    label: string;
    /** What one is called. */
    noun?: string;
    choices: readonly Choice[];
    chosen: string[] | undefined;
  }

  let { label, noun = 'one', choices, chosen = $bindable() }: Props = $props();

  const MOST_CHIPS = 12;

  const ids = $derived([...new Set(chosen)]);
  const isLong = $derived(choices.length > MOST_CHIPS);
  const chips = $derived(isLong ? ids : [...new Set([...choices.map(({ id }) => id), ...ids])]);

  function flip(id: string): void {
    chosen = chosen?.includes(id) ? chosen.filter((each) => each !== id) : [...(chosen ?? []), id];
  }
</script>

<fieldset class="stack">
  <legend class="caption">{label}</legend>
  {#if chips.length > 0}
    <div class="cluster">
      {#each chips as id (id)}
        <Chip pressed={ids.includes(id)} onclick={() => flip(id)}>
          {choices.find((each) => each.id === id)?.name ?? id}
        </Chip>
      {/each}
    </div>
  {/if}
  {#if isLong}<AddFrom {noun} choices={choices.filter(({ id }) => !ids.includes(id))} onadd={flip} />{/if}
</fieldset>

<style>
  .cluster {
    row-gap: 0;
  }
</style>
