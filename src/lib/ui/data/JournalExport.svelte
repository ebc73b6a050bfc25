<script lang="ts">
  import type { Character } from '$lib/engine/character';
  import { counted } from '$lib/engine/words';
  import { asStoreError } from '$lib/store/errors';
  import { wholeJournal } from '$lib/store/journal';
  import Dialog from '../kit/Dialog.svelte';
  import FileDialog from '../kit/FileDialog.svelte';
  import Notice from '../kit/Notice.svelte';
  import { datedName } from './dates';
  import { journalAsText } from './journal-text';

  let { character, onclose }: { character: Character; onclose: () => void } = $props();

  const title = 'The journal as text';
  const id = $derived(character.id);
</script>

{#await wholeJournal(id) then entries}
  <FileDialog
    {title}
    name={datedName(`${character.name} journal`)}
    text={journalAsText(character.name, entries)}
    {onclose}
  >
    <p>{counted(entries.length, 'entry', 'entries')}, oldest first, with every die.</p>
  </FileDialog>
{:catch error}
  <Dialog {title} {onclose}><Notice>{asStoreError(error).message}</Notice></Dialog>
{/await}
