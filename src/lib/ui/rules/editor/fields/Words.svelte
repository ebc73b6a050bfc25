<script lang="ts">
  import { LONGEST_NAME, LONGEST_PROSE } from '$lib/store/limits';
  import Field from '../../../kit/Field.svelte';

  interface Props {
    label: string;
    value: string | undefined;
    /** For more than a line. */
    long?: boolean;
    placeholder?: string;
    hint?: string;
    error?: string;
    suggestions?: string[];
  }

  let { label, value = $bindable(), long, placeholder, hint, error, suggestions = [] }: Props = $props();

  const id = $props.id();
</script>

<Field {label} {hint} {error}>
  {#if long}
    <textarea dir="auto" maxlength={LONGEST_PROSE} {placeholder} bind:value></textarea>
  {:else}
    <input
      dir="auto"
      maxlength={LONGEST_NAME}
      autocomplete="off"
      list={suggestions.length > 0 ? id : undefined}
      {placeholder}
      bind:value
    />
  {/if}
</Field>
{#if suggestions.length > 0}<datalist {id}>
    {#each suggestions as value (value)}<option {value}></option>{/each}
  </datalist>{/if}

<style>
  textarea {
    min-height: 4.25rem;
    max-height: 60dvh;
    field-sizing: content;
  }
</style>
