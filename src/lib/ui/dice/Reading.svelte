<!-- How a formula was read, and what it can give. -->
<script lang="ts">
  import { describeFormula, statsIn, type Formula } from '$lib/dice/formula';
  import { averageOf, oddsOf } from '$lib/dice/odds';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { figure } from '$lib/engine/words';

  let { formula, sheet }: { formula: Formula; sheet: Sheet | undefined } = $props();

  const stat = (name: string): number | undefined => sheet?.find(name);

  const names = $derived(statsIn(formula));
  const unknown = $derived(names.find((name) => stat(name) === undefined));
  const odds = $derived(oddsOf(formula, stat));
  const explodes = $derived(describeFormula(formula).includes('!'));
</script>

<p class="hint">
  Read as <strong>{describeFormula(formula)}</strong>.
  {#if unknown}
    {sheet ? `${sheet.character.name} has no stat called “${unknown}”.` : `“${unknown}” needs a character.`}
  {:else if sheet && names.length > 0}
    {sheet.character.name} has {names.map((name) => `${name} ${figure(stat(name) ?? 0)}`).join(', ')}.
  {/if}
  {#if odds && odds.totals.length > 1}
    From {figure(odds.totals[0] ?? 0)}
    {explodes ? 'up' : `to ${figure(odds.totals.at(-1) ?? 0)}`}, averaging {figure(averageOf(odds))}.
  {/if}
</p>
