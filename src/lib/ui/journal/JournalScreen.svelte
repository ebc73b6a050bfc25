<script lang="ts">
  import { request } from '$lib/engine/core';
  import FileText from '@lucide/svelte/icons/file-text';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import JournalExport from '../data/JournalExport.svelte';
  import { editing } from '../kit/back.svelte';
  import Button from '../kit/Button.svelte';
  import { Held } from '../kit/held.svelte';
  import Notice from '../kit/Notice.svelte';
  import Segmented from '../kit/Segmented.svelte';
  import CharacterPage from '../session/CharacterPage.svelte';
  import { Session } from '../session/session.svelte';
  import Entries from './Entries.svelte';
  import Notes from './Notes.svelte';
  import NoteDialog from './NoteDialog.svelte';

  const VIEWS = [
    { value: 'journal', label: 'What happened' },
    { value: 'notes', label: 'Notes' }
  ];

  const session = new Session();

  /** Unsaved notes by their names in the address, each with the text that it was typed over. */
  const typed = new Held<Record<string, { text: string; over: string }>>(
    () => session.sheet && `notes:${session.sheet.character.id}`,
    () => ({})
  );

  let view = $state('journal');
  let exporting = $state(false);
  let isSaving = false;

  const note = $derived(session.sheet?.character.notes.find(({ id }) => editing.what === `note-${id}`));
  const written = $derived(note?.text ?? '');
  const unfinished = $derived(Object.keys(typed.value).filter((name) => name !== editing.what));

  function type(name: string, text: string): void {
    typed.value[name] = { text, over: typed.value[name]?.over ?? written };
  }

  async function leave(name: string): Promise<void> {
    if (isSaving) return;
    const { text = written, over } = typed.value[name] ?? {};
    const isEmpty = text.trim() === '';
    if (text !== written && (note || !isEmpty)) {
      // A note that another tab has rewritten meanwhile stays, and this text becomes a note beside it.
      const id = over === written || isEmpty ? note?.id : undefined;
      isSaving = true;
      const saved = await session.play(request('write-note', { note: id, text }));
      isSaving = false;
      if (!saved) return;
      view = 'notes';
    }
    delete typed.value[name];
    editing.what = undefined;
  }
</script>

<CharacterPage {session}>
  {#snippet actions()}
    <Button variant="quiet" aria-label="The journal as text" onclick={() => (exporting = true)}>
      <FileText size={20} />
    </Button>
  {/snippet}

  {#snippet children({ character })}
    {#each unfinished as name (name)}
      <Notice tone="gold" title="You left a note unfinished">
        {#snippet action()}<Button onclick={() => (editing.what = name)}>Carry on</Button>{/snippet}
      </Notice>
    {/each}
    <Segmented label="Show" options={VIEWS} bind:value={view} />
    {#if view === 'notes'}
      <Notes notes={character.notes} onopen={({ id }) => (editing.what = `note-${id}`)} />
    {:else}
      <Entries characterId={character.id} />
    {/if}
  {/snippet}

  {#snippet buttons()}
    <div class="actions">
      <Button onclick={() => (editing.what = 'note-new')}><PenLine size={18} />Write a note</Button>
    </div>
  {/snippet}
</CharacterPage>

{#if editing.what && session.sheet}
  {const name = $derived(editing.what)}
  <NoteDialog
    isNew={!note}
    bind:text={() => typed.value[name]?.text ?? written, (text) => type(name, text)}
    onleave={() => leave(name)}
  />
{:else if exporting && session.sheet}
  <JournalExport character={session.sheet.character} onclose={() => (exporting = false)} />
{/if}
