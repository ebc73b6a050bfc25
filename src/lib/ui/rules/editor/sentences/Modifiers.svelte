<!-- "gives −1 to reactions", for each modifier. -->
<script lang="ts">
  import { signed, type Modifier } from '$lib/engine';
  import { modifierValue } from '$lib/packs/writing/forms';
  import { getBench } from '../bench.svelte';
  import PickedWord from './PickedWord.svelte';
  import TypedWord from './TypedWord.svelte';

  let { holder }: { holder: { modifiers?: Modifier[] } } = $props();

  const bench = getBench();
  const modifiers = $derived(holder.modifiers ?? []);

  function nameOf(to: string): string {
    return bench.targets.find(({ id }) => id === to)?.name ?? bench.checker.samples.nameOf(to) ?? to;
  }

  function aim(modifier: Modifier, to: string | undefined): void {
    if (to) modifier.to = to;
    else holder.modifiers = modifiers.filter((each) => each !== modifier);
  }
</script>

{#each modifiers as modifier, place (modifier)}
  {const { to, op = 'add', value, situation, when, unless } = $derived(modifier)}
  <span>{place === 0 ? 'gives' : 'and'}</span>
  {#if op !== 'add' || situation || when || unless}
    <span>{bench.teller.modifiers([modifier])}</span>
  {:else}
    <TypedWord
      label="Value"
      value={String(value)}
      words={typeof value === 'number' ? signed(value) : bench.teller.formula(value)}
      ontype={(text) => (modifier.value = modifierValue(text))}
    />
    <span>to</span>
    <PickedWord
      label="Applies to"
      words={nameOf(to)}
      value={to}
      none="Nothing"
      choices={bench.targets}
      onpick={(id) => aim(modifier, id)}
    />
  {/if}
{/each}
<PickedWord
  label="Add a modifier"
  words="+"
  choices={bench.targets}
  onpick={(to) => to && (holder.modifiers = [...modifiers, { to, value: -1 }])}
/>
