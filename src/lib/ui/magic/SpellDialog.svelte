<script lang="ts">
  import type { Request } from '$lib/engine/move';
  import type { Chosen } from '$lib/engine/rule';
  import { movesAbout, spellPriceOf } from '$lib/engine/sheet/layout';
  import type { KnownSpell } from '$lib/engine/sheet/magic';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import OfferButtons from '../session/OfferButtons.svelte';
  import { diceInWords, levelInWords } from './describe';

  interface Props {
    spell: KnownSpell;
    sheet: Sheet;
    oncast: (id: string, options?: Chosen) => unknown;
    onplay: (request: Request) => unknown;
    onclose: () => void;
  }

  let { spell, sheet, oncast, onplay, onclose }: Props = $props();

  const facts = $derived(
    Object.entries({
      Range: spell.range,
      Duration: spell.duration,
      Dice: diceInWords(spell, sheet),
      Price: spellPriceOf(spell, sheet)?.text,
      Reversed: spell.reverse && [spell.reverse.name, spell.reverse.text].filter(Boolean).join('. ')
    }).filter(([, fact]) => fact)
  );
</script>

<Dialog title={spell.name} subtitle={levelInWords(spell, sheet)} {onclose}>
  {#if spell.text}<p dir="auto">{spell.text}</p>{/if}
  <dl>
    {#each facts as [name, fact] (name)}
      <dt class="hint">{name}</dt>
      <dd>{fact}</dd>
    {/each}
  </dl>
  <div class="actions"><OfferButtons offers={movesAbout(sheet, 'spell', spell.id)} {onplay} /></div>
  <div class="actions">
    {#if spell.reverse}<Button onclick={() => oncast(spell.id, { reversed: true })}>
        Cast reversed
      </Button>{/if}
    <Button variant="primary" onclick={() => oncast(spell.id)}>Cast</Button>
  </div>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 4px 12px;
  }
</style>
