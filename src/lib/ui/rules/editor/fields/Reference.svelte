<!-- Points at something else in the rulebook. -->
<script lang="ts">
  import type { Pointed } from '$lib/packs/fields';
  import { choicesOf } from '$lib/packs/writing/choices';
  import { getBench } from '../bench.svelte';
  import Pick from './Pick.svelte';

  interface Props {
    label: string;
    to: Pointed;
    value: string | undefined;
    /** The names that the steps around it know, which a step can change too. */
    values: string[];
    none?: string;
    error?: string;
  }

  let { label, to, value = $bindable(), values, none, error }: Props = $props();

  const bench = getBench();
  const { checker } = $derived(bench);
  const choices = $derived.by(() => {
    const usual = choicesOf(to, checker);
    const own =
      to === 'target'
        ? values.filter((id) => !checker.switches.includes(id) && !usual.some((each) => each.id === id))
        : [];
    return [...usual, ...own.map((id) => ({ id, name: `“${id}”`, group: 'Known to these steps' }))];
  });
</script>

<Pick
  {label}
  {choices}
  {none}
  otherName={value && checker.nameOf(to, value)}
  error={error && choices.length === 0 ? 'There is none yet. Add one to the rule first.' : error}
  bind:value
/>
