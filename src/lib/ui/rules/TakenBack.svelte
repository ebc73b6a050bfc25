<script lang="ts">
  import Notice from '../kit/Notice.svelte';
  import type { RulebookDraft } from './draft.svelte';

  let { draft }: { draft: RulebookDraft } = $props();
</script>

{#if draft.refusal}<Notice title="That change was taken back">{draft.refusal}</Notice>{/if}
