<!-- Takes a game or house rules as a file or a paste. The page needs a MoveHost. -->
<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { editing } from '../kit/back.svelte';
  import Button from '../kit/Button.svelte';
  import AcceptRulebook from './AcceptRulebook.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import { Importing, type Destination } from './importing.svelte';

  let { label, destination }: { label: string; destination?: Destination } = $props();

  const importing = new Importing(() => destination);
  let picker: HTMLInputElement;

  async function open(): Promise<void> {
    const [file] = picker.files ?? [];
    // Otherwise choosing the same file again, once it is mended, would not count as a change.
    picker.value = '';
    if (!file) return;
    editing.what = 'import';
    await importing.open(file);
  }

  function close(): void {
    editing.what = undefined;
    importing.clear();
  }
</script>

<div class="actions">
  <label class="button">
    <FolderOpen size={18} />{label}
    <input type="file" aria-label={label} bind:this={picker} onchange={open} />
  </label>
  <Button onclick={() => (importing.clear(), (editing.what = 'import'))}>
    <ClipboardPaste size={18} />Paste text
  </Button>
</div>

{#if editing.what === 'import' && importing.offered}
  <AcceptRulebook data={importing.offered} imported onclose={close} />
{:else if editing.what === 'import'}
  <ImportDialog {importing} onpick={() => picker.click()} onclose={close} />
{/if}

<style>
  label {
    position: relative;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--gold);
    outline-offset: 2px;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
