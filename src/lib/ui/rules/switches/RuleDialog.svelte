<!-- One house rule, or a part of the game, to read in full and to set. -->
<script lang="ts">
  import type { Way } from '$lib/rules/switches/choosing';
  import type { Row } from '$lib/rules/switches/rows';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import RuleText from '../../kit/RuleText.svelte';
  import Switch from '../../kit/Switch.svelte';
  import SettingField from '../SettingField.svelte';
  import { byTheBook } from '../words';
  import type { Switchboard } from './board.svelte';

  let { board, row, way }: { board: Switchboard; row: Row; way?: Way } = $props();

  const rule = $derived(way?.rule ?? row.reading);
  // A pack's settings mean something only while it is in the rulebook.
  const settings = $derived((way && (way.pack || way.sets || way.obstacle) ? [] : rule?.settings) ?? []);
</script>

{#snippet footer()}
  {#if way}
    <Switch
      label="Play this rule"
      hint={board.noteOn(way, row) ?? board.goesWith(way)}
      checked={way.isOn}
      disabled={way.obstacle !== undefined}
      onchange={() => board.flip(way, row)}
    />
    {#if way.pack && !way.obstacle}
      <Button onclick={() => board.edit(way, row)}><PenLine size={18} />Open as a copy to edit</Button>
    {/if}
  {/if}
{/snippet}

<Dialog title={way?.name ?? row.name} onclose={() => (board.open = undefined)} footer={way && footer}>
  {#if rule && !way?.sets}<RuleText {rule} />{/if}
  {#if row.book}<p class="hint">{byTheBook(row.book)}</p>{/if}
  {#if settings.length > 0}
    <h3 class="caption">Settings</h3>
    {#each settings as setting (setting.id)}<SettingField draft={board.draft} {setting} />{/each}
  {/if}
</Dialog>
