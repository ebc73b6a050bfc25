<!-- Text that is read into a value at each key. Text that the value does not say in full is held. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './Field.svelte';
  import { Held } from './held.svelte';

  interface Props extends Pick<
    HTMLInputAttributes,
    'maxlength' | 'inputmode' | 'autocapitalize' | 'spellcheck'
  > {
    label: string;
    hint?: string;
    /** What the field belongs to, among all that is held. */
    of: string;
    /** The value, written out. */
    value: string;
    /** Takes the text at once, or gives the reason why not. */
    onread: (text: string) => string | undefined;
    /** For more than a line. */
    rows?: number;
  }

  /** It is shown for as long as the value is the one that it was typed `over`. */
  type Typed = { text: string; over: string; fault?: string };

  let { label, hint, of, value, onread, rows, ...rest }: Props = $props();

  const held = new Held<Typed | undefined>(
    () => `${of}:${label}`,
    () => undefined
  );
  let taken = $state.raw<Typed>();

  const typed = $derived([held.value, taken].find((each) => each?.over === value));

  function type(text: string): void {
    const fault = onread(text);
    taken = { text, over: value, fault };
    held.value = fault || text.trim() !== value ? taken : undefined;
  }
</script>

<Field {label} {hint} error={typed?.fault}>
  {#if rows}
    <textarea dir="auto" {rows} {...rest} bind:value={() => typed?.text ?? value, type}></textarea>
  {:else}
    <input dir="auto" autocomplete="off" {...rest} bind:value={() => typed?.text ?? value, type} />
  {/if}
</Field>
