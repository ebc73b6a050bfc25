<script lang="ts" module>
  export type View = 'all' | 'damage' | 'heal' | 'gear' | 'promote';
</script>

<script lang="ts">
  import { request } from '$lib/engine/core';
  import { isLevelDue } from '$lib/engine/moves/growth';
  import { shareInWords } from '$lib/engine/moves/retainers';
  import type { Request } from '$lib/engine/move';
  import { pinnedMoves, standingOf } from '$lib/engine/sheet/layout';
  import { weaponInWords, weaponsOf } from '$lib/engine/sheet/weapons';
  import Backpack from '@lucide/svelte/icons/backpack';
  import Crown from '@lucide/svelte/icons/crown';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import type { Snippet } from 'svelte';
  import { filledInWords } from '../gear/describe';
  import { address } from '../kit/address';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import Row from '../kit/Row.svelte';
  import Stepper from '../kit/Stepper.svelte';
  import type { PanelProps } from '../play/panel';
  import Vitals from '../sheet/Vitals.svelte';
  import { attackInWords, hasLoyalty, statInWords } from './words';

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

<Dialog title={name} subtitle={standingOf(sheet)} {onclose}>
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
    {#if isLevelDue(sheet)}
      <Row title="Level up" detail="A new level is due" onclick={() => onplay(request('level-up', {}))} />
    {/if}
    {#each pinnedMoves(sheet) as offer (offer.request.move)}
      <Row title={offer.name} detail={offer.move.hint} onclick={() => onplay(offer.request)} />
    {/each}
    {#each weaponsOf(sheet) as { id, name, ways } (id)}
      <Row title={name} detail={weaponInWords(ways, sheet)}>
        {#each ways.toReversed() as way (way.id)}
          {const words = $derived(attackInWords(way, sheet))}
          <Button
            class={{ outlined: way === ways[0] }}
            aria-label="{words} with {name}"
            onclick={() => onplay(request('attack', { attack: way.id }))}
          >
            {words}
          </Button>
        {/each}
      </Row>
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
    <Row title="Pass gear" detail={burden} onclick={() => onopen('gear')}>
      {#snippet leading()}<Backpack size={22} />{/snippet}
    </Row>
    <Row title="Open the whole sheet" href={address('play/', { id })}>
      {#snippet leading()}<ScrollText size={22} />{/snippet}
    </Row>
    <Row title="Promote" detail="Play {name} as your own character" onclick={() => onopen('promote')}>
      {#snippet leading()}<Crown size={22} />{/snippet}
    </Row>
    <Row
      title="Dismiss"
      detail="{name} leaves you, and stays on this phone"
      onclick={() => onplay(request('leave-service', {}))}
    >
      {#snippet leading()}<UserMinus size={22} />{/snippet}
    </Row>
  </div>
</Dialog>
