<!-- The ways to play one thing, of which a group takes one. -->
<script lang="ts">
  import { capitalised } from '$lib/engine';
  import type { Way } from '$lib/rules/switches/choosing';
  import { offeredIn, type Row } from '$lib/rules/switches/rows';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Circle from '@lucide/svelte/icons/circle';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import SettingField from '../SettingField.svelte';
  import { gistOf } from '../words';
  import type { Switchboard } from './board.svelte';

  let { board, row }: { board: Switchboard; row: Row } = $props();

  const id = $props.id();
  const ways = $derived(offeredIn(row));

  function pick(way?: Way): void {
    board.pick(way, row);
    board.open = undefined;
  }
</script>

{#snippet option(name: string, text: string, isOn: boolean, way?: Way)}
  {const note = $derived(way && board.noteOn(way, row))}
  {const Mark = $derived(isOn ? CircleCheck : Circle)}
  {const about = $derived(`${id}-${way ? ways.indexOf(way) : 'book'}`)}
  <button
    type="button"
    role="radio"
    aria-checked={isOn}
    aria-label={name}
    aria-describedby={about}
    onclick={() => pick(way)}
  >
    <Mark size={22} color="var({isOn ? '--gold' : '--soft'})" />
    <span>
      <strong>{name}</strong>
      <small id={about}>
        {text}
        {#if note}<em>{note}</em>{/if}
      </small>
    </span>
  </button>
{/snippet}

<Dialog title={row.name} onclose={() => (board.open = undefined)}>
  <div class="list" role="radiogroup" aria-label={row.name}>
    <div class="option">
      {@render option('By the book', capitalised(row.book ?? ''), !ways.some(({ isOn }) => isOn))}
    </div>
    {#each ways as way (way.id)}
      <div class="option">
        {@render option(way.name, way.pack ? way.text : gistOf(way.text), way.isOn, way)}
        {#if way.pack}
          <Button
            variant="quiet"
            aria-label="{way.isStock ? 'Edit a copy of' : 'Edit'} {way.name}"
            onclick={() => board.edit(way, row)}
          >
            <PenLine size={18} color="var(--soft)" />
          </Button>
        {:else if !way.sets}
          <Button
            variant="quiet"
            aria-label="Read {way.name}"
            onclick={() => (board.open = { row: row.id, way: way.id })}
          >
            <BookOpen size={18} color="var(--soft)" />
          </Button>
        {/if}
      </div>
    {/each}
  </div>
  {#each row.figures ?? [] as setting (setting.id)}<SettingField draft={board.draft} {setting} />{/each}
</Dialog>

<style>
  .option {
    display: flex;
    align-items: center;
  }
  [role='radio'] {
    flex: 1;
    justify-content: start;
    gap: 12px;
    padding: 8px 0;
    border: 0;
    background: none;
    font-weight: 400;
    line-height: 1.3;
    text-align: start;
    scale: none;
  }
  span {
    display: grid;
  }
  em {
    color: var(--gold);
    font-style: normal;
  }
</style>
