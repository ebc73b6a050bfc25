<!-- One house rule with its switch, and its settings while it is on. -->
<script lang="ts">
  import { isVariant } from '$lib/rules/switches';
  import type { Way } from '$lib/rules/switches/choosing';
  import type { Row as SwitchRow } from '$lib/rules/switches/rows';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Row from '../../kit/Row.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { rulesAddress } from '../opening';
  import { byTheBook, gistOf } from '../words';
  import type { Switchboard } from './board.svelte';
  import WaySettings from './WaySettings.svelte';

  interface Props {
    board: Switchboard;
    row: SwitchRow;
    way: Way;
    title: string;
    book?: string;
  }

  let { board, row, way, title, book }: Props = $props();

  const { pack, obstacle } = $derived(way);
  const fault = $derived(board.faultOf(way));
  const isOwn = $derived(pack && !way.isStock && !isVariant(pack));
  const gist = $derived(gistOf(way.text || pack?.parts.map(({ name }) => name).join(', ') || ''));
  const detail = $derived(
    [board.noteOn(way, row), !obstacle && !fault && [gist, book && byTheBook(book)]]
      .flat()
      .filter(Boolean)
      .join(' ')
  );
</script>

<Row
  {title}
  {detail}
  href={isOwn ? rulesAddress(board.whose, { rule: pack?.id }) : undefined}
  onclick={isOwn ? undefined : () => (board.open = { row: row.id, way: way.id })}
>
  {#if fault}<TriangleAlert size={18} color="var(--blood)" />{/if}
  <Switch
    bare
    label={title}
    checked={way.isOn}
    disabled={obstacle !== undefined}
    onchange={() => board.flip(way, row)}
  />
</Row>
{#if way.isOn}<WaySettings {board} {row} {way} />{/if}
