<!-- Who is in the band: a new recruit, or any living character of the same rulebook. -->
<script lang="ts">
  import { request } from '$lib/engine/core';
  import { distinctNames } from '$lib/engine/names';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { characters } from '$lib/store/characters';
  import { listCharacters } from '$lib/store/roster';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { creationMove } from '../creation/make';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import Filtered from '../kit/Filtered.svelte';
  import { Live } from '../kit/live.svelte';
  import ReadFailure from '../kit/ReadFailure.svelte';
  import Row from '../kit/Row.svelte';
  import { appDie } from '../session/die';
  import type { PlannedMove } from '../session/job';
  import { playMoves } from '../session/moves';
  import Portrait from '../sheet/Portrait.svelte';

  interface Props {
    band: string;
    sheet: Sheet;
    onparting: (id: string) => void;
    onclose: () => void;
  }

  let { band, sheet, onparting, onclose }: Props = $props();

  const roster = new Live([characters], listCharacters);
  const candidates = $derived(
    (roster.value ?? [])
      .filter(({ dead, retainer, rulebook }) => !dead && !retainer && rulebook.id === sheet.rulebook.id)
      .sort(
        (one, other) =>
          Number(other.band === band) - Number(one.band === band) || one.name.localeCompare(other.name)
      )
  );

  /** One who stays notes it in their journal, so that the band's Undo reaches it. */
  function beforeTheBand(move: PlannedMove): PlannedMove[] {
    const stayer = roster.value?.find((each) => each.band === band && each.id !== move.characterId);
    return stayer
      ? [move, { characterId: stayer.id, request: request('witness', {}), witnesses: true }]
      : [move];
  }

  async function muster(id: string, joins: boolean): Promise<void> {
    if (!joins) onparting(id);
    await playMoves(beforeTheBand({ characterId: id, request: request('set-band', joins ? { band } : {}) }));
  }

  async function recruit(): Promise<void> {
    const taken = roster.value?.filter((each) => each.band === band).map(({ name }) => name);
    const [name] = distinctNames(1, appDie, taken);
    const creation = { mode: 'quick', band, name, clock: sheet.character.clock } as const;
    if (await playMoves(beforeTheBand(creationMove(sheet.rulebook, creation)))) onclose();
  }
</script>

<Dialog title="Who is in the band?" {onclose}>
  <ReadFailure of={roster} />
  <Filtered things={candidates}>
    {#snippet row({ id, name, title, band: theirs })}
      {const isIn = $derived(theirs === band)}
      <Row title={name} detail={isIn ? title : `${title} · not in the band`}>
        {#snippet leading()}<Portrait {id} {title} size={36} faded={!isIn} />{/snippet}
        <Button aria-label="{isIn ? 'Part with' : 'Take in'} {name}" onclick={() => muster(id, !isIn)}>
          {isIn ? 'Part with' : 'Take in'}
        </Button>
      </Row>
    {/snippet}
  </Filtered>
  {#snippet footer()}
    <Button variant="primary" onclick={recruit}><UserPlus size={20} />A new recruit</Button>
  {/snippet}
</Dialog>
