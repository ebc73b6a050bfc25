<!-- Picks one more for a list. -->
<script lang="ts">
  import type { Choice } from '$lib/packs/writing/choices';
  import Options from './Options.svelte';

  let { noun, choices, onadd }: { noun: string; choices: readonly Choice[]; onadd: (id: string) => void } =
    $props();

  const label = $derived(noun === 'one' ? 'Add one' : `Add ${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`);

  function add({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    const id = select.value;
    select.value = '';
    onadd(id);
  }
</script>

{#if choices.length > 0}
  <select aria-label={label} onchange={add}>
    <option value="">{label}…</option>
    <Options {choices} />
  </select>
{/if}
