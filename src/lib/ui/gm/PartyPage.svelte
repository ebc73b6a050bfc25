<script lang="ts">
  import { counted } from '$lib/engine/words';
  import { slowestOf } from '$lib/party/glance';
  import type { OpenParty } from '$lib/party/parties';
  import Gift from '@lucide/svelte/icons/gift';
  import ScanLine from '@lucide/svelte/icons/scan-line';
  import Users from '@lucide/svelte/icons/users';
  import { onMount } from 'svelte';
  import { address } from '../kit/address';
  import Button from '../kit/Button.svelte';
  import Empty from '../kit/Empty.svelte';
  import Invite from '../share/Invite.svelte';
  import GmPage from './GmPage.svelte';
  import MemberCard from './MemberCard.svelte';
  import RunCharacter from './RunCharacter.svelte';
  import ScanPlayers from './ScanPlayers.svelte';
  import { GmScreen } from './screen.svelte';

  const CLOCK_TICK_MS = 20_000;

  const screen = new GmScreen();

  let panel = $state<'scan' | 'invite' | 'run'>();
  let now = $state(Date.now());

  const open = $derived(screen.live.value);

  function summaryOf({ rulebook, seats }: OpenParty): string {
    const slowest = slowestOf(seats);
    const facts = [rulebook?.name, counted(seats.length, 'character'), slowest && `slowest ${slowest.shown}`];
    return facts.filter(Boolean).join(' · ');
  }

  function onclose(): void {
    panel = undefined;
  }

  onMount(() => {
    const timer = setInterval(() => (now = Date.now()), CLOCK_TICK_MS);
    return () => clearInterval(timer);
  });
</script>

<GmPage {screen} subtitle={open?.seats.length ? summaryOf(open) : 'The GM’s screen'} wide>
  {#snippet children({ party, seats })}
    {#if seats.length > 0}
      <div class="columns">
        {#each seats as seat (seat.member.id)}<MemberCard {party} {seat} {now} />{/each}
      </div>
    {:else}
      <Empty
        title="Nobody at the table yet"
        text="Each player taps Share, and you scan their phones one after another. It needs no network."
        icon={Users}
      />
    {/if}
    <div class="actions">
      {#if seats.length > 0}<a class="button" href={address('gm/compare/')}>Saves and skills</a>{/if}
      <a class="button" href={address('gm/deeds/')}>Deeds</a>
      <Button onclick={() => (panel = 'run')}>Run a character</Button>
      <Button onclick={() => (panel = 'invite')}>Invite</Button>
    </div>
  {/snippet}
  {#snippet buttons()}
    <div class="actions">
      <Button variant="primary" onclick={() => (panel = 'scan')}><ScanLine size={20} />Scan players</Button>
      <a class="button" href={address('gm/hand-out/')}><Gift size={20} />Hand out</a>
    </div>
  {/snippet}
</GmPage>

{#if open && panel === 'scan'}
  <ScanPlayers party={open.party} {onclose} />
{:else if open && panel === 'run'}
  <RunCharacter party={open.party} {onclose} />
{:else if panel === 'invite'}
  <Invite {onclose} />
{/if}
