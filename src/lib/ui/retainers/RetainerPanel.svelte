<script lang="ts" module>
  export type View = 'all' | 'damage' | 'heal' | 'gear' | 'promote';
</script>

<script lang="ts">
  import { request } from '$lib/engine/core';
  import type { Request } from '$lib/engine/move';
  import { damageInWords } from '$lib/engine/sheet/attacks';
  import { pinnedMoves } from '$lib/engine/sheet/layout';
  import type { Snippet } from 'svelte';
  import { filledInWords } from '../gear/describe';
  import { address } from '../kit/address';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import Row from '../kit/Row.svelte';
  import Stepper from '../kit/Stepper.svelte';
  import type { PanelProps } from '../play/panel';
  import Vitals from '../sheet/Vitals.svelte';
  import { hasLoyalty, shareInWords, statInWords } from './words';

  interface Props extends PanelProps {
    onopen: (view: View) => void;
    /** Plays a move, and leaves the panel open. */
    onstay: (move: Request) => void;
    /** Stands first, for what may follow the retainer's last move. */
    children: Snippet;
  }

  let { sheet, onopen, onplay, onstay, onclose, children }: Props = $props();

  const { id, name, retainer } = $derived(sheet.character);
  const burden = $derived(
    [filledInWords(sheet), statInWords(sheet, 'load'), statInWords(sheet, 'speed')]
      .filter(Boolean)
      .join(' · ')
  );
</script>

<Dialog title={name} subtitle={sheet.title} {onclose}>
  {@render children()}
  <Vitals {sheet} />
  <div class="actions">
    <Button variant="danger" onclick={() => onopen('damage')}>Hurt</Button>
    <Button onclick={() => onopen('heal')}>Heal</Button>
    <Button onclick={() => onplay({ move: 'loyalty-check' })}>
      Roll {hasLoyalty(sheet) ? 'loyalty' : 'morale'}
    </Button>
  </div>
  <div class="list">
    {#each pinnedMoves(sheet) as offer (offer.request.move)}
      <Row title={offer.name} detail={offer.move.hint} onclick={() => onplay(offer.request)} />
    {/each}
    {#each sheet.attacks as attack (attack.id)}
      {const toHit = $derived(sheet.stat(`attack.${attack.id}`))}
      <Row
        title={attack.name}
        detail="{toHit ? `${toHit.shown} to hit` : 'Attack'}, {damageInWords(attack, sheet)} damage"
        onclick={() => onplay(request('attack', { attack: attack.id }))}
      />
    {/each}
    {#if retainer}
      {#if hasLoyalty(sheet)}<Stepper
          label="Loyalty"
          value={retainer.loyalty}
          min={2}
          max={12}
          onchange={(loyalty) => onstay(request('set-terms', { loyalty }))}
        />{/if}
      <Stepper
        label="Share of treasure"
        value={retainer.share}
        min={0}
        max={4}
        step={0.25}
        format={shareInWords}
        onchange={(share) => onstay(request('set-terms', { share }))}
      />
    {/if}
    <Row title="Pass gear" detail={burden} onclick={() => onopen('gear')} />
    <Row title="Open the whole sheet" href={address('play/', { id })} />
    <Row title="Promote" detail="Play {name} as your own character" onclick={() => onopen('promote')} />
    <Row
      title="Dismiss"
      detail="{name} stays among your characters"
      onclick={() => onplay(request('leave-service', {}))}
    />
  </div>
</Dialog>
