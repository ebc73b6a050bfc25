<!-- A list of words, numbers or references. -->
<script lang="ts">
  import { capitalised } from '$lib/engine';
  import { list as listOf, type Field } from '$lib/packs/fields';
  import { schemaOf } from '$lib/packs/schema';
  import { choicesOf } from '$lib/packs/writing/choices';
  import type { Wording } from '$lib/packs/writing/labels';
  import type { Suggested } from '$lib/packs/writing/suggestions';
  import { faultIn } from '$lib/store/limits';
  import TextField from '../../../kit/TextField.svelte';
  import { getBench } from '../bench.svelte';
  import AddWord from './AddWord.svelte';
  import Mistake from './Mistake.svelte';
  import Several from './Several.svelte';

  interface Props {
    of: Field;
    wording: Wording;
    suggested?: Suggested;
    at: string;
    error?: string;
    list: (string | number)[] | undefined;
  }

  let { of, wording, suggested, at, error, list = $bindable() }: Props = $props();

  const bench = getBench();
  const { label, hint, noun } = $derived(wording);
  const ids = $derived((list ?? []).map(String));

  const choices = $derived.by(() => {
    if (of.type === 'reference') return choicesOf(of.to, bench.checker);
    if (of.type !== 'word') return suggested?.choices ?? [];
    return Object.entries(of.words).map(([id, name]) => ({
      id,
      name: wording.words?.[id] ?? capitalised(name)
    }));
  });

  function take(entries: (string | number)[]): string | undefined {
    const fault = faultIn(schemaOf(listOf(of)), entries);
    if (!fault) list = entries;
    return fault;
  }

  function readNumbers(text: string): string | undefined {
    const numbers = text
      .split(/[\s,/]+/)
      .filter(Boolean)
      .map(Number);
    return numbers.every(Number.isInteger) ? take(numbers) : 'Write whole numbers, with commas between them.';
  }

  function readLines(text: string): string | undefined {
    return take(
      text
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean)
    );
  }
</script>

{#if of.type === 'number'}
  <TextField {label} {hint} of={at} value={ids.join(', ')} onread={readNumbers} />
{:else if of.type === 'line' || of.type === 'prose'}
  <TextField
    {label}
    {hint}
    of={at}
    rows={4}
    value={ids.map((line) => line.replace(/\s*\n\s*/g, ' ')).join('\n')}
    onread={readLines}
  />
{:else}
  <Several {label} {noun} {choices} bind:chosen={() => ids, (chosen) => (list = chosen)} />
  {#if of.type === 'id' && !suggested?.isClosed}
    <AddWord {label} {at} onadd={(id) => (list = [...new Set([...ids, id])])} />
  {/if}
  {#if hint}<small>{hint}</small>{/if}
{/if}
<Mistake {error} />
