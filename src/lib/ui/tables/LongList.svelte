<!-- Draws a long list a stretch at a time, as each nears the screen, so 10,000 rows open as fast as 50. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { SvelteSet } from 'svelte/reactivity';
  import { range } from '../kit/numbers';

  interface Props {
    label: string;
    items: Item[];
    /** The place of an item that must be drawn, wherever it is. */
    reveal?: number;
    item: Snippet<[Item, number]>;
  }

  let { label, items, reveal, item }: Props = $props();

  const STRETCH = 50;
  const near = new SvelteSet([0, 1]);
  /** What each stretch measured when it was last drawn, so that the page keeps its length without it. */
  const heights: number[] = [];

  const stretches = $derived(range(0, Math.ceil(items.length / STRETCH) - 1));
  const revealed = $derived(reveal === undefined ? undefined : Math.floor(reveal / STRETCH));

  function watch(stretch: number): Attachment {
    return (element) => {
      const observer = new IntersectionObserver(
        (changes) => {
          const change = changes.at(-1);
          heights[stretch] = change?.boundingClientRect.height ?? 0;
          if (change?.isIntersecting) near.add(stretch);
          else if (stretch > 1) near.delete(stretch);
        },
        { rootMargin: '150% 0px' }
      );
      observer.observe(element);
      return () => observer.disconnect();
    };
  }
</script>

<div role="list" aria-label={label}>
  {#each stretches as stretch (stretch)}
    {const start = $derived(stretch * STRETCH)}
    {const some = $derived(items.slice(start, start + STRETCH))}
    <div {@attach watch(stretch)}>
      {#if near.has(stretch) || stretch === revealed}
        {#each some as each, offset (offset)}
          <div role="listitem" aria-posinset={start + offset + 1} aria-setsize={items.length}>
            {@render item(each, start + offset)}
          </div>
        {/each}
      {:else}
        <div style:height="{heights[stretch] ?? some.length * 48}px"></div>
      {/if}
    </div>
  {/each}
</div>
