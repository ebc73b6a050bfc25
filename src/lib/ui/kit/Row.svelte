<script lang="ts">
  import type { Snippet } from 'svelte';
  import Titled from './Titled.svelte';

  interface Props {
    title: string;
    detail?: string;
    /** Either of these makes the row tappable. Its accessible name is the title alone. */
    href?: string;
    onclick?: () => void;
    leading?: Snippet;
    /** Stands at the row's end, outside its link or button, so it may hold controls of its own. */
    children?: Snippet;
  }

  let { title, detail, href, onclick, leading, children }: Props = $props();
</script>

<div class="row">
  <div class="main">
    {@render leading?.()}
    <Titled {detail} {href} {onclick}>{title}</Titled>
  </div>
  {@render children?.()}
</div>

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0 var(--gap);
    padding-block: 3px;
  }
  .main {
    position: relative;
    display: flex;
    flex: 1 1 7rem;
    align-items: center;
    gap: 12px;
    min-height: 46px;
    padding: 4px 0;
    line-height: 1.3;
  }
  .main > :global(svg) {
    color: var(--soft);
  }
</style>
