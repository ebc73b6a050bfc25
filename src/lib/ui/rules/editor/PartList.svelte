<!-- A rule's parts. A long list is folded by kind, and can be searched. -->
<script lang="ts">
  import { counted } from '$lib/engine';
  import type { Part } from '$lib/packs/parts/kind';
  import { keyOf, kindInWords, KINDS, titleOf } from '$lib/packs/writing/kinds';
  import { fold, holdsAll, wordsOf } from '$lib/tables/search';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Row from '../../kit/Row.svelte';
  import SearchBox from '../../kit/SearchBox.svelte';
  import { gistOf } from '../words';
  import { getBench } from './bench.svelte';

  let { addressOf }: { addressOf: (part: Part) => string } = $props();

  const LONG_LIST = 12;
  const MOST_FOUND = 30;

  const bench = getBench();
  const { browsing } = bench;

  const { parts } = $derived(bench.judged);
  const faults = $derived(new Map(parts.map((part) => [part, bench.faultsOf(part)[0]?.message])));
  const words = $derived(wordsOf(browsing.search));
  const found = $derived(parts.filter((part) => holdsAll(fold(titleOf(part)), words)));

  function detailOf(part: Part, withKind: boolean): string {
    const { sentence, lines } = bench.teller.outline(part);
    const outlined =
      lines.length > 0 && gistOf(part.text || [sentence, ...lines.map(({ words }) => words)].join(' '));
    const told = faults.get(part) ?? (outlined || sentence || gistOf(part.text));
    return [withKind && kindInWords(part.kind).name, told].filter(Boolean).join(' · ');
  }
</script>

{#snippet rows(some: Part[], withKind: boolean)}
  {#each some as part, place (place + keyOf(part))}
    <Row title={titleOf(part)} detail={detailOf(part, withKind)} href={addressOf(part)}>
      {#if faults.get(part)}<TriangleAlert
          size={18}
          color="var(--blood)"
          role="img"
          aria-label="Has a mistake"
        />{/if}
    </Row>
  {/each}
{/snippet}

{#if parts.length <= LONG_LIST}
  <div class="card list">{@render rows(parts, true)}</div>
{:else}
  <SearchBox label="Find a part" bind:value={browsing.search} />
  {#if words.length === 0}
    <div class="card list">
      {#each KINDS as kind (kind)}
        {const some = $derived(parts.filter((part) => part.kind === kind))}
        {const mistakes = $derived(some.filter((part) => faults.get(part)).length)}
        {#if some.length > 0}
          <details bind:open={browsing.unfolded[kind]}>
            <summary>
              {kindInWords(kind).plural}
              <small>{some.length}</small>
              {#if mistakes > 0}<small class="mistakes">{counted(mistakes, 'mistake')}</small>{/if}
            </summary>
            {#if browsing.unfolded[kind]}<div class="list">{@render rows(some, false)}</div>{/if}
          </details>
        {/if}
      {/each}
    </div>
  {:else if found.length > 0}
    <div class="card list">{@render rows(found.slice(0, MOST_FOUND), true)}</div>
    {#if found.length > MOST_FOUND}<p class="hint">
        And {found.length - MOST_FOUND} more. Type on to narrow them.
      </p>{/if}
  {:else}
    <p class="hint">Nothing matches.</p>
  {/if}
{/if}

<style>
  summary small {
    margin-inline-start: 6px;
    font-weight: 400;
  }
  .mistakes {
    color: var(--blood);
  }
</style>
