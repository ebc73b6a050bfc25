<script lang="ts">
  import { goto } from '$app/navigation';
  import type { HandOut } from '$lib/engine/hand-out';
  import { counted } from '$lib/engine/words';
  import { divide, issue } from '$lib/party/hand-outs';
  import type { OpenParty } from '$lib/party/parties';
  import { portionInWords } from '$lib/share/words';
  import Gift from '@lucide/svelte/icons/gift';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import { address } from '../kit/address';
  import Button from '../kit/Button.svelte';
  import Empty from '../kit/Empty.svelte';
  import Resumed from '../kit/Resumed.svelte';
  import Row from '../kit/Row.svelte';
  import MoveHost from '../session/MoveHost.svelte';
  import { Drafting } from './drafting.svelte';
  import GmPage from './GmPage.svelte';
  import HandOutForm from './HandOutForm.svelte';
  import Issued from './Issued.svelte';
  import { GmScreen } from './screen.svelte';

  /** The id of the hand-out to show as a code. Without it, a new one is drawn up. */
  let { shownId }: { shownId: string | null } = $props();

  const screen = new GmScreen();
  const drafting = new Drafting(() => screen.live.value?.party.id);

  const shown = $derived(screen.live.value?.party.handOuts.find(({ id }) => id === shownId));

  async function makeCode({ rulebook }: OpenParty): Promise<void> {
    let id: string | undefined;
    const saved = await screen.change((party) => {
      id = issue(party, drafting.draftFor(party), rulebook?.game.round ?? 0).id;
    });
    if (!saved) return;
    await drafting.discard();
    await goto(address('gm/hand-out/', { id }));
  }

  function gistOf({ portions: [first = {}] }: HandOut, { rulebook }: OpenParty): string {
    return portionInWords(first, rulebook).join(' · ');
  }
</script>

<GmPage
  {screen}
  title="Hand out"
  subtitle={shown ? 'Each player taps Share, then Scan' : 'One code for the whole table'}
>
  {#snippet children(open)}
    {#if shown}
      <Issued handOut={shown} {open} />
    {:else if open.seats.length === 0}
      <Empty
        title="Nobody to hand out to"
        text="Scan your players first, so that each gets their own portion."
        icon={Gift}
      />
    {:else}
      <Resumed form={drafting} />
      <HandOutForm {screen} {open} {drafting} />
      {#if open.party.handOuts.length > 0}
        <h2 class="caption">Show one again</h2>
        <div class="list">
          {#each open.party.handOuts as handOut (handOut.id)}
            <Row
              title={gistOf(handOut, open)}
              detail="For {counted(handOut.portions.length, 'character')}"
              href={address('gm/hand-out/', { id: handOut.id })}
            />
          {/each}
        </div>
      {/if}
    {/if}
  {/snippet}
  {#snippet buttons(open)}
    <MoveHost />
    {#if !shown && open.seats.length > 0}
      {const isEmpty = $derived(divide(open.party, drafting.draftFor(open.party)).portions.length === 0)}
      <div class="actions">
        <Button variant="primary" disabled={isEmpty} onclick={() => makeCode(open)}>
          <QrCode size={20} />Make the code
        </Button>
      </div>
    {/if}
  {/snippet}
</GmPage>
