<!-- For a page's `besideTitle`. It reaches back over the title, so a tap on either works. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';

  let { label, onclick }: { label: string; onclick: () => void } = $props();
</script>

<button type="button" class="quiet" aria-label={label} {onclick}><ChevronDown size={20} /></button>

<style>
  button.quiet {
    position: absolute;
    inset: -8px -32px -8px 0;
    justify-content: end;
    max-width: none;
    color: var(--ink);
  }
</style>
