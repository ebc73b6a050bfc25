<!-- All of one player's characters on one screen. The address names any one of them. -->
<script lang="ts">
  import { page } from '$app/state';
  import type { Request } from '$lib/engine/move';
  import { clockInWords } from '$lib/engine/time';
  import { characters } from '$lib/store/characters';
  import Users from '@lucide/svelte/icons/users';
  import { untrack } from 'svelte';
  import { address } from '../kit/address';
  import Button from '../kit/Button.svelte';
  import Empty from '../kit/Empty.svelte';
  import { Live } from '../kit/live.svelte';
  import Page from '../kit/Page.svelte';
  import ReadFailure from '../kit/ReadFailure.svelte';
  import AmountPanel from '../play/AmountPanel.svelte';
  import TimePanel from '../play/TimePanel.svelte';
  import HandOver from '../retainers/HandOver.svelte';
  import LastAction from '../session/LastAction.svelte';
  import MoveHost from '../session/MoveHost.svelte';
  import { resumeMove } from '../session/moves';
  import EveryoneDialog from './EveryoneDialog.svelte';
  import MemberCard from './MemberCard.svelte';
  import { ableTo, historyOf, membersWith, type Member } from './members';
  import MusterDialog from './MusterDialog.svelte';
  import { BandSession } from './session.svelte';

  /** If that one leaves the band, the screen stays with another. */
  let named = $derived(page.url.searchParams.get('id') ?? '');
  const members = new Live([characters], () => membersWith(named));

  let panel = $state.raw<'everyone' | 'time' | 'muster' | { member: Member; for: 'damage' | 'gear' }>();

  const all = $derived(members.value ?? []);
  const history = $derived(historyOf(all));
  const session = new BandSession(
    () => history,
    () => named
  );

  const living = $derived(all.filter(({ dead }) => !dead));
  const leader = $derived(living.find(({ id }) => id === named) ?? living[0]);
  const sheet = $derived((leader ?? all[0])?.sheet);
  const band = $derived(all.find(({ stored }) => stored.character.band)?.stored.character.band);
  const ids = $derived(all.map(({ id }) => id).join());

  // Any of them may have left a question open.
  $effect(() => {
    for (const id of ids.split(',')) untrack(() => resumeMove(id, session)).catch(() => undefined);
  });

  function beforeParting(leaverId: string): void {
    const stayer = all.find(({ id, stored }) => id !== leaverId && stored.character.band === band);
    if (leaverId === named && stayer) named = stayer.id;
  }

  function close(): void {
    panel = undefined;
  }

  function play(players: Member[], request: Request): void {
    close();
    void session.run(players.map(({ id }) => ({ characterId: id, request })));
  }
</script>

<Page
  title="The band"
  subtitle={sheet && `${living.length} of ${all.length} alive · ${clockInWords(sheet.character.clock)}`}
  back={address('play/', { id: leader?.id ?? named })}
  wide
>
  <ReadFailure of={members} />
  {#if members.loaded && all.length === 0}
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
        onamend={(step) => session.run([step])}
        onhurt={() => (panel = { member, for: 'damage' })}
        onpass={leader && (() => (panel = { member, for: 'gear' }))}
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
          stored={{ ...session.stored, undo: history.undo?.move, redo: history.redo?.move }}
          whose={session.stored.undo?.request.move === 'witness' ? undefined : session.sheet.character.name}
        />
      {/if}
    </div>
    <div class="actions">
      <Button variant="primary" disabled={!leader} onclick={() => (panel = 'everyone')}>Everyone</Button>
      <Button disabled={!leader} onclick={() => (panel = 'time')}>Time</Button>
      <Button disabled={!band} onclick={() => (panel = 'muster')}>Recruit</Button>
    </div>
  {/snippet}
</Page>

{#if panel && sheet}
  {#if panel === 'everyone'}
    <EveryoneDialog {sheet} onplay={(request) => play(ableTo(living, request), request)} onclose={close} />
  {:else if panel === 'time'}
    <TimePanel {sheet} onplay={(request) => leader && play([leader], request)} onclose={close} />
  {:else if panel === 'muster'}
    {#if band}<MusterDialog {band} {sheet} onparting={beforeParting} onclose={close} />{/if}
  {:else if panel.for === 'gear'}
    <HandOver id={panel.member.id} onclose={close} />
  {:else}
    {const hurt = $derived(panel.member)}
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
