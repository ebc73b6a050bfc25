<script lang="ts">
  import type { Rulebook } from '$lib/engine';
  import type { Part } from '$lib/rules/homebrew/schema';
  import { columnsOf, levelInWords } from '$lib/rules/homebrew/writing/level-table';
  import { sentences, type Teller } from '$lib/rules/homebrew/writing/words';
  import { plainText } from '$lib/tables/roll';
  import { describeSpan } from '$lib/tables/span';
  import { rowWords } from '$lib/tables/table';

  let { part, teller, rulebook }: { part: Part; teller: Teller; rulebook: Rulebook } = $props();

  function linesOf(part: Part): (string | undefined)[][] {
    switch (part.kind) {
      case 'table':
        return part.rows.map((row) => [
          describeSpan(row),
          plainText(rowWords(row)),
          sentences(teller.steps(row.steps?.filter((step) => step.do !== 'built-in')))
        ]);
      case 'reference':
        return part.cells.map(([first, ...others]) => [first, others.join(' · ')]);
      case 'ladder':
        return part.stages.map(({ name, text, modifiers }) => [name, text, teller.modifiers(modifiers)]);
      case 'race':
      case 'class': {
        const features = part.features.map((feature) => [
          feature.name,
          feature.level && feature.level > 1 ? `From level ${feature.level}.` : '',
          teller.feature(feature)
        ]);
        if (part.kind === 'race') return features;
        const columns = columnsOf(part, rulebook);
        return [
          ...features,
          ...part.xp.map((_, index) => [`Level ${index + 1}`, levelInWords(columns, index + 1)])
        ];
      }
      default:
        return [];
    }
  }

  const lines = $derived(linesOf(part));
</script>

<p dir="auto"><strong>{part.name}.</strong> {part.text} {teller.part(part)}</p>
{#if lines.length > 0}
  <table aria-label={part.name}>
    <tbody>
      {#each lines as [heading, ...words], place (place)}
        <tr><th scope="row">{heading}</th><td dir="auto">{words.filter(Boolean).join(' ')}</td></tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  th {
    width: 25%;
    vertical-align: top;
  }
  th,
  td {
    padding-block: 3px;
  }
</style>
