<!-- Offers what came up to the characters on whom it has an effect, the last played first. -->
<script lang="ts">
  import { hasEffect, requestToApply } from '$lib/rules/library/effects';
  import { characters, openEach } from '$lib/store/characters';
  import { listCharacters } from '$lib/store/roster';
  import { rulebookFor } from '$lib/store/rulebooks';
  import type { Character } from '$lib/engine/character';
  import type { Request } from '$lib/engine/move';
  import type { Rulebook } from '$lib/engine/rulebook';
  import type { TableResult } from '$lib/tables/roll';
  import Users from '@lucide/svelte/icons/users';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import { Live } from '../kit/live.svelte';
  import Row from '../kit/Row.svelte';
  import LastAction from '../session/LastAction.svelte';
  import MoveHost from '../session/MoveHost.svelte';
  import { playMoves } from '../session/moves';
  import { Session } from '../session/session.svelte';

  let { results }: { results: TableResult[] } = $props();

  interface Player {
    id: string;
    name: string;
    title?: string;
    character: Character;
    rulebook: Rulebook;
  }

  /** Each result is tried on each of them, which must not delay the roll. */
  const MOST_OFFERED = 20;

  let applied = $state.raw<{ id: string; results: TableResult[] }>();
  let choosing = $state(false);

  const session = new Session(() => applied?.id);
  const living = new Live([characters], listLiving);

  const targets = $derived(
    (living.value ?? []).flatMap((player) => {
      const request = requestToApply(results, player.rulebook);
      return request && hasEffect(player.rulebook, player.character, request) ? [{ ...player, request }] : [];
    })
  );
  const likeliest = $derived(targets.find(({ id }) => id === session.id) ?? targets[0]);
  const isApplied = $derived(applied?.results === results);
  const isOffered = $derived(!isApplied || session.stored?.redo);
  const hasOthers = $derived(targets.some(({ id }) => id !== (isOffered ? likeliest?.id : applied?.id)));

  /** A character whose rulebook is missing cannot be played, so it is passed over. */
  async function listLiving(): Promise<Player[]> {
    const summaries = (await listCharacters()).filter(({ dead }) => !dead).slice(0, MOST_OFFERED);
    const stored = await openEach(summaries.map(({ id }) => id));
    const loads = stored.map(async ({ character }) => ({
      id: character.id,
      name: character.name,
      title: summaries.find(({ id }) => id === character.id)?.title,
      character,
      rulebook: await rulebookFor(character.rulebook)
    }));
    return (await Promise.allSettled(loads)).flatMap((load) =>
      load.status === 'fulfilled' ? [load.value] : []
    );
  }

  async function apply({ id, request }: { id: string; request: Request }): Promise<void> {
    choosing = false;
    const offered = results;
    if (await playMoves([{ characterId: id, request }])) applied = { id, results: offered };
  }
</script>

<MoveHost />
{#if isApplied && session.sheet && session.stored}
  <LastAction {session} sheet={session.sheet} stored={session.stored} />
{/if}
{#if likeliest && (isOffered || hasOthers)}
  <div class="actions">
    {#if isOffered}
      <Button onclick={() => apply(likeliest)}>Apply to {likeliest.name}</Button>
    {/if}
    {#if hasOthers}
      <Button aria-label="Apply to others" onclick={() => (choosing = true)}>
        <Users size={18} />Others
      </Button>
    {/if}
  </div>
{/if}

{#if choosing}
  <Dialog title="Apply to" onclose={() => (choosing = false)}>
    <div class="list">
      {#each targets as target (target.id)}
        <Row title={target.name} detail={target.title} onclick={() => apply(target)} />
      {/each}
    </div>
  </Dialog>
{/if}
