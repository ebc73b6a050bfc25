<script lang="ts">
  import type { RulebookData } from '$lib/rules/rulebook-data';
  import Dialog from '../kit/Dialog.svelte';
  import FileDialog from '../kit/FileDialog.svelte';
  import Notice from '../kit/Notice.svelte';
  import { messageOf } from '../share/messages';

  interface Props {
    data: RulebookData;
    hasChanges: boolean;
    onclose: () => void;
  }

  let { data, hasChanges, onclose }: Props = $props();

  const TITLE = 'Export as text';

  async function textOf(rulebook: RulebookData): Promise<string> {
    return (await import('$lib/rules/rulebook-text')).rulebookText(rulebook);
  }
</script>

{#await textOf(data) then text}
  <FileDialog title={TITLE} name="{data.name}.yaml" type="application/yaml" {text} {onclose}>
    <p>
      Edit it in any text editor, and import it again under Rules.
      {#if hasChanges}Your unsaved changes are in it.{/if}
    </p>
  </FileDialog>
{:catch error}
  <Dialog title={TITLE} {onclose}><Notice>{messageOf(error)}</Notice></Dialog>
{/await}
