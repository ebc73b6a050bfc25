<!-- The way out for a change that storage will not take. It needs no database. -->
<script lang="ts">
  import type { Character } from '$lib/engine/character';
  import { backUpUnsaved } from '$lib/store/backup';
  import FileDialog from '../kit/FileDialog.svelte';
  import { datedName } from './dates';

  let { characters, onclose }: { characters: Character[]; onclose: () => void } = $props();
</script>

{#await backUpUnsaved(characters) then text}
  <FileDialog
    title="Export the unsaved change"
    name={datedName(`${characters[0]?.name} unsaved`)}
    {text}
    {onclose}
  >
    <p>This file holds the sheet with the change made. Restore it under “Backups and data”, on any phone.</p>
  </FileDialog>
{/await}
