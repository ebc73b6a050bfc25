<!-- A table's page, for a table that is rolled. -->
<script lang="ts">
  import { counted, signed } from '$lib/engine/words';
  import type { Library } from '$lib/rules/library/library';
  import { Decks } from '$lib/tables/deck';
  import { rollTable, type TableResult, type TotalFor } from '$lib/tables/roll';
  import { fold, holdsAll, wordsOf } from '$lib/tables/search';
  import { rowWords, type RollTable, type Row } from '$lib/tables/table';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import type { ComponentProps } from 'svelte';
  import RealDice from '../dice/RealDice.svelte';
  import RollButtons from '../dice/RollButtons.svelte';
  import Button from '../kit/Button.svelte';
  import { Live } from '../kit/live.svelte';
  import Notice from '../kit/Notice.svelte';
  import Page from '../kit/Page.svelte';
  import Stepper from '../kit/Stepper.svelte';
  import { habit } from '../session/habit.svelte';
  import { Runner } from '../session/runner.svelte';
  import ApplyResults from './ApplyResults.svelte';
  import { drawnRows, noteDrawn, shuffle } from './preferences';
  import Results from './Results.svelte';
  import RowList from './RowList.svelte';
  import { Task } from '../kit/task.svelte';

  interface Props {
    table: RollTable;
    library: Library;
    frame: ComponentProps<typeof Page>;
    /** Words that a search found in one of the rows. */
    find?: string;
  }

  let { table, library, frame, find = '' }: Props = $props();

  const runner = new Runner();
  const saving = new Task();
  const stored = new Live([drawnRows], () => drawnRows.get());

  /** Set at once by a roll, so that a quick second one does not wait for the store. */
  let drawn = $derived(stored.value ?? {});
  let modifier = $state(0);
  let results = $state.raw<TableResult[]>([]);

  const isSingleRoll = $derived(!table.deck && table.gives !== 'each-by-chance');
  const out = $derived(table.deck ? (drawn[table.id] ?? []).flatMap((place) => table.rows[place] ?? []) : []);
  const lit = $derived.by(() => {
    if (results.length > 0) return results.flatMap((result) => (result.table === table && result.row) || []);
    const words = wordsOf(find);
    return words.length > 0
      ? table.rows.filter((row) => holdsAll(fold(rowWords(row)), words)).slice(0, 1)
      : [];
  });

  function roll(real: boolean, total?: number): void {
    runner.roll(
      (asker) => {
        const decks = new Decks(drawn);
        const totalFor: TotalFor = (rolled, rollDie, depth) => {
          if (rolled.deck)
            return real
              ? decks.drawByRolling(rolled, rollDie)
              : decks.draw(rolled, (count) => asker.pick(count));
          return depth === 0 ? (total ?? rollDie() + modifier) : rollDie();
        };
        return {
          decks,
          all: rollTable(table, (sides, label) => asker.die(sides, label), library.findTable, totalFor)
        };
      },
      ({ decks, all }) => {
        results = all;
        if (!all.some((result) => result.table.deck)) return;
        void saving.run(() => noteDrawn(drawn, decks.drawn));
        drawn = decks.drawn;
      },
      real
    );
  }

  function takeRow({ min, max }: Row): void {
    roll(habit.real, min ?? max ?? 0);
  }
</script>

<Page {...frame}>
  <Results {results} />
  {#if table.note}<p class="hint note" dir="auto">{table.note}</p>{/if}
  {#if table.deck}
    <div class="cluster deck">
      <p>{counted(table.rows.length - out.length, 'row')} left</p>
      <Button disabled={out.length === 0} onclick={() => saving.run(() => shuffle(table.id))}>
        <Shuffle size={18} />Shuffle
      </Button>
    </div>
  {:else if isSingleRoll && table.rows.some(({ min, max }) => min === null || max === null)}
    <Stepper label="Modifier" min={-100} max={100} format={signed} bind:value={modifier} />
  {/if}
  <RowList
    die={table.die}
    rows={table.rows}
    {modifier}
    {lit}
    drawn={out}
    nameOf={(id) => library.get(id)?.name}
    onpick={isSingleRoll ? takeRow : undefined}
  />

  {#snippet dock()}
    {#if runner.refusal}<Notice>{runner.refusal}</Notice>{/if}
    {#if saving.problem}<Notice title="Not saved">{saving.problem}</Notice>{/if}
    <ApplyResults {results} />
    <RollButtons disabled={!stored.loaded && !stored.error} onroll={roll} />
  {/snippet}
</Page>

<RealDice {runner} />

<style>
  .note {
    white-space: pre-line;
  }
  .deck {
    justify-content: space-between;
  }
</style>
