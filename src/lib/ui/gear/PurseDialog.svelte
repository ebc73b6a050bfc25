<!-- Coins are added and taken away, so that nobody has to do the sum. -->
<script lang="ts">
  import { request } from '$lib/engine/core';
  import { coinsOf, priceInWords, wealthOf } from '$lib/engine/money';
  import type { Request } from '$lib/engine/move';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { address } from '../kit/address';
  import Dialog from '../kit/Dialog.svelte';
  import Keypad from '../kit/Keypad.svelte';
  import Segmented from '../kit/Segmented.svelte';

  interface Props {
    sheet: Sheet;
    coin: string;
    onplay: (request: Request) => unknown;
    onclose: () => void;
  }

  let { sheet, coin, onplay, onclose }: Props = $props();

  const WAYS = [
    { value: 1, label: 'Gain' },
    { value: -1, label: 'Spend' }
  ];

  let sign = $state(1);

  const { rulebook } = $derived(sheet);
</script>

<Dialog
  title="Purse"
  subtitle="Worth {priceInWords(wealthOf(sheet.character, rulebook), rulebook)} in all"
  {onclose}
>
  <Segmented label="Gain or spend" options={WAYS} bind:value={sign} />
  <Segmented
    label="Coin"
    options={coinsOf(sheet.character, rulebook).map(({ id }) => ({ value: id, label: id }))}
    bind:value={coin}
  />
  <Keypad
    action="{sign > 0 ? 'Gain' : 'Spend'} {coin}"
    min={1}
    onenter={(count) => onplay(request('coins', { coin, by: sign * count }))}
  />
  <a class="button quiet" href={address('share/give/', { id: sheet.character.id })}>Give to a player</a>
</Dialog>
