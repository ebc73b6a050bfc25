<!-- A formula. It completes names as they are typed, names its mistakes, and shows what it comes to. -->
<script lang="ts">
  import { describeFormula, FormulaError, formulaFault, parseFormula, statsIn } from '$lib/dice/formula';
  import { typedName } from '$lib/packs/formulas';
  import { LONGEST_FORMULA } from '$lib/packs/schema';
  import { completions } from '$lib/packs/writing/choices';
  import List from '@lucide/svelte/icons/list-plus';
  import { flushSync } from 'svelte';
  import Button from '../../../kit/Button.svelte';
  import { getBench } from '../bench.svelte';
  import NameList from './NameList.svelte';

  interface Props {
    label: string;
    value: string | undefined;
    /** The names that it knows, beyond the sheet's. */
    values: string[];
    fault?: string;
    placeholder?: string;
    hint?: string;
    maxlength?: number;
  }

  let {
    label,
    value = $bindable(),
    values,
    fault: found,
    placeholder,
    hint,
    maxlength = LONGEST_FORMULA
  }: Props = $props();

  const bench = getBench();
  const id = $props.id();
  let input: HTMLInputElement;
  /** Where the caret is, while the player is typing. */
  let caret = $state<number>();
  let lit = $state(0);
  let isListing = $state(false);

  const text = $derived(value ?? '');
  const names = $derived.by(() => {
    const own = values.map((name) => ({ id: typedName(name), name: 'A value of this part' }));
    return [...own, ...bench.names.filter((each) => !own.some(({ id }) => id === each.id))];
  });
  const { word, matches } = $derived(
    caret === undefined ? { word: '', matches: [] } : completions(text.slice(0, caret), names)
  );
  const isOpen = $derived(matches.length > 0);
  const fault = $derived(isOpen ? undefined : found);

  function reading(): string | undefined {
    if (isOpen || formulaFault(text)) return undefined;
    const formula = parseFormula(text);
    const named = statsIn(formula);
    if (named.length === 0 || named.some((name) => values.includes(name))) return undefined;
    try {
      return `${describeFormula(formula, (name) => bench.sample.value(name))} for ${bench.sample.character.name}`;
    } catch (error) {
      if (error instanceof FormulaError) return error.message;
      throw error;
    }
  }

  function complete(name: string): void {
    const end = caret ?? text.length;
    const before = text.slice(0, end - word.length) + name;
    if (before.length + text.length - end > maxlength) return;
    flushSync(() => {
      value = before + text.slice(end);
      caret = undefined;
    });
    input.setSelectionRange(before.length, before.length);
  }

  /** A lone number is only what the field started with, so the name takes its place. */
  function insert(name: string): void {
    isListing = false;
    value = (/^-?\d*$/.test(text) ? name : `${text.trimEnd()} ${name}`).slice(0, maxlength);
  }

  function type(typed: string): void {
    value = typed;
    caret = input.selectionStart ?? typed.length;
    lit = 0;
  }

  function keepInView(list: HTMLElement): void {
    if (matches.length > 0) list.scrollIntoView({ block: 'nearest' });
  }

  function steer(event: KeyboardEvent): void {
    const match = matches[lit];
    if (!match) return;
    if (event.key === 'Enter') complete(match.id);
    else if (event.key === 'ArrowDown') lit = (lit + 1) % matches.length;
    else if (event.key === 'ArrowUp') lit = (lit + matches.length - 1) % matches.length;
    else if (event.key === 'Escape') caret = undefined;
    else return;
    event.preventDefault();
  }
</script>

<div class="field">
  <label for={id}>{label}</label>
  <div class="box">
    <input
      {id}
      {placeholder}
      role="combobox"
      {maxlength}
      autocapitalize="off"
      autocomplete="off"
      spellcheck="false"
      aria-autocomplete="list"
      aria-expanded={isOpen}
      aria-controls="{id}-names"
      aria-activedescendant={isOpen ? `${id}-${lit}` : undefined}
      aria-describedby="{id}-note"
      aria-invalid={fault !== undefined}
      bind:this={input}
      bind:value={() => text, type}
      onkeydown={steer}
      onblur={() => (caret = undefined)}
    />
    <Button variant="quiet" aria-label="Names for {label}" onclick={() => (isListing = true)}>
      <List size={18} />
    </Button>
    <div id="{id}-names" role="listbox" aria-label="Names" hidden={!isOpen} {@attach keepInView}>
      {#each matches as match, place (match.id)}
        <!-- The press must not take the focus, or the phone's keyboard would close. -->
        <button
          type="button"
          id="{id}-{place}"
          role="option"
          tabindex="-1"
          aria-selected={place === lit}
          onmousedown={(event) => event.preventDefault()}
          onclick={() => complete(match.id)}
        >
          <strong>{match.id}</strong><small>{match.name}</small>
        </button>
      {/each}
    </div>
  </div>
  <small id="{id}-note" class={{ fault }} aria-live="polite">{fault ?? reading() ?? hint}</small>
</div>

{#if isListing}<NameList {names} onpick={insert} onclose={() => (isListing = false)} />{/if}

<style>
  .field {
    display: grid;
    align-content: start;
    gap: 4px;
  }
  label {
    color: var(--soft);
    font-size: var(--size-small);
  }
  .box {
    position: relative;
  }
  input {
    padding-inline-end: var(--tap);
  }
  .box > :global(.quiet) {
    position: absolute;
    inset-inline-end: 0;
  }
  input[aria-invalid='true'] {
    border-color: var(--blood);
  }
  .fault {
    color: var(--blood);
  }
  [role='listbox'] {
    position: absolute;
    z-index: 5;
    inset: calc(100% + 4px) 0 auto;
    overflow: hidden;
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--card);
  }
  [role='option'] {
    flex-wrap: wrap;
    justify-content: space-between;
    width: 100%;
    border: 0;
    border-radius: 0;
    background: none;
    font-weight: 400;
  }
  [aria-selected='true'] {
    background: var(--edge);
  }
  [aria-selected='true'] small {
    color: var(--ink);
  }
</style>
