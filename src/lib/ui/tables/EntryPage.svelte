<script lang="ts">
  import type { Library, LibraryEntry } from '$lib/rules/library/library';
  import { isRollTable } from '$lib/tables/table';
  import Ellipsis from '@lucide/svelte/icons/ellipsis-vertical';
  import Star from '@lucide/svelte/icons/star';
  import { onMount } from 'svelte';
  import { address } from '../kit/address';
  import Button from '../kit/Button.svelte';
  import { Live } from '../kit/live.svelte';
  import Notice from '../kit/Notice.svelte';
  import Page from '../kit/Page.svelte';
  import { favourites, noteOpened, toggled } from './preferences';
  import ReferenceView from './ReferenceView.svelte';
  import RollView from './RollView.svelte';
  import RuleText from '../kit/RuleText.svelte';
  import { Task } from '../kit/task.svelte';
  import TableMenu from './TableMenu.svelte';
  import { rollInWords } from './words';

  let { entry, library, find }: { entry: LibraryEntry; library: Library; find?: string } = $props();

  const starred = new Live([favourites], () => favourites.get());
  const saving = new Task();
  let menuOpen = $state(false);

  const isFavourite = $derived(starred.value?.includes(entry.id) ?? false);
  const rolled = $derived(entry.table && isRollTable(entry.table) ? entry.table : undefined);
  const frame = $derived({
    title: entry.name,
    subtitle: rolled ? `${entry.shelf} · ${rollInWords(rolled, library.findTable)}` : entry.shelf,
    back: address('tables/'),
    tabs: 'either' as const,
    actions
  });

  // A table is as readable if the visit cannot be remembered.
  onMount(() => void Promise.allSettled([noteOpened(entry.id)]));

  async function toggleFavourite(): Promise<void> {
    await favourites.update((ids) => toggled(ids, entry.id));
  }
</script>

{#snippet actions()}
  <Button
    variant="quiet"
    aria-label="Favourite"
    aria-pressed={isFavourite}
    onclick={() => saving.run(toggleFavourite)}
  >
    <Star size={22} fill={isFavourite ? 'currentColor' : 'none'} />
  </Button>
  {#if entry.table}
    <Button variant="quiet" aria-label="More" onclick={() => (menuOpen = true)}>
      <Ellipsis size={22} />
    </Button>
  {/if}
  {#if saving.problem}<Notice title="Not saved">{saving.problem}</Notice>{/if}
{/snippet}

{#if rolled}
  <RollView table={rolled} {library} {frame} {find} />
{:else}
  <Page {...frame}>
    {#if entry.rule}
      <RuleText rule={entry.rule} heading="h2" />
    {:else if !isRollTable(entry.table)}
      {#if entry.table.note}<p class="hint">{entry.table.note}</p>{/if}
      <ReferenceView table={entry.table} {find} />
    {/if}
  </Page>
{/if}

{#if menuOpen && entry.table}
  <TableMenu table={entry.table} own={entry.own ?? false} {library} onclose={() => (menuOpen = false)} />
{/if}
