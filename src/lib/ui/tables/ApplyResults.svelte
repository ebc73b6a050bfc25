<!-- Offers what came up to the characters on whom it has an effect, the last played first. -->
<script lang="ts">
  import { requestToApply } from '$lib/rules/library/effects';
  import { characters } from '$lib/store/characters';
  import { listCharacters } from '$lib/store/roster';
  import { rulebookFor } from '$lib/store/rulebooks';
  import type { Request } from '$lib/engine/move';
  import type { Rulebook } from '$lib/engine/rulebook';
  import type { TableResult } from '$lib/tables/roll';
  import Users from '@lucide/svelte/icons/users';
  import BottomSheet from '../kit/BottomSheet.svelte';
  import Button from '../kit/Button.svelte';
  import { Live } from '../kit/live.svelte';
  import Row from '../kit/Row.svelte';
  import LastAction from '../session/LastAction.svelte';
  import MoveHost from '../session/MoveHost.svelte';
  import { mover } from '../session/mover.svelte';
  import { Session } from '../session/session.svelte';

  let { results }: { results: TableResult[] } = $props();

  interface Player {
    id: string;
    name: string;
    title: string;
    rulebook: Rulebook;
  }

  let applied = $state.raw<{ id: string; results: TableResult[] }>();
  let choosing = $state(false);

  const session = new Session({ idOf: () => applied?.id });
  const living = new Live([characters], listLiving);

  const targets = $derived(
    (living.value ?? []).flatMap((player) => {
      const request = requestToApply(results, player.rulebook);
      return request ? [{ ...player, request }] : [];
    })
  );
  const likeliest = $derived(targets.find(({ id }) => id === session.id) ?? targets[0]);
  const isApplied = $derived(applied?.results === results);

  /** A character whose rulebook is missing cannot be played, so it is passed over. */
  async function listLiving(): Promise<Player[]> {
    const summaries = (await listCharacters()).filter(({ dead }) => !dead);
    const loads = summaries.map(async (summary) => ({
      ...summary,
      rulebook: await rulebookFor(summary.rulebook)
    }));
    return (await Promise.allSettled(loads)).flatMap((load) =>
      load.status === 'fulfilled' ? [load.value] : []
    );
  }

  async function apply({ id, request }: { id: string; request: Request }): Promise<void> {
    choosing = false;
    const offered = results;
    if (await mover.run([{ characterId: id, request }])) applied = { id, results: offered };
  }
</script>

<MoveHost />
{#if isApplied && session.sheet && session.stored}
  <LastAction {session} sheet={session.sheet} stored={session.stored} />
{/if}
{#if likeliest && (!isApplied || session.stored?.redo || targets.length > 1)}
  <div class="actions">
    {#if !isApplied || session.stored?.redo}
      <Button onclick={() => apply(likeliest)}>Apply to {likeliest.name}</Button>
    {/if}
    {#if targets.length > 1}
      <Button aria-label="Apply to someone else" onclick={() => (choosing = true)}>
        <Users size={18} />Others
      </Button>
    {/if}
  </div>
{/if}

{#if choosing}
  <BottomSheet title="Apply to" onclose={() => (choosing = false)}>
    <div class="list">
      {#each targets as target (target.id)}
        <Row title={target.name} detail={target.title} onclick={() => apply(target)} />
      {/each}
    </div>
  </BottomSheet>
{/if}
