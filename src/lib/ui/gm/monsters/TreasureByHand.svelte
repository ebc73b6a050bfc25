<script lang="ts">
  import type { MagicItem } from '$lib/engine/wares';
  import { offered } from '$lib/engine/edits';
  import { standardCoin } from '$lib/engine/money';
  import type { Rulebook } from '$lib/engine/rulebook';
  import type { TypedTreasure } from '$lib/monsters/typed-treasure';
  import { LONGEST_NAME } from '$lib/store/limits';
  import Plus from '@lucide/svelte/icons/plus';
  import Button from '../../kit/Button.svelte';
  import Field from '../../kit/Field.svelte';

  let {
    rulebook,
    magic,
    typed = $bindable()
  }: { rulebook: Rulebook; magic: MagicItem[]; typed: TypedTreasure } = $props();

  const listId = $props.id();
  const names = $derived(new Set([...magic, ...offered(rulebook.wares)].map(({ name }) => name)));
  const AMOUNT = { autocapitalize: 'off', autocomplete: 'off', maxlength: 40 } as const;
</script>

<div class="fields">
  {#each offered(rulebook.coins) as { id, name } (id)}
    <Field label={name}>
      <input {...AMOUNT} bind:value={() => typed.coins[id] ?? '', (text) => (typed.coins[id] = text)} />
    </Field>
  {/each}
</div>
<p class="hint">Any amount can be dice: 2d6 × 100.</p>
{#each typed.things as thing, place (place)}
  <div class="card stack" role="group" aria-label="Thing {place + 1}">
    <Field label="Gem or item">
      <input dir="auto" list={listId} maxlength={LONGEST_NAME} bind:value={thing.name} />
    </Field>
    <div class="fields">
      <Field label="How many"><input {...AMOUNT} placeholder="1" bind:value={thing.count} /></Field>
      <Field label="Worth each, {standardCoin(rulebook).id}">
        <input {...AMOUNT} bind:value={thing.worth} />
      </Field>
    </div>
  </div>
{/each}
<Button onclick={() => typed.things.push({ name: '', count: '', worth: '' })}>
  <Plus size={18} />A gem or an item
</Button>
<datalist id={listId}>
  {#each names as name (name)}<option value={name}></option>{/each}
</datalist>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6rem, 1fr));
    gap: var(--gap);
  }
</style>
