<script lang="ts">
  import type { Modifier } from '$lib/engine';
  import { id, line, list } from '$lib/packs/fields';
  import { modifierValue } from '$lib/packs/writing/forms';
  import { LONGEST_LINE } from '$lib/store/limits';
  import Segmented from '../../../kit/Segmented.svelte';
  import { getBench } from '../bench.svelte';
  import { getScope } from '../scope.svelte';
  import Entries from './Entries.svelte';
  import Fields from './Fields.svelte';
  import FormulaField from './FormulaField.svelte';
  import Pair from './Pair.svelte';
  import Pick from './Pick.svelte';

  interface Props {
    modifiers: Modifier[] | undefined;
    label: string;
    at: string;
    error?: string;
  }

  let { modifiers = $bindable(), label, at, error }: Props = $props();

  const bench = getBench();
  const scope = getScope();

  const TERMS = {
    situation: line('The words of its switch'),
    when: list(id('The roll must be all of these')),
    unless: list(id('The roll must be none of these')),
    type: id('Of two bonuses of one type, only the better counts')
  };
  const OPERATIONS = {
    base: 'Start from',
    times: 'Multiply by',
    'at-least': 'At least',
    'at-most': 'At most',
    edge: 'Roll twice'
  };
  const EDGES = [
    { value: 1, label: 'Advantage' },
    { value: -1, label: 'Disadvantage' }
  ];

  // What is being typed is shown as it is, since "0." would not come back from a number.
  let typed = $state('');

  function textOf({ value }: Modifier): string {
    return modifierValue(typed) === value ? typed : String(value);
  }

  function setOperation(modifier: Modifier, op: Modifier['op']): void {
    modifier.op = op;
    if (op === 'edge') modifier.value = Number(modifier.value) > 0 ? 1 : -1;
    if (op === 'times') modifier.value = 0.5;
  }
</script>

<Entries
  {label}
  noun="modifier"
  titleOf={(modifier) => bench.teller.modifiers([modifier])}
  {error}
  faultOf={(modifier) => scope.faultIn(modifier)}
  onadd={(add) => add({ to: 'attack', value: -1 })}
  bind:entries={modifiers}
>
  {#snippet fieldsOf(modifier, place)}
    <Pick
      label="Applies to"
      choices={bench.targets}
      otherName={bench.checker.samples.nameOf(modifier.to)}
      error={scope.faultAt(modifier, 'to')}
      bind:value={modifier.to}
    />
    <Pair>
      <Pick
        label="How"
        none="Add"
        choices={OPERATIONS}
        bind:value={
          () => (modifier.op === 'add' ? undefined : modifier.op), (op) => setOperation(modifier, op)
        }
      />
      {#if modifier.op !== 'edge'}
        <FormulaField
          label="Value"
          values={scope.valuesFor(modifier)}
          fault={scope.faultAt(modifier, 'value')}
          maxlength={LONGEST_LINE}
          bind:value={() => textOf(modifier), (text = '') => (modifier.value = modifierValue((typed = text)))}
        />
      {/if}
    </Pair>
    {#if modifier.op === 'edge'}
      <Segmented
        label="Which die is kept"
        options={EDGES}
        value={Number(modifier.value)}
        onchange={(edge) => (modifier.value = edge)}
      />
    {:else if (modifier.op ?? 'add') === 'add'}
      <p class="hint">A plus always helps, even where the target should be low.</p>
    {/if}
    <Fields form="modifier" fields={TERMS} holder={modifier} at="{at}.{place}" />
  {/snippet}
</Entries>
