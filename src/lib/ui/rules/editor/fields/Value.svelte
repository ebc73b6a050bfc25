<!-- One field, with the control that its type calls for. -->
<script lang="ts">
  import { capitalised, idFrom, type Modifier } from '$lib/engine';
  import type { Duration, Field, Roll, Step } from '$lib/packs/fields';
  import { hasValue, type Holder } from '$lib/packs/writing/forms';
  import type { Wording } from '$lib/packs/writing/labels';
  import { suggestionsFor } from '$lib/packs/writing/suggestions';
  import Segmented from '../../../kit/Segmented.svelte';
  import Switch from '../../../kit/Switch.svelte';
  import TextField from '../../../kit/TextField.svelte';
  import { getBench } from '../bench.svelte';
  import { getScope } from '../scope.svelte';
  import DurationFields from './DurationFields.svelte';
  import Fields from './Fields.svelte';
  import FormulaField from './FormulaField.svelte';
  import GroupList from './GroupList.svelte';
  import ListField from './ListField.svelte';
  import MapField from './MapField.svelte';
  import Mistake from './Mistake.svelte';
  import ModifierList from './ModifierList.svelte';
  import NumberField from './NumberField.svelte';
  import Pick from './Pick.svelte';
  import Reference from './Reference.svelte';
  import RollFields from './RollFields.svelte';
  import StepList from './StepList.svelte';
  import Words from './Words.svelte';

  interface Props {
    form: string;
    key: string;
    holder: Holder;
    field: Field;
    wording: Wording;
    at: string;
    value: unknown;
  }

  let { form, key, holder, field, wording, at, value = $bindable() }: Props = $props();

  const LONGEST_ID = 60;

  const bench = getBench();
  const scope = getScope();

  const { label, none, hint } = $derived(wording);
  const text = $derived(value as string | undefined);
  const suggested = $derived(suggestionsFor(form, key, holder, bench.checker));
  const values = $derived(scope.valuesFor(holder));
  const error = $derived.by(() => {
    const fault = scope.faultAt(holder, key);
    return fault && !hasValue(value) && field.needed ? 'This is still to be filled in.' : fault;
  });

  /** A group that is switched off and on again comes back as it was. */
  let putAway: unknown = {};

  function flipGroup(isOn: boolean): void {
    if (!isOn) putAway = $state.snapshot(value);
    set(isOn ? putAway : undefined);
  }

  function set(next: unknown): undefined {
    value = next;
  }
</script>

{#if field.type === 'list'}
  {#if field.of.type === 'group'}
    <GroupList
      form={key}
      fields={field.of.fields}
      {holder}
      {wording}
      {at}
      {error}
      bind:entries={() => value as Holder[], set}
    />
  {:else}
    <ListField
      of={field.of}
      {wording}
      {suggested}
      {at}
      error={error ?? scope.faultIn(value)}
      bind:list={() => value as string[], set}
    />
  {/if}
{:else if field.type === 'map'}
  <MapField {field} {wording} {suggested} {at} bind:map={() => value as Holder, set} />
{:else if suggested?.isClosed}
  <Pick
    {label}
    {hint}
    {error}
    {none}
    choices={suggested.choices}
    bind:value={() => text ?? wording.usual, set}
  />
{:else if field.type === 'steps'}
  <StepList {label} {hint} {at} {error} bind:steps={() => value as Step[], set} />
{:else if field.type === 'modifiers'}
  <ModifierList {label} {at} {error} bind:modifiers={() => value as Modifier[], set} />
{:else if field.type === 'formula'}
  <FormulaField {label} {hint} {values} fault={error} placeholder={none} bind:value={() => text, set} />
{:else if field.type === 'reference'}
  <Reference
    {label}
    {error}
    {values}
    to={field.to}
    none={field.needed ? undefined : (none ?? 'None')}
    bind:value={() => text, set}
  />
{:else if field.type === 'switch'}
  <Switch {label} {hint} checked={value === true} onchange={set} />
{:else if field.type === 'number'}
  <NumberField {field} {wording} {at} {error} bind:value={() => value as number, set} />
{:else if field.type === 'duration'}
  <DurationFields
    {label}
    {values}
    {error}
    none={field.needed ? undefined : none}
    bind:lasts={() => value as Duration, set}
  />
{:else if field.type === 'roll'}
  <RollFields {label} bind:roll={() => value as Roll, set} />
{:else if field.type === 'word'}
  {const words = $derived(
    Object.entries({ ...field.words, ...wording.words }).map(([id, name]) => ({
      id,
      name: capitalised(name)
    }))
  )}
  {#if words.length === 2 && !none}
    <Segmented
      {label}
      options={words.map(({ id, name }) => ({ value: id, label: name }))}
      value={text}
      onchange={set}
    />
    <Mistake {error} />
  {:else}
    <Pick
      {label}
      {hint}
      {error}
      none={field.needed ? undefined : (none ?? 'None')}
      choices={words}
      bind:value={() => text, set}
    />
  {/if}
{:else if field.type === 'group'}
  <Switch {label} checked={value !== undefined} onchange={flipGroup} />
  {#if value}<div class="within stack">
      <Fields form={key} fields={field.fields} holder={value} {at} />
    </div>{/if}
{:else if field.type === 'id'}
  <TextField
    {label}
    {hint}
    of={at}
    maxlength={LONGEST_ID}
    autocapitalize="off"
    value={text ?? ''}
    onread={(typed) => set(idFrom(typed) || undefined)}
  />
  <Mistake {error} />
{:else}
  <Words
    {label}
    {hint}
    {error}
    long={field.type === 'prose'}
    placeholder={none}
    suggestions={suggested?.choices.map(({ id }) => id)}
    bind:value={() => text, set}
  />
{/if}

<style>
  .within {
    padding-inline-start: 10px;
    border-inline-start: 3px solid var(--edge);
  }
</style>
