<script lang="ts">
  import { counted } from '$lib/engine/words';
  import type { Library } from '$lib/rules/library/library';
  import { excerpt, fold, wordsOf } from '$lib/tables/search';
  import SearchX from '@lucide/svelte/icons/search-x';
  import type { Attachment } from 'svelte/attachments';
  import Empty from '../kit/Empty.svelte';
  import EntryLink from './EntryLink.svelte';

  let { library, query }: { library: Library; query: string } = $props();

  const AT_A_TIME = 10;

  const hits = $derived(library.search(query));
  let drawn = $derived(hits.slice(0, AT_A_TIME));

  /** More rows are built only once the last is in view, so that they never hold up the next key. */
  function drawMore(count: number): Attachment {
    return (end) => {
      const observer = new IntersectionObserver((changes) => {
        if (changes.some(({ isIntersecting }) => isIntersecting)) drawn = hits.slice(0, count + AT_A_TIME);
      });
      observer.observe(end);
      return () => observer.disconnect();
    };
  }

  /** The words of the query that are in the line, and not just in the table's name. */
  function wordsIn(line: string): string {
    const folded = fold(line);
    return query
      .split(/\s+/)
      .filter((word) => wordsOf(word).every((part) => folded.includes(part)))
      .join(' ');
  }
</script>

<p class="hint" aria-live="polite">
  {counted(hits.length, 'match', 'matches')}
</p>
{#if hits.length === 0}
  <Empty
    icon={SearchX}
    title="Nothing has those words"
    text="Try fewer, or import the table that you want."
  />
{:else}
  <ul class="list">
    <!-- By place, so that a key rewrites the rows and builds none. -->
    {#each drawn as { item, line }, place (place)}
      <EntryLink
        entry={item}
        withShelf
        found={line ? { line: excerpt(line, query), query: wordsIn(line) } : undefined}
      />
    {/each}
  </ul>
  {#if drawn.length < hits.length}<div {@attach drawMore(drawn.length)}></div>{/if}
{/if}
