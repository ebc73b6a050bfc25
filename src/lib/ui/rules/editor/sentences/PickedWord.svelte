<!-- A word of a sentence that is picked from a list. The phone's own picker lies over it, unseen. -->
<script lang="ts">
  import type { Choice } from '$lib/packs/writing/choices';
  import Options from '../fields/Options.svelte';
  import WordBox from './WordBox.svelte';

  interface Props {
    label: string;
    /** What the sentence says here. */
    words: string;
    choices: readonly Choice[];
    value?: string;
    /** The words for choosing nothing, where that is allowed. */
    none?: string;
    onpick(id: string | undefined): void;
  }

  let { label, words, choices, value = '', none, onpick }: Props = $props();

  function pick({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    onpick(select.value || undefined);
    select.value = value;
  }
</script>

<WordBox>
  <span aria-hidden="true" dir="auto">{words}</span>
  <select aria-label={label} {value} onchange={pick}>
    {#if none || !choices.some(({ id }) => id === value)}
      <option value={none ? '' : value} disabled={!none}>{none ?? words}</option>
    {/if}
    <Options {choices} />
  </select>
</WordBox>

<style>
  select {
    position: absolute;
    inset: 0;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
