<script lang="ts">
  import { LONGEST_PROSE } from '$lib/store/limits';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';

  interface Props {
    text: string;
    isNew: boolean;
    /** However the sheet is left, what was typed is saved. Empty text deletes the note. */
    onleave: () => unknown;
  }

  let { text = $bindable(), isNew, onleave }: Props = $props();

  function focusIfNew(area: HTMLElement): void {
    if (isNew) requestAnimationFrame(() => area.focus());
  }

  function remove(): unknown {
    text = '';
    return onleave();
  }
</script>

<Dialog title="Note" onclose={onleave}>
  <textarea
    aria-label="Note"
    rows="8"
    dir="auto"
    maxlength={LONGEST_PROSE}
    bind:value={text}
    {@attach focusIfNew}></textarea>
  <div class="actions">
    {#if !isNew}<Button onclick={remove}>Delete</Button>{/if}
    <Button variant="primary" onclick={onleave}>Save</Button>
  </div>
</Dialog>
