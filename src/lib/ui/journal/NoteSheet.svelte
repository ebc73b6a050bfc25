<script lang="ts">
  import BottomSheet from '../kit/BottomSheet.svelte';
  import Button from '../kit/Button.svelte';

  interface Props {
    written: string;
    /** Empty text deletes the note. */
    onsave: (text: string) => unknown;
    onclose: () => void;
  }

  let { written, onsave, onclose }: Props = $props();

  let text = $derived(written);

  function focusIfNew(area: HTMLElement): void {
    if (!written) requestAnimationFrame(() => area.focus());
  }

  /** However the sheet is left, what was typed is kept. */
  function leave(): unknown {
    return text === written || (text.trim() === '' && written === '') ? onclose() : onsave(text);
  }
</script>

<svelte:document onvisibilitychange={() => document.hidden && text !== written && leave()} />

<BottomSheet title="Note" onclose={leave}>
  <textarea aria-label="Note" rows="8" dir="auto" maxlength="100000" bind:value={text} {@attach focusIfNew}
  ></textarea>
  <div class="actions">
    {#if written}<Button onclick={() => onsave('')}>Delete</Button>{/if}
    <Button variant="primary" onclick={leave}>Save</Button>
  </div>
</BottomSheet>
