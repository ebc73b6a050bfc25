<!-- The frame of the first visit. The build also draws it into the start page's HTML. -->
<script lang="ts">
  import Beer from '@lucide/svelte/icons/beer';
  import ScanLine from '@lucide/svelte/icons/scan-line';
  import Users from '@lucide/svelte/icons/users';
  import type { Snippet } from 'svelte';
  import Page from '../kit/Page.svelte';

  interface Props {
    /** The app's address, ending in a slash. */
    root: string;
    shelf: Snippet;
    dock: Snippet;
    children?: Snippet;
  }

  let { root, shelf, dock, children }: Props = $props();
</script>

<Page title="Tankard" {dock}>
  {#snippet leading()}<Beer size={28} color="var(--gold)" />{/snippet}
  {#snippet actions()}<small style:padding-inline-end="8px" style:text-align="end">
      No account.<br />No signal needed.
    </small>{/snippet}
  <h2 style:font-size="var(--size-title)">What does your table play?</h2>
  {@render shelf()}
  <div class="actions">
    <a class="button" style:padding-inline="6px" href="{root}scan/">
      <ScanLine size={18} />Scan my GM’s rules
    </a>
    <a class="button" style:padding-inline="6px" href="{root}gm/"><Users size={18} />I am the GM</a>
  </div>
  {@render children?.()}
</Page>
