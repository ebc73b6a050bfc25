<!-- A value for each of some things. -->
<script lang="ts">
  import { capitalised } from '$lib/engine';
  import type { Field } from '$lib/packs/fields';
  import { choicesOf } from '$lib/packs/writing/choices';
  import type { Holder } from '$lib/packs/writing/forms';
  import type { Wording } from '$lib/packs/writing/labels';
  import type { Suggested } from '$lib/packs/writing/suggestions';
  import { getBench } from '../bench.svelte';
  import { getScope } from '../scope.svelte';
  import AddFrom from './AddFrom.svelte';
  import AddWord from './AddWord.svelte';
  import NumberField from './NumberField.svelte';
  import Pick from './Pick.svelte';

  interface Props {
    field: Field & { type: 'map' };
    wording: Wording;
    suggested?: Suggested;
    at: string;
    map: Holder | undefined;
  }

  let { field, wording, suggested, at, map = $bindable() }: Props = $props();

  const bench = getBench();
  const scope = getScope();
  const { label, hint, noun = 'one', first = 1 } = $derived(wording);
  const { of, keys } = $derived(field);
  const choices = $derived(keys ? choicesOf(keys, bench.checker) : (suggested?.choices ?? []));
  /** Words in a map name numbers on the sheet. */
  const numbers = $derived(bench.targets.filter(({ id }) => bench.checker.samples.holder(id)));

  function set(key: string, value: unknown): void {
    const entries = Object.entries({ ...map, [key]: value }).filter(([, each]) => each !== undefined);
    map = entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }

  function add(key: string): void {
    set(key, map?.[key] ?? (of.type === 'number' ? first : (bench.rulebook.scores[0]?.id ?? 'level')));
  }
</script>

<fieldset class="stack">
  <legend class="caption">{label}</legend>
  {#each Object.entries(map ?? {}) as [key, value] (key)}
    {const name = $derived(choices.find(({ id }) => id === key)?.name ?? capitalised(key))}
    {const error = $derived(map && scope.faultAt(map, key))}
    {#if of.type === 'number'}
      <NumberField
        field={of}
        wording={{ label: name }}
        {at}
        {error}
        bind:value={() => Number(value), (next) => set(key, next)}
      />
    {:else}
      <Pick
        label={name}
        none="None"
        {error}
        choices={numbers}
        bind:value={() => String(value), (next) => set(key, next)}
      />
    {/if}
  {/each}
  <AddFrom {noun} choices={choices.filter(({ id }) => map?.[id] === undefined)} onadd={add} />
  {#if !keys && !suggested?.isClosed}<AddWord {label} {at} onadd={add} />{/if}
  {#if hint}<small>{hint}</small>{/if}
</fieldset>
