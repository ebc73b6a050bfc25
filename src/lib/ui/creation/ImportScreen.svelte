<!-- Brings in characters from another program, for a game that has an importer. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { Refusal } from '$lib/dice/asking';
  import type { Arrival } from '$lib/engine/move';
  import { bandSize } from '$lib/engine/rulebook';
  import { counted } from '$lib/engine/words';
  import { rulebookFor } from '$lib/store/rulebooks';
  import { SvelteSet } from 'svelte/reactivity';
  import { address } from '../kit/address';
  import Button from '../kit/Button.svelte';
  import { Held } from '../kit/held.svelte';
  import { Live } from '../kit/live.svelte';
  import Notice from '../kit/Notice.svelte';
  import Page from '../kit/Page.svelte';
  import ReadFailure from '../kit/ReadFailure.svelte';
  import Switch from '../kit/Switch.svelte';
  import TextSource from '../kit/TextSource.svelte';
  import MoveHost from '../session/MoveHost.svelte';
  import { playMoves } from '../session/moves';
  import { arrivalMoves } from './make';

  const source = new Live([], async () => {
    const query = page.url.searchParams;
    const rulebook = await rulebookFor({
      id: query.get('rulebook') ?? '',
      revision: Number(query.get('revision'))
    });
    return { rulebook, read: (await rulebook.game.importer?.load())?.default };
  });

  const pasted = new Held(
    () => 'import-characters',
    () => ''
  );
  let arrivals = $state.raw<Arrival[]>([]);
  const left = new SvelteSet<Arrival>();

  const rulebook = $derived(source.value?.rulebook);
  const size = $derived(rulebook ? bandSize(rulebook) : 1);
  const wanted = $derived(arrivals.filter((arrival) => !left.has(arrival)));

  function read(text: string): string | undefined {
    left.clear();
    try {
      arrivals = source.value?.read?.(text) ?? [];
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  }

  function keepFirst(count: number): void {
    left.clear();
    for (const arrival of arrivals.slice(count)) left.add(arrival);
  }

  async function bringIn(): Promise<void> {
    const [first] = (rulebook && (await playMoves(arrivalMoves(rulebook, wanted)))) ?? [];
    if (!first) return;
    await pasted.forget();
    await goto(address('play/', { id: first.character.id }), { replaceState: true });
  }
</script>

<Page title="Import characters" subtitle={rulebook?.name} back={address('new/', { rulebook: rulebook?.id })}>
  <ReadFailure of={source} />
  {#if rulebook?.game.importer}
    {const { name, hint } = $derived(rulebook.game.importer)}
    <TextSource
      label="Paste from {name}"
      {hint}
      bind:text={pasted.value}
      onread={read}
      onnothing={() => (arrivals = [])}
    />
  {:else if rulebook}
    <Notice>{rulebook.name} has nothing to import from.</Notice>
  {/if}
  {#if arrivals.length > size}
    <p class="hint">They are given names{size > 1 ? `, and come in bands of ${size}` : ''}.</p>
    <div class="actions">
      <Button onclick={() => keepFirst(size)}>Only the first {size}</Button>
      <Button onclick={() => keepFirst(arrivals.length)}>All {arrivals.length}</Button>
    </div>
  {/if}
  <div class="list">
    {#each arrivals as arrival, place (place)}
      <Switch
        label={arrival.title}
        hint={arrival.detail}
        checked={!left.has(arrival)}
        onchange={(on) => (on ? left.delete(arrival) : left.add(arrival))}
      />
    {/each}
  </div>
  {#snippet dock()}
    <MoveHost />
    <div class="actions">
      <Button variant="primary" disabled={wanted.length === 0} onclick={bringIn}>
        Import{wanted.length > 0 ? ` ${counted(wanted.length, 'character')}` : ''}
      </Button>
    </div>
  {/snippet}
</Page>
