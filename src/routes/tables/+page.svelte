<script lang="ts" module>
  /** Kept while the app is open, so that coming back from a table finds the list as it was. */
  const looking = $state<{ query: string; shelf: string | undefined }>({ query: '', shelf: undefined });
</script>

<script lang="ts">
  import { beforeNavigate } from '$app/navigation';
  import { characters } from '$lib/store/characters';
  import { listCharacters } from '$lib/store/roster';
  import { address } from '$lib/ui/kit/address';
  import { Live } from '$lib/ui/kit/live.svelte';
  import Page from '$lib/ui/kit/Page.svelte';
  import ReadFailure from '$lib/ui/kit/ReadFailure.svelte';
  import SearchBox from '$lib/ui/kit/SearchBox.svelte';
  import { LiveLibrary } from '$lib/ui/tables/live-library.svelte';
  import { favourites, recent } from '$lib/ui/tables/preferences';
  import SearchResults from '$lib/ui/tables/SearchResults.svelte';
  import Shelves from '$lib/ui/tables/Shelves.svelte';

  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Dices from '@lucide/svelte/icons/dices';
  import Plus from '@lucide/svelte/icons/plus';

  const library = new LiveLibrary();
  const habits = new Live([favourites, recent, characters], async () => ({
    favourites: await favourites.get(),
    recent: await recent.get(),
    playing: (await listCharacters())[0]?.rulebookName
  }));

  beforeNavigate(({ to }) => {
    if (to?.route.id !== '/tables/view') looking.query = '';
  });
</script>

<Page title="Tables" tabs="either" wide>
  <SearchBox
    label="Search tables and rules"
    bind:value={looking.query}
    onfocus={() => library.value?.index()}
  />
  <ReadFailure of={library.own} />
  {#if library.value && looking.query.trim()}
    <SearchResults library={library.value} query={looking.query} />
  {:else if library.value && (habits.loaded || habits.error)}
    <Shelves library={library.value} {...habits.value} bind:only={looking.shelf} />
  {/if}

  {#snippet dock()}
    <div class="actions">
      <a class="button" href={address('tables/import/')}><ClipboardPaste size={18} />Import</a>
      <a class="button" href={address('tables/edit/')} aria-label="New table"><Plus size={18} />New</a>
      <a class="button primary" href={address('dice/')}><Dices size={20} />Dice tray</a>
    </div>
  {/snippet}
</Page>
