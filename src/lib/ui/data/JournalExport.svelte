<script lang="ts">
  import type { Character } from '$lib/engine/character';
  import { counted } from '$lib/engine/words';
  import { asStoreError } from '$lib/store/errors';
  import { wholeJournal } from '$lib/store/journal';
  import BottomSheet from '../kit/BottomSheet.svelte';
  import FileSheet from '../kit/FileSheet.svelte';
  import Notice from '../kit/Notice.svelte';
  import { datedName } from './dates';
  import { journalAsText } from './journal-text';

  let { character, onclose }: { character: Character; onclose: () => void } = $props();

  const title = 'The journal as text';
  const id = $derived(character.id);
</script>

{#await wholeJournal(id) then entries}
  <FileSheet
    {title}
    name={datedName(`${character.name} journal`)}
    text={journalAsText(character.name, entries)}
    {onclose}
  >
    <p>{counted(entries.length, 'entry', 'entries')}, oldest first, with every die.</p>
  </FileSheet>
{:catch error}
  <BottomSheet {title} {onclose}><Notice>{asStoreError(error).message}</Notice></BottomSheet>
{/await}
