<!-- The text is made first, because a browser shares and copies only in direct answer to a tap. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Share from '@lucide/svelte/icons/share-2';
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';
  import Button from './Button.svelte';
  import Notice from './Notice.svelte';

  interface Props {
    title: string;
    name: string;
    text: string;
    type?: string;
    onsent?: () => unknown;
    onclose: () => void;
    children?: Snippet;
  }

  let { title, name, text, type = 'text/plain', onsent, onclose, children }: Props = $props();

  const DOWNLOAD_TIME = 60_000;

  let outcome = $state<{ done: boolean; words: string }>();

  const file = $derived(new File([text], name.replace(/[\\/:*?"<>|]/g, '-'), { type }));
  // Chrome shares few kinds of text file, and refuses the rest only once it is asked to share one.
  const shared = $derived(
    /\.(txt|csv)$/.test(file.name) ? file : new File([text], `${file.name}.txt`, { type: 'text/plain' })
  );
  const canShare = $derived(navigator.canShare?.({ files: [shared] }) ?? false);

  function download(): void {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(file);
    link.download = file.name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_TIME);
  }

  async function send(way: () => unknown, words: string): Promise<void> {
    try {
      await way();
      outcome = { done: true, words };
      onsent?.();
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
      outcome = wasCancelled
        ? undefined
        : { done: false, words: 'The browser would not do that. Try another way.' };
    }
  }
</script>

<Dialog {title} subtitle={file.name} {onclose}>
  {@render children?.()}
  <div aria-live="polite">
    {#if outcome}<Notice tone={outcome.done ? 'good' : 'bad'}>{outcome.words}</Notice>{/if}
  </div>
  {#snippet actions()}
    <Button onclick={() => send(() => navigator.clipboard.writeText(text), 'Copied.')}>
      <Copy size={18} />Copy
    </Button>
    <Button
      variant={canShare ? undefined : 'primary'}
      onclick={() => send(download, 'Sent to your downloads.')}
    >
      <Download size={18} />Save file
    </Button>
    {#if canShare}
      <Button
        variant="primary"
        onclick={() =>
          send(
            () => navigator.share({ files: [shared] }),
            shared === file ? 'Shared.' : `Shared as ${shared.name}.`
          )}
      >
        <Share size={18} />Share file
      </Button>
    {/if}
  {/snippet}
</Dialog>
