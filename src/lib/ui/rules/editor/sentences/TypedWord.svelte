<!-- A word of a sentence that is typed in place, and is as wide as what it holds. -->
<script lang="ts">
  import { LONGEST_LINE } from '$lib/store/limits';
  import WordBox from './WordBox.svelte';

  interface Props {
    label: string;
    value: string;
    /** What the sentence says while it is not being typed in, if that is not the value itself. */
    words?: string;
    ontype(text: string): void;
  }

  let { label, value, words = value, ontype }: Props = $props();

  let typed = $state<string>();
</script>

<WordBox>
  <span aria-hidden="true" dir="auto" class={{ hidden: typed !== undefined }}>{(typed ?? words) || '…'}</span>
  <input
    aria-label={label}
    dir="auto"
    autocomplete="off"
    maxlength={LONGEST_LINE}
    value={typed ?? value}
    onfocus={({ currentTarget: input }) => {
      typed = value;
      input.select();
    }}
    oninput={({ currentTarget: input }) => ontype((typed = input.value))}
    onblur={() => (typed = undefined)}
  />
</WordBox>

<style>
  .hidden {
    visibility: hidden;
  }
  input {
    position: absolute;
    inset: 0;
    height: 100%;
    padding: 0 8px;
    opacity: 0;
  }
  input:focus {
    opacity: 1;
  }
</style>
