<script lang="ts">
  import { request } from '$lib/engine/core';
  import FileText from '@lucide/svelte/icons/file-text';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import JournalExport from '../data/JournalExport.svelte';
  import Button from '../kit/Button.svelte';
  import Segmented from '../kit/Segmented.svelte';
  import CharacterPage from '../session/CharacterPage.svelte';
  import { Session } from '../session/session.svelte';
  import Entries from './Entries.svelte';
  import Notes from './Notes.svelte';
  import NoteSheet from './NoteSheet.svelte';

  const VIEWS = [
    { value: 'journal', label: 'What happened' },
    { value: 'notes', label: 'Notes' }
  ];

  const session = new Session();

  let view = $state('journal');
  let exporting = $state(false);
  let writing = $state.raw<{ id?: number; text: string }>();

  async function save(text: string): Promise<void> {
    if (!(await session.play(request('write-note', { note: writing?.id, text })))) return;
    writing = undefined;
    view = 'notes';
  }
</script>

<CharacterPage {session}>
  {#snippet actions()}
    <Button variant="quiet" aria-label="The journal as text" onclick={() => (exporting = true)}>
      <FileText size={20} />
    </Button>
  {/snippet}

  {#snippet children({ character })}
    <Segmented label="Show" options={VIEWS} bind:value={view} />
    {#if view === 'notes'}
      <Notes notes={character.notes} onopen={(note) => (writing = note)} />
    {:else}
      <Entries characterId={character.id} />
    {/if}
  {/snippet}

  {#snippet buttons()}
    <div class="actions">
      <Button onclick={() => (writing = { text: '' })}><PenLine size={18} />Write a note</Button>
    </div>
  {/snippet}
</CharacterPage>

{#if writing}
  <NoteSheet written={writing.text} onsave={save} onclose={() => (writing = undefined)} />
{:else if exporting && session.sheet}
  <JournalExport character={session.sheet.character} onclose={() => (exporting = false)} />
{/if}
