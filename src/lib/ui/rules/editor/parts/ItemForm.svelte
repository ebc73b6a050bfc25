<script lang="ts">
  import { LARGEST, priceInWords, standardCoin, type Traits } from '$lib/engine';
  import type { PartOf } from '$lib/rules/packs/schema';
  import { figuresAmong } from '$lib/rules/packs/writing/new-parts';
  import TraitFields from '../../../gear/TraitFields.svelte';
  import { numberIn, quantityFault } from '../../../kit/numbers';
  import Stepper from '../../../kit/Stepper.svelte';
  import Switch from '../../../kit/Switch.svelte';
  import TextField from '../../../kit/TextField.svelte';
  import { getBench } from '../bench.svelte';
  import Figures from '../fields/Figures.svelte';
  import ModifierList from '../fields/ModifierList.svelte';
  import Pair from '../fields/Pair.svelte';
  import Pick from '../fields/Pick.svelte';
  import StepList from '../fields/StepList.svelte';

  let { part, values }: { part: PartOf<'item'>; values: string[] } = $props();

  const bench = getBench();
  const { draft } = bench;
  const coin = standardCoin(draft.plain.rulebook);
  const shelves = $derived(
    new Set(['House rules', ...[...draft.plain.rulebook.wares.values()].map(({ category }) => category)])
  );

  function setPrice(text: string): string | undefined {
    const coins = numberIn(text);
    const fault = quantityFault(coins, LARGEST / coin.value);
    if (!fault) part.price = Math.round(coins * coin.value);
    return fault;
  }
</script>

<Pair>
  <TextField
    label="Price, in {coin.id}"
    hint={part.price % coin.value === 0 ? undefined : priceInWords(part.price, draft.plain.rulebook)}
    of={bench.nameOf(part)}
    inputmode="decimal"
    value={String(part.price / coin.value)}
    onread={setPrice}
  />
  <Pick
    label="Sold under"
    choices={[...shelves].map((name) => ({ id: name, name }))}
    bind:value={part.category}
  />
</Pair>
<Stepper
  label="Pieces in one purchase"
  min={1}
  max={999}
  value={part.bundle ?? 1}
  onchange={(count) => (part.bundle = count > 1 ? count : undefined)}
/>
<TraitFields game={draft.game} bind:traits={() => part, (traits: Traits) => Object.assign(part, traits)} />
<Figures
  label="This game’s other figures"
  of={figuresAmong(draft.plain.rulebook.wares.values())}
  bind:figures={part.figures}
/>
<ModifierList label="While worn or in hand" bind:modifiers={part.modifiers} />
<StepList label="When it is used" {values} bind:steps={part.steps} />
<Switch label="Using it uses it up" bind:checked={part.usedUp} />
