<script lang="ts">
  import { request } from '$lib/engine/core';
  import type { Request } from '$lib/engine/move';
  import type { Chosen } from '$lib/engine/rule';
  import { listedMoves, optionsOn } from '$lib/engine/sheet/layout';
  import { castsOnlyHeld } from '$lib/engine/sheet/magic';
  import Plus from '@lucide/svelte/icons/plus';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { editing } from '../kit/back.svelte';
  import Button from '../kit/Button.svelte';
  import Chip from '../kit/Chip.svelte';
  import Empty from '../kit/Empty.svelte';
  import OptionChips from '../play/OptionChips.svelte';
  import CharacterPage from '../session/CharacterPage.svelte';
  import { Session } from '../session/session.svelte';
  import LearnDialog from './LearnDialog.svelte';
  import Reserves from './Reserves.svelte';
  import SpellList from './SpellList.svelte';
  import SpellDialog from './SpellDialog.svelte';

  const session = new Session();

  let chosen = $state.raw<Chosen>({});
  let reading = $state<string>();

  const spell = $derived(session.sheet?.spells.find(({ id }) => id === reading));

  function play(move: Request): Promise<boolean> {
    return session.play(move);
  }

  /** An option holds for one cast. */
  async function cast(id: string, more: Chosen = {}): Promise<void> {
    reading = undefined;
    if (await play(request('cast', { spell: id, options: { ...chosen, ...more } }))) chosen = {};
  }
</script>

<CharacterPage {session}>
  {#snippet children(sheet)}
    {const moves = $derived(listedMoves(sheet).filter(({ move }) => move.menu === 'magic'))}
    {#if sheet.casters.length > 0}<Reserves {sheet} onplay={play} />{/if}
    {#if moves.length > 0}<div class="cluster">
        {#each moves as offer (offer.request.move)}<Chip tone="gold" onclick={() => play(offer.request)}>
            {offer.name}
          </Chip>{/each}
      </div>{/if}
    {#if sheet.casters.length > 0}
      {#if sheet.spells.length > 0}<OptionChips options={optionsOn(sheet, 'cast')} bind:chosen />{/if}
      <SpellList {sheet} oncast={cast} onread={(id) => (reading = id)} onplay={play} />
      {#if !castsOnlyHeld(sheet)}<Button onclick={() => (editing.what = 'spell')}>
          <Plus size={18} />Add a spell
        </Button>{/if}
    {:else}
      <Empty
        title="No spells"
        text="{sheet.character.name} {sheet.rulebook.inForce.some((rule) => rule.heldSpells)
          ? 'carries nothing to cast from. Add a find from the shop, under Gear'
          : 'is no caster'}. Every spell list can be read under Tables."
        icon={Sparkles}
      />
    {/if}
  {/snippet}
</CharacterPage>

{#if session.sheet && spell}
  <SpellDialog
    {spell}
    sheet={session.sheet}
    oncast={cast}
    onplay={play}
    onclose={() => (reading = undefined)}
  />
{:else if session.sheet && editing.what}
  <LearnDialog sheet={session.sheet} onplay={play} onclose={() => (editing.what = undefined)} />
{/if}
