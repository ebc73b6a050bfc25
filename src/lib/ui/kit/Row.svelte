<script lang="ts">
  import type { Snippet } from 'svelte';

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

  const detailId = $props.id();
  const describedBy = $derived(detail ? detailId : undefined);
</script>

{#snippet content()}
  {@render leading?.()}
  <span class="words">
    <strong>{title}</strong>
    {#if detail}<small id={detailId}>{detail}</small>{/if}
  </span>
{/snippet}

<div class="row">
  {#if href}
    <a class="main" {href} {onclick} aria-label={title} aria-describedby={describedBy}>{@render content()}</a>
  {:else if onclick}
    <button class="main" type="button" {onclick} aria-label={title} aria-describedby={describedBy}>
      {@render content()}
    </button>
  {:else}
    <div class="main">{@render content()}</div>
  {/if}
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
    display: flex;
    flex: 1 1 7rem;
    align-items: center;
    justify-content: start;
    gap: 12px;
    min-height: 46px;
    padding: 4px 0;
    border: 0;
    background: none;
    color: inherit;
    font-weight: 400;
    line-height: 1.3;
    text-align: start;
    text-decoration: none;
    scale: 1;
  }
  .main > :global(svg) {
    color: var(--soft);
  }
  .words {
    display: grid;
  }
</style>
