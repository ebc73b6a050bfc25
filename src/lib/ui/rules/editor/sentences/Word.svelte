<!-- One field, as a word of a sentence. -->
<script lang="ts">
  import type { Duration, Field } from '$lib/packs/fields';
  import { TIME_UNITS } from '$lib/packs/fields';
  import { choicesOf } from '$lib/packs/writing/choices';
  import { changesWith, hasValue, type Holder } from '$lib/packs/writing/forms';
  import { wordingOf } from '$lib/packs/writing/labels';
  import { suggestionsFor } from '$lib/packs/writing/suggestions';
  import { getBench } from '../bench.svelte';
  import PickedWord from './PickedWord.svelte';
  import TypedWord from './TypedWord.svelte';

  let { form, key, field, holder }: { form: string; key: string; field: Field; holder: Holder } = $props();

  const bench = getBench();
  const UNITS = TIME_UNITS.map((id) => ({ id, name: id }));

  const { label } = $derived(wordingOf(form, key));
  const value = $derived(holder[key]);
  const words = $derived(hasValue(value) ? bench.teller.value(value, field) : '…');
  const choices = $derived.by(() => {
    const suggested = suggestionsFor(form, key, holder, bench.checker);
    if (suggested?.isClosed && field.type !== 'list' && field.type !== 'map') return suggested.choices;
    if (field.type === 'reference') return choicesOf(field.to, bench.checker);
    return field.type === 'word' && Object.entries(field.words).map(([id, name]) => ({ id, name }));
  });

  function set(next: unknown): void {
    Object.assign(holder, changesWith(form, key, next, holder, bench.checker));
  }

  function setNumber(text: string): void {
    if (/^[+-]?\d{1,9}$/.test(text.trim())) set(Number(text));
  }
</script>

{#if choices}
  <PickedWord {label} {words} {choices} value={value as string | undefined} onpick={set} />
{:else if field.type === 'duration'}
  {const { amount, unit } = $derived((value ?? { amount: '', unit: 'turns' }) as Duration)}
  <TypedWord
    {label}
    value={amount}
    words={bench.teller.formula(amount)}
    ontype={(text) => set({ amount: text, unit })}
  />
  <PickedWord
    label="{label}: unit"
    words={unit}
    value={unit}
    choices={UNITS}
    none={field.needed ? undefined : 'no set time'}
    onpick={(id) => set(id && { amount, unit: id })}
  />
{:else if field.type === 'number'}
  <TypedWord {label} value={String(value ?? '')} ontype={setNumber} />
{:else if ['formula', 'line', 'price'].includes(field.type) || (field.type === 'prose' && words.length < 100)}
  <TypedWord {label} {words} value={String(value ?? '')} ontype={set} />
{:else if field.type !== 'switch'}
  <span dir="auto">{words}</span>
{/if}
