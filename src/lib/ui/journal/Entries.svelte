<!-- The journal, newest first, under a heading for each day on which it was played. -->
<script lang="ts">
  import { characters } from '$lib/store/characters';
  import { readJournal, type JournalEntry } from '$lib/store/journal';
  import { fold, holdsAll, wordsOf } from '$lib/tables/search';
  import Button from '../kit/Button.svelte';
  import { Live } from '../kit/live.svelte';
  import ReadFailure from '../kit/ReadFailure.svelte';
  import SearchBox from '../kit/SearchBox.svelte';
  import Entry from './Entry.svelte';

  let { characterId }: { characterId: string } = $props();

  const PAGE = 50;
  const SEARCHED = 500;
  const DAY = new Intl.DateTimeFormat('en-GB', {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    year: 'numeric'
  });

  let pages = $state(1);
  let typed = $state('');

  const limit = $derived(pages * (typed ? SEARCHED : PAGE));
  const journal = new Live([characters], () => readJournal(characterId, { limit }));
  const read = $derived(journal.value ?? []);
  const found = $derived(
    typed ? read.filter(({ summary }) => holdsAll(fold(summary), wordsOf(typed))) : read
  );

  function dayOf(entry: JournalEntry | undefined): string | undefined {
    return entry && DAY.format(entry.at);
  }
</script>

<SearchBox label="Search the journal" bind:value={typed} />
<ReadFailure of={journal} />
<div>
  {#each found as entry, index (entry.number)}
    {#if dayOf(entry) !== dayOf(found[index - 1])}<h2 class="caption">{dayOf(entry)}</h2>{/if}
    <Entry {entry} />
  {:else}
    {#if journal.loaded}
      <p class="hint">
        {typed ? `Nothing in the last ${read.length} entries matches.` : 'Every move will be written here.'}
      </p>
    {/if}
  {/each}
</div>
{#if read.length >= limit}<Button onclick={() => pages++}>Go further back</Button>{/if}

<style>
  h2 {
    padding-block: 10px 2px;
  }
</style>
