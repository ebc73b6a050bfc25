<!-- Points at something else in the rulebook. -->
<script lang="ts">
  import type { Pointed } from '$lib/rules/packs/checker';
  import { choicesOf, type Choice } from '$lib/rules/packs/writing/choices';
  import { getBench } from '../bench.svelte';
  import Pick from './Pick.svelte';

  interface Props {
    label: string;
    kind: Pointed;
    value: string;
    /** Choices that only this place has. */
    more?: Choice[];
  }

  let { label, kind, value = $bindable(), more = [] }: Props = $props();

  const bench = getBench();
  const { checker } = $derived(bench);
  const choices = $derived([...more, ...choicesOf(kind, checker)]);
  const fault = $derived(
    choices.length === 0
      ? 'There is none yet. Add one to the rule first.'
      : checker.referenceFault(kind, value)
  );
</script>

<Pick {label} {choices} otherName={checker.nameOf(kind, value)} error={fault} bind:value />
