<!-- Damage or healing. A key applies at once. -->
<script lang="ts">
  import { request } from '$lib/engine/core';
  import type { Chosen } from '$lib/engine/rule';
  import { optionsOn, shownPools } from '$lib/engine/sheet/layout';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import Keys from '../kit/Keys.svelte';
  import { range } from '../kit/numbers';
  import OptionChips from './OptionChips.svelte';
  import type { PanelProps } from './panel';

  interface Props extends PanelProps {
    move: 'damage' | 'heal';
    /** The name of someone other than the page's own character. */
    whose?: string;
  }

  let { move, whose, sheet, onplay, onclose }: Props = $props();

  let options = $state.raw<Chosen>({});
  let large = $state(false);

  const title = $derived(move === 'damage' ? 'Take damage' : 'Heal');
  const health = $derived(
    shownPools(sheet)
      .filter(({ role }) => role === 'health')
      .map(({ name, shown, shownMax }) => `${name} ${shown}${shownMax ? ` / ${shownMax}` : ''}`)
  );

  function apply(amount: number): void {
    onplay(move === 'damage' ? request('damage', { amount, options }) : request('heal', { amount }));
  }
</script>

<Dialog {title} subtitle={[whose, ...health].filter(Boolean).join(' · ')} {onclose}>
  <OptionChips options={optionsOn(sheet, move)} bind:chosen={options} />
  {#if large}
    {#await import('../kit/Keypad.svelte') then { default: Keypad }}
      <Keypad action={title} min={1} max={9999} onenter={apply} />
    {/await}
  {:else}
    <Keys label="Amount" values={range(1, 20)} onpick={apply} />
    <div class="actions"><Button onclick={() => (large = true)}>A larger amount</Button></div>
  {/if}
</Dialog>
