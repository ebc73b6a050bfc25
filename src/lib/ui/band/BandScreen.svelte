<!-- All of one player's characters on one screen. The address names any one of them. -->
<script lang="ts">
  import { page } from '$app/state';
  import type { Request } from '$lib/engine/move';
  import { clockInWords } from '$lib/engine/time';
  import { characters, openCharacter } from '$lib/store/characters';
  import Users from '@lucide/svelte/icons/users';
  import { address } from '../kit/address';
  import Button from '../kit/Button.svelte';
  import Empty from '../kit/Empty.svelte';
  import { Live } from '../kit/live.svelte';
  import Page from '../kit/Page.svelte';
  import ReadFailure from '../kit/ReadFailure.svelte';
  import AmountPanel from '../play/AmountPanel.svelte';
  import TimePanel from '../play/TimePanel.svelte';
  import type { PlannedMove } from '../session/job';
  import LastAction from '../session/LastAction.svelte';
  import MoveHost from '../session/MoveHost.svelte';
  import { planFor, Session } from '../session/session.svelte';
  import EveryoneDialog from './EveryoneDialog.svelte';
  import MemberCard from './MemberCard.svelte';
  import { membersOf, type Member } from './members';
  import MusterDialog from './MusterDialog.svelte';

  const named = $derived(page.url.searchParams.get('id') ?? '');
  // Read once, so that the screen stays with the band even if that character leaves it.
  const band = new Live([], async () => (await openCharacter(named))?.character.band);
  const members = new Live([characters], () => membersOf(band.value));

  /** Whoever acted last: Undo, and whatever may follow a roll, are theirs. */
  let actor = $state<string>();
  let panel = $state.raw<'everyone' | 'time' | 'muster' | Member>();

  const session = new Session(() => actor ?? named);

  const all = $derived(members.value ?? []);
  const living = $derived(all.filter(({ dead }) => !dead));
  const leader = $derived(living.find(({ id }) => id === session.id) ?? living[0]);
  const sheet = $derived((leader ?? all[0])?.sheet);

  function close(): void {
    panel = undefined;
  }

  function play(players: Member[], request: Request): void {
    close();
    actor = (players.find(({ id }) => id === session.id) ?? players[0])?.id;
    void session.run(players.map(({ id }) => ({ characterId: id, request })));
  }

  function amend(step: PlannedMove): void {
    actor = step.characterId;
    void session.run([step]);
  }

  function passTime(request: Request): void {
    close();
    actor = leader?.id;
    if (actor) void session.run(planFor(actor, request));
  }
</script>

<Page
  title="The band"
  subtitle={sheet && `${living.length} of ${all.length} alive · ${clockInWords(sheet.character.clock)}`}
  back={address('play/', { id: leader?.id ?? named })}
  wide
>
  <ReadFailure of={band} />
  <ReadFailure of={members} />
  {#if band.loaded && !band.value}
    <Empty
      title="No band here"
      text="A band is several characters that one player runs together."
      icon={Users}
    >
      <a class="button primary" href={address('characters/')}>All characters</a>
    </Empty>
  {/if}
  <div class="cards">
    {#each [...living, ...all.filter(({ dead }) => dead)] as member (member.id)}
      <MemberCard
        {member}
        onplay={(request) => play([member], request)}
        onamend={amend}
        onhurt={() => (panel = member)}
      />
    {/each}
  </div>
  {#if living.length < all.length}<a class="button quiet" href={address('graveyard/')}>
      Visit the graveyard
    </a>{/if}

  {#snippet dock()}
    <MoveHost />
    <div class="last">
      {#if session.sheet && session.stored}
        <LastAction
          {session}
          sheet={session.sheet}
          stored={session.stored}
          whose={session.sheet.character.name}
        />
      {/if}
    </div>
    <div class="actions">
      <Button variant="primary" disabled={!leader} onclick={() => (panel = 'everyone')}>Everyone</Button>
      <Button disabled={!leader} onclick={() => (panel = 'time')}>Time</Button>
      <Button disabled={!sheet} onclick={() => (panel = 'muster')}>Recruit</Button>
    </div>
  {/snippet}
</Page>

{#if panel && sheet && band.value}
  {#if panel === 'everyone'}
    <EveryoneDialog {sheet} onplay={(request) => play(living, request)} onclose={close} />
  {:else if panel === 'time'}
    <TimePanel {sheet} onplay={passTime} onclose={close} />
  {:else if panel === 'muster'}
    <MusterDialog band={band.value} {sheet} onclose={close} />
  {:else}
    {const hurt = $derived(panel)}
    <AmountPanel
      move="damage"
      whose={hurt.name}
      sheet={hurt.sheet}
      onplay={(request) => play([hurt], request)}
      onclose={close}
    />
  {/if}
{/if}

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    align-items: start;
    gap: 6px;
  }
  .last {
    min-height: 46px;
  }
</style>
