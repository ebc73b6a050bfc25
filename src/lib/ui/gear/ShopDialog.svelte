<script lang="ts">
  import { request } from '$lib/engine/core';
  import type { ItemType } from '$lib/engine/wares';
  import { offered } from '$lib/engine/edits';
  import { priceInWords, wealthOf } from '$lib/engine/money';
  import type { Entry, Request } from '$lib/engine/move';
  import { weightOf } from '$lib/engine/sheet/gear';
  import { placeInWords, type Place } from '$lib/engine/sheet/places';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { sum } from '$lib/engine/values';
  import { figure, singular } from '$lib/engine/words';
  import { fold, holdsAll, wordsOf } from '$lib/tables/search';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import Chip from '../kit/Chip.svelte';
  import Row from '../kit/Row.svelte';
  import SearchBox from '../kit/SearchBox.svelte';
  import Switch from '../kit/Switch.svelte';
  import { armInWords, filledInWords, slotsInWords, weightInWords } from './describe';
  import { keepersOf, roomUnit } from './keeping';

  interface Props {
    sheet: Sheet;
    /** Where purchases go, if they are not carried. */
    place?: Place;
    /** The move that Undo would take back. */
    last?: Entry;
    onundo: () => unknown;
    onplay: (request: Request) => unknown;
    onclose: () => void;
  }

  let { sheet, place, last, onundo, onplay, onclose }: Props = $props();

  let typed = $state('');
  let shelf = $state<string>();
  let free = $state(false);

  const { rulebook } = $derived(sheet);
  const { game } = $derived(rulebook);
  const wares = $derived(offered(rulebook.wares).filter(({ unsold }) => !unsold));
  const shelves = $derived([...new Set(wares.map(({ category }) => category))]);
  const shown = $derived(
    typed
      ? matching(wordsOf(typed).map(singular))
      : wares.filter(({ category }) => category === (shelf ?? shelves[0]))
  );
  const wealth = $derived(wealthOf(sheet.character, rulebook));

  /** What a ware is for is searched only if no name fits. */
  function matching(words: string[]): ItemType[] {
    const named = wares.filter(({ name, category }) => holdsAll(fold(`${name} ${category}`), words));
    return named.length > 0 ? named : wares.filter(({ text = '' }) => holdsAll(fold(text), words));
  }

  function detailOf(ware: ItemType, traits = [ware.text]): string {
    const owned = sum(sheet.gear.filter((item) => item.ware === ware.id).map(({ count }) => count));
    const weight = weightInWords(weightOf([{ weight: ware.weight, count: ware.bundle ?? 1 }]), game);
    return [
      owned > 0 && `You have ${owned}`,
      ...traits,
      weight,
      (!ware.placeKind || ware.slots) && slotsInWords({ ...ware, count: 1 }, sheet),
      ware.capacity && `holds ${figure(ware.capacity)} ${roomUnit(sheet)}`
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<Dialog
  title="Shop"
  subtitle={[
    `The purse holds ${priceInWords(wealth, rulebook)}`,
    wealth === 0 &&
      keepersOf(sheet).some(({ coins }) => Object.keys(coins).length > 0) &&
      'Move coins to it first',
    place ? `Goods go ${placeInWords(place)}` : filledInWords(sheet)
  ]
    .filter(Boolean)
    .join(' · ')}
  {onclose}
>
  <SearchBox label="Search the shop" bind:value={typed} />
  {#if !typed}
    <div class="cluster" role="group" aria-label="Shelves">
      {#each shelves as name (name)}
        <Chip pressed={name === (shelf ?? shelves[0])} onclick={() => (shelf = name)}>{name}</Chip>
      {/each}
    </div>
  {/if}
  <div class="list">
    {#each shown as ware (ware.id)}
      {const price = $derived(priceInWords(ware.price, rulebook))}
      {const arm = $derived(ware.weapon || ware.armour ? armInWords(ware, sheet) : undefined)}
      {const taken = $derived(free || ware.price === 0)}
      <Row
        title={ware.bundle ? `${ware.name} ×${ware.bundle}` : ware.name}
        detail={detailOf(ware, arm?.traits)}
      >
        {#if arm?.cautions.length}<small class="bad">{arm.cautions.join(', ')}</small>{/if}
        <Button
          aria-label={taken ? `Take ${ware.name}` : `Buy ${ware.name} for ${price}`}
          disabled={!free && ware.price > wealth}
          onclick={() => onplay(request('buy', { ware: ware.id, free: taken }))}
        >
          {taken ? 'Take' : price}
        </Button>
      </Row>
    {:else}
      <p class="hint">The shop has nothing of that name. Add it as an item of your own.</p>
    {/each}
  </div>
  {#snippet footer()}
    {#if last?.request.move === 'buy'}
      <div class="spread">
        <small>{last.lines[0]?.text}</small>
        <Button variant="quiet" aria-label="Undo the purchase" onclick={onundo}>Undo</Button>
      </div>
    {/if}
    <Switch label="Found, not bought" hint="Take it without paying" bind:checked={free} />
  {/snippet}
</Dialog>

<style>
  /* The sheet keeps its height from shelf to shelf, so nothing moves under the thumb. */
  .list {
    min-height: 100dvh;
  }
  small.bad {
    max-width: 6rem;
    color: var(--blood);
    text-align: end;
  }
  .cluster {
    gap: 0 6px;
  }
</style>
