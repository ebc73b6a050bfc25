<!-- A choice from a list, under headings where the choices have them. -->
<script lang="ts" generics="Value extends string | undefined">
  import type { Choice } from '$lib/packs/writing/choices';
  import Field from '../../../kit/Field.svelte';
  import Options from './Options.svelte';

  interface Props {
    label: string;
    value: Value;
    /** A list, or names by id. */
    choices: readonly Choice[] | Record<string, string | Omit<Choice, 'id'>>;
    /** The words for choosing nothing, where that is allowed. */
    none?: string;
    /** The name of a value that is not among the choices. */
    otherName?: string;
    hint?: string;
    error?: string;
  }

  let { label, value = $bindable(), choices, none, otherName, hint, error }: Props = $props();

  const listed: readonly Choice[] = $derived(
    Array.isArray(choices)
      ? choices
      : Object.entries(choices).map(([id, named]) =>
          typeof named === 'string' ? { id, name: named } : { ...named, id }
        )
  );
</script>

<Field {label} {hint} {error}>
  <select
    aria-label={label}
    bind:value={() => value ?? '', (id) => (value = (id === '' && none ? undefined : id) as Value)}
  >
    {#if none}<option value="">{none}</option>{/if}
    {#if !listed.some(({ id }) => id === value) && (value || !none)}
      <option value={value ?? ''}>{otherName ?? (value || 'Choose…')}</option>
    {/if}
    <Options choices={listed} />
  </select>
</Field>
