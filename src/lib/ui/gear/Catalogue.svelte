<!-- The rulebook's magic items: those that match what is being typed, and a way into all of them. -->
<script lang="ts">
  import type { MagicItem } from '$lib/engine/wares';
  import { request } from '$lib/engine/core';
  import type { Request } from '$lib/engine/move';
  import { fold, holdsAll, wordsOf } from '$lib/tables/search';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import Button from '../kit/Button.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Filtered from '../kit/Filtered.svelte';
  import Row from '../kit/Row.svelte';
  import Switch from '../kit/Switch.svelte';

  interface Props {
    all: MagicItem[];
    typed: string;
    onplay: (request: Request) => unknown;
  }

  let { all, typed, onplay }: Props = $props();

  const MOST_SUGGESTED = 3;

  let browsing = $state(false);
  let disguised = $state(false);

  const found = $derived.by(() => {
    const words = wordsOf(typed);
    if (typed.trim().length < 3) return [];
    const begins = ({ name }: MagicItem): number => Number(fold(name).startsWith(fold(typed)));
    return all
      .filter(({ name }) => holdsAll(fold(name), words))
      .sort((one, other) => begins(other) - begins(one))
      .slice(0, MOST_SUGGESTED);
  });
</script>

{#snippet row(entry: MagicItem)}
  <Row title={entry.name} detail={entry.text ?? entry.category}>
    <Button
      aria-label="Take {entry.name}"
      onclick={() => onplay(request('find-item', { entry, disguised: browsing && disguised }))}
    >
      Take
    </Button>
  </Row>
{/snippet}

{#if found.length > 0}
  <div class="list" role="group" aria-label="From the catalogue">
    {#each found as entry (entry.id)}<div>{@render row(entry)}</div>{/each}
  </div>
{:else if all.length > 0 && typed === ''}
  <Button onclick={() => (browsing = true)}><WandSparkles size={18} />Magic items</Button>
{/if}
{#if browsing}
  <Dialog title="Magic items" onclose={() => (browsing = false)}>
    <Switch label="Not identified" hint="It passes for a plain one" bind:checked={disguised} />
    <Filtered things={all} {row} />
  </Dialog>
{/if}
