<script lang="ts">
  import type { Component, Snippet } from 'svelte';

  interface Props {
    title: string;
    /** What belongs here, and how to get it. */
    text?: string;
    icon?: Component<{ size?: number; strokeWidth?: number }>;
    children?: Snippet;
  }

  let { title, text, icon: Icon, children }: Props = $props();
</script>

<div class="stack">
  {#if Icon}<Icon size={40} strokeWidth={1.5} />{/if}
  <h2>{title}</h2>
  {#if text}<p>{text}</p>{/if}
  {@render children?.()}
</div>

<style>
  div {
    justify-items: center;
    gap: 10px;
    padding: 32px 8px;
    color: var(--soft);
    text-align: center;
  }
  h2 {
    color: var(--ink);
  }
  p {
    max-width: 22rem;
  }
</style>
