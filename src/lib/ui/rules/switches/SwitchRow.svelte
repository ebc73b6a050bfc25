<!-- One row of a rulebook's page: a switch, a pick, several switches, a figure or a list. -->
<script lang="ts">
  import type { Way } from '$lib/rules/switches/choosing';
  import { offeredIn, type Row as SwitchRow } from '$lib/rules/switches/rows';
  import { editing } from '../../kit/back.svelte';
  import Row from '../../kit/Row.svelte';
  import Switch from '../../kit/Switch.svelte';
  import SettingField from '../SettingField.svelte';
  import { byTheBook, gistOf, roleOf } from '../words';
  import type { Switchboard } from './board.svelte';
  import ValueRow from './ValueRow.svelte';
  import WayRow from './WayRow.svelte';
  import WaySettings from './WaySettings.svelte';

  let { board, row, named }: { board: Switchboard; row: SwitchRow; named: Way[] } = $props();

  let isUnfolded = $state(false);

  const { shortcut, list, reading, figures = [] } = $derived(row);
  const offered = $derived(offeredIn(row));
  const on = $derived(offered.filter(({ isOn }) => isOn));
  const lone = $derived(offered.length > 1 ? undefined : (offered[0] ?? named[0] ?? row.ways[0]));
  const hasSwitch = $derived(shortcut && on.every((way) => way === shortcut.way));
  const below = $derived(
    row.ways.filter((way) =>
      lone || hasSwitch
        ? named.includes(way) && way !== (lone ?? shortcut?.way)
        : named.includes(way) || (row.together && (isUnfolded ? !way.obstacle : way.isOn))
    )
  );
  const fault = $derived(on.map((way) => board.faultOf(way)).find(Boolean));
  const setApart = $derived(
    figures.filter(({ id }) => offered.length < 2 || id in board.state.chosen.settings)
  );

  function titleOf(way: Way): string {
    return !way.name || way.name.includes(row.name) ? row.name : `${row.name}: ${way.name}`;
  }

  function openPick(): void {
    board.open = { row: row.id };
  }
</script>

<div>
  {#if list}
    <ValueRow
      title={row.name}
      detail={list.summary}
      value={list.count}
      isChanged={row.isChanged}
      onclick={() => (editing.what = row.id)}
    />
  {:else if reading}
    <Row title={row.name} detail={roleOf(reading)} onclick={openPick} />
  {:else if lone}
    <WayRow {board} {row} way={lone} title={shortcut?.name ?? titleOf(lone)} book={row.book} />
  {:else if shortcut && hasSwitch}
    {const { name, way } = $derived(shortcut)}
    <Row
      title={name}
      detail={board.noteOn(way, row) ??
        `${way.isOn ? gistOf(way.text) : byTheBook(row.book)} Tap for other ways.`}
      onclick={openPick}
    >
      <Switch bare label={name} checked={way.isOn} onchange={() => board.flip(way, row)} />
    </Row>
  {:else if offered.length > 0}
    <ValueRow
      title={row.name}
      detail={fault ?? byTheBook(row.book)}
      value={on.length === 0
        ? 'As written'
        : row.together
          ? `${on.length} on`
          : on.map(({ name }) => name).join(', ')}
      isChanged={on.length > 0}
      isOpen={row.together && isUnfolded}
      onclick={row.together ? () => (isUnfolded = !isUnfolded) : openPick}
    />
  {/if}
  {#if !lone}
    {#each on.filter((way) => !below.includes(way)) as way (way.id)}<WaySettings {board} {row} {way} />{/each}
  {/if}
  {#if below.length > 0}
    <div class="below">
      {#each below as way (way.id)}<WayRow {board} {row} {way} title={way.name} />{/each}
    </div>
  {/if}
  {#each isUnfolded ? figures : setApart as setting (setting.id)}
    <div class="figure"><SettingField draft={board.draft} {setting} /></div>
  {/each}
</div>

<style>
  .below {
    margin-bottom: var(--gap);
    padding-inline-start: 12px;
    border-inline-start: 2px solid var(--edge);
  }
  .figure {
    padding-block: 6px;
  }
</style>
