<script lang="ts">
  import { request } from '$lib/engine/core';
  import type { Request } from '$lib/engine/move';
  import { damageInWords } from '$lib/engine/sheet/attacks';
  import { labelOf } from '$lib/engine/sheet/effects';
  import { chipsOf, defenceOf, drainedScores, shownPools } from '$lib/engine/sheet/layout';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import Swords from '@lucide/svelte/icons/swords';
  import Button from '../kit/Button.svelte';
  import Row from '../kit/Row.svelte';
  import type { View } from './RetainerPanel.svelte';
  import { statInWords } from './words';

  let {
    sheet,
    onopen,
    onplay
  }: { sheet: Sheet; onopen: (view: View) => void; onplay: (move: Request) => void } = $props();

  const { name } = $derived(sheet.character);
  const [attack] = $derived(sheet.attacks);
  const detail = $derived(
    [
      ...[...shownPools(sheet).filter(({ role }) => role === 'health'), ...drainedScores(sheet)].map(
        (pool) => `${pool.short ?? pool.name} ${pool.shown}${pool.shownMax ? `/${pool.shownMax}` : ''}`
      ),
      statInWords(sheet, defenceOf(sheet)?.id ?? ''),
      ...chipsOf(sheet).map((held) => labelOf(held, sheet))
    ]
      .filter(Boolean)
      .join(' · ')
  );
</script>

<Row title={name} {detail} onclick={() => onopen('all')}>
  {#if attack}
    {const bonus = $derived(sheet.stat(`attack.${attack.id}`)?.shown ?? damageInWords(attack, sheet))}
    <Button
      aria-label="{name} strikes, {bonus}"
      onclick={() => onplay(request('attack', { attack: attack.id }))}
    >
      <Swords size={16} />{bonus}
    </Button>
  {/if}
  <Button aria-label="Hurt {name}" onclick={() => onopen('damage')}>Hurt</Button>
</Row>
