<!-- A list of like things. Each is one line in words, and opens into its form. -->
<script lang="ts" generics="Entry">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import Button from '../../../kit/Button.svelte';
  import { keepInView } from '../../../kit/keep-in-view';
  import Mistake from './Mistake.svelte';

  interface Props {
    label: string;
    hint?: string;
    error?: string;
    /** What one is called: "step". */
    noun: string;
    entries: Entry[] | undefined;
    titleOf: (entry: Entry, place: number) => string;
    faultOf?: (entry: Entry) => string | undefined;
    /** Calls `add` with new entries, at once or when the player has chosen them. */
    onadd: (add: (...entries: Entry[]) => void) => void;
    ordered?: boolean;
    fieldsOf: Snippet<[Entry, number]>;
    /** Stays in view under an entry, open or not. */
    under?: Snippet<[entry: Entry, place: number, isOpen: boolean]>;
  }

  let {
    label,
    hint,
    error,
    noun,
    entries = $bindable(),
    titleOf,
    faultOf,
    onadd,
    ordered,
    fieldsOf,
    under
  }: Props = $props();

  let open = $state<number>();

  const all = $derived(entries ?? []);

  function add(...added: Entry[]): void {
    open = all.length;
    entries = [...all, ...added];
  }

  function remove(place: number): void {
    open = undefined;
    entries = all.toSpliced(place, 1);
  }

  function move(entry: Entry, from: number, to: number): void {
    open = to;
    entries = all.toSpliced(from, 1).toSpliced(to, 0, entry);
  }
</script>

<fieldset class="stack">
  <legend class="caption">{label}</legend>
  {#if hint}<p class="hint">{hint}</p>{/if}
  {#each all as entry, place (entry)}
    {const fault = $derived(open === place ? undefined : faultOf?.(entry))}
    <div class="entry stack" {@attach open === place && keepInView}>
      <button
        type="button"
        class="title"
        aria-expanded={open === place}
        onclick={() => (open = open === place ? undefined : place)}
      >
        <span dir="auto">
          {titleOf(entry, place)}{#if fault}<small>{fault}</small>{/if}
        </span>
        {#if open === place}<ChevronUp size={18} />{:else}<ChevronDown size={18} />{/if}
      </button>
      {#if open === place}
        {@render fieldsOf(entry, place)}
        <div class="cluster">
          <Button variant="quiet" onclick={() => remove(place)}>Remove {noun}</Button>
          {#if ordered && all.length > 1}
            <Button
              variant="quiet"
              aria-label="Move up"
              disabled={place === 0}
              onclick={() => move(entry, place, place - 1)}
            >
              <ArrowUp size={18} />
            </Button>
            <Button
              variant="quiet"
              aria-label="Move down"
              disabled={place === all.length - 1}
              onclick={() => move(entry, place, place + 1)}
            >
              <ArrowDown size={18} />
            </Button>
          {/if}
        </div>
      {/if}
      {@render under?.(entry, place, open === place)}
    </div>
  {/each}
  <div><Button variant="quiet" onclick={() => onadd(add)}><Plus size={18} />Add a {noun}</Button></div>
  <Mistake {error} />
</fieldset>

<style>
  fieldset {
    margin-block-start: 6px;
  }
  .entry {
    padding-inline-start: 10px;
    border-inline-start: 3px solid var(--edge);
  }
  .entry:has(> [aria-expanded='true']) {
    border-color: var(--gold);
  }
  .title {
    justify-content: space-between;
    padding-inline: 0 4px;
    border: 0;
    background: none;
    text-align: start;
    scale: 1;
  }
  small {
    display: block;
    color: var(--blood);
    font-weight: 400;
  }
</style>
