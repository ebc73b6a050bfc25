<script lang="ts">
  import { coinsInWords, inWords, type Picked } from '$lib/engine/parcel';
  import { coinsIn } from '$lib/engine/sheet/places';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { capitalised, figure } from '$lib/engine/words';
  import { flameOf } from '../gear/details';
  import Button from '../kit/Button.svelte';
  import Stepper from '../kit/Stepper.svelte';
  import Switch from '../kit/Switch.svelte';
  import { everything, goesAlong, looseCoins, nothing, withItem } from './belongings';

  let { sheet, picked = $bindable() }: { sheet: Sheet; picked: Picked } = $props();

  const { character } = $derived(sheet);
  const items = $derived(sheet.gear.filter((item) => item.count > 0 && !goesAlong(item, sheet, picked)));
  const loose = $derived(looseCoins(sheet, picked));
  const coins = $derived(sheet.rulebook.coins.filter(({ id }) => loose[id]));

  function hintOf(facts: (string | false | undefined)[]): string {
    return capitalised(facts.filter(Boolean).join(' · '));
  }
</script>

{#if items.length + coins.length === 0}
  <p class="hint">{character.name} has nothing to hand over.</p>
{:else}
  <div class="spread">
    <Button variant="quiet" onclick={() => (picked = everything(sheet))}>Everything</Button>
    <Button variant="quiet" onclick={() => (picked = nothing())}>Nothing</Button>
  </div>
  <div class="list">
    {#each items as item (item.id)}
      {const { id, name, count } = $derived(item)}
      {const around = $derived(sheet.gear.find((each) => each.id === item.inside))}
      {const state = $derived([
        flameOf(item, sheet),
        item.curse === 'known' && 'cursed',
        around && `from ${around.name}`
      ])}
      {const held = $derived(sheet.gear.filter(({ inside }) => inside === id).map(inWords))}
      {const load = $derived([...held, ...coinsInWords(coinsIn(item, sheet.gear))].join(', '))}
      {#if count === 1}
        <Switch
          label={name}
          hint={hintOf([load && `with ${load}`, ...state])}
          checked={picked.items[id] === 1}
          onchange={(on) => (picked = withItem(sheet, picked, id, Number(on)))}
        />
      {:else}
        <Stepper
          label={name}
          hint={hintOf([`of ${figure(count)}`, ...state])}
          value={picked.items[id] ?? 0}
          min={0}
          max={count}
          onchange={(value) => (picked = withItem(sheet, picked, id, value))}
        />
      {/if}
    {/each}
    {#each coins as { id, name } (id)}
      {const count = $derived(loose[id] ?? 0)}
      <Stepper
        label={name}
        hint="Of {figure(count)}"
        value={picked.coins[id] ?? 0}
        min={0}
        max={count}
        onchange={(value) => (picked.coins[id] = value)}
      />
    {/each}
  </div>
{/if}
