<!-- The whole of the last action, with the reasons behind the number that it rolled. -->
<script lang="ts">
  import type { Entry } from '$lib/engine/move';
  import type { Stat } from '$lib/engine/sheet/stat';
  import Dialog from '../kit/Dialog.svelte';
  import Lines from '../move/Lines.svelte';
  import NumberCard from './NumberCard.svelte';
  import type { PanelProps } from './panel';
  import { rolledFor } from './rolling';

  let {
    entry,
    sheet,
    onplay,
    onclose
  }: PanelProps & { entry: Pick<Entry, 'request' | 'lines' | 'changes'> } = $props();

  const numbers = $derived.by((): (Stat | undefined)[] => {
    const {
      stat: id,
      attack,
      tags
    }: { stat?: string; attack?: string; tags?: string[] } = entry.request.args ?? {};
    if (attack) return [sheet.stat(`attack.${attack}`, tags), sheet.stat(`damage.${attack}`, tags)];
    const stat = id === undefined ? undefined : sheet.stat(id, tags);
    return [stat && (rolledFor(stat, sheet) ?? stat)];
  });
</script>

<Dialog
  title={sheet.rulebook.moves.get(entry.request.move)?.name ?? 'The last action'}
  subtitle={entry.changes.join(', ')}
  {onclose}
>
  <Lines lines={entry.lines} />
  {#each numbers.filter((stat) => stat !== undefined) as stat (stat.id)}<NumberCard
      {stat}
      {sheet}
      {onplay}
    />{/each}
</Dialog>
