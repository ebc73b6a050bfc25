<script lang="ts">
  import type { Feature, Rulebook } from '$lib/engine';
  import { figure } from '$lib/engine/words';
  import type { TableRow } from '$lib/packs/fields';
  import type { Part } from '$lib/packs/parts/kind';
  import { columnsOf, levelCount, type ClassPart } from '$lib/packs/writing/level-table';
  import { sentences, type Teller } from '$lib/packs/sentences';
  import { plainText } from '$lib/tables/roll';
  import { describeSpan } from '$lib/tables/span';
  import { rowWords, type ReferenceTable } from '$lib/tables/table';
  import PartWords from './PartWords.svelte';

  let { part, teller, rulebook, under }: { part: Part; teller: Teller; rulebook: Rulebook; under?: string } =
    $props();

  /** As many figures as fit across a column of the page. */
  const MOST_ACROSS = 7;

  type Grid = Pick<ReferenceTable, 'columns' | 'cells'>;

  function levelGrids(part: ClassPart): Grid[] {
    const columns = columnsOf(part, rulebook);
    return Array.from({ length: Math.ceil(columns.length / MOST_ACROSS) }, (_, place) => {
      const shown = columns.slice(place * MOST_ACROSS, (place + 1) * MOST_ACROSS);
      return {
        columns: ['Level', ...shown.map(({ name }) => name)],
        cells: Array.from({ length: levelCount(part) }, (_, index) =>
          [index + 1, ...shown.map(({ cells }) => cells[index] ?? null)].map((cell) =>
            cell === null ? '–' : figure(cell)
          )
        )
      };
    });
  }

  function gridsOf(part: Part): Grid[] {
    if (part.kind === 'reference') return [{ columns: [], cells: [], ...part }];
    return part.kind === 'class' && levelCount(part as ClassPart) > 1 ? levelGrids(part as ClassPart) : [];
  }

  function linesOf(part: Part): (string | undefined)[][] {
    switch (part.kind) {
      case 'table':
      case 'lookup':
        return ((part.rows ?? []) as TableRow[]).map((row) => [
          describeSpan(row),
          plainText(rowWords(row)),
          sentences(teller.steps(row.steps?.filter((step) => step.do !== 'built-in')))
        ]);
      case 'ladder':
      case 'race':
      case 'class':
        return ((part.stages ?? part.features ?? []) as Feature[]).map((each) => [
          each.name,
          teller.feature(each)
        ]);
      default:
        return [];
    }
  }

  const lines = $derived(linesOf(part));
</script>

<PartWords {part} {teller} {under} />
{#if lines.length > 0}
  <table aria-label={part.name}>
    <tbody>
      {#each lines as [heading, ...words], place (place)}
        <tr>
          <th scope="row">{heading}</th><td dir="auto">
            {words.filter(Boolean).length > 1 ? sentences(...words) : words.join('')}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}
{#each gridsOf(part) as { columns, cells }, place (place)}
  <table class="grid" aria-label={part.name}>
    <thead>
      <tr>
        {#each columns as heading, column (column)}<th scope="col">{heading}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each cells as row, index (index)}
        <tr>
          {#each row as cell, column (column)}<td dir="auto">{cell}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/each}

<style>
  .grid {
    font-size: 0.75em;
    overflow-wrap: anywhere;
  }
  .grid :is(th, td) {
    padding-inline: 2px;
  }
  [scope='row'] {
    width: 25%;
    vertical-align: top;
  }
  th,
  td {
    padding-block: 3px;
  }
</style>
