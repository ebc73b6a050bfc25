<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    /** The confirming button's words: "Delete", not "OK". */
    action: string;
    onconfirm: () => unknown;
    onclose: () => void;
    children?: Snippet;
  }

  let { title, action, onconfirm, onclose, children }: Props = $props();
</script>

<Dialog {title} {onclose}>
  {@render children?.()}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="danger" onclick={onconfirm}>{action}</Button>
  {/snippet}
</Dialog>
