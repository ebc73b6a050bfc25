<script lang="ts">
  import { figure, LARGEST } from '$lib/engine';
  import {
    columnsOf,
    levelCount,
    levelInWords,
    setColumns,
    TOP_LEVEL,
    withCell,
    withLevels,
    type ClassPart,
    type Column
  } from '$lib/packs/writing/level-table';
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import { editing } from '../../../kit/back.svelte';
  import Dialog from '../../../kit/Dialog.svelte';
  import Button from '../../../kit/Button.svelte';
  import Row from '../../../kit/Row.svelte';
  import Stepper from '../../../kit/Stepper.svelte';
  import Switch from '../../../kit/Switch.svelte';
  import { getBench } from '../bench.svelte';
  import Several from '../fields/Several.svelte';
  import PasteLevels from './PasteLevels.svelte';

  let { part }: { part: ClassPart } = $props();

  const bench = getBench();
  const NO_SPELLS = -1;
  const LIMITS = {
    xp: { min: 0, max: LARGEST, step: 100 },
    attack: { min: -99, max: 999 },
    save: { min: -99, max: 999 },
    skill: { min: 0, max: 999 },
    slots: { min: NO_SPELLS, max: 99, format: (count: number) => (count === NO_SPELLS ? '–' : figure(count)) }
  };

  /** The table as it was when the level was opened, which says how far each band of levels runs. */
  let open = $state.raw<{ level: number; before: Column[] }>();

  const columns = $derived(columnsOf(part, bench.rulebook));

  const levels = $derived(levelCount(part));
  const plain = $derived(bench.draft.plain.rulebook);
  const others = $derived([...plain.classes.values()]);
  const skills = $derived([...bench.rulebook.skills.values()]);
  /** Where skills are bought with points, no table gives them. */
  const ratesSkills = $derived(
    skills.length > 0 && !others.some(({ skillPoints, classSkills }) => skillPoints ?? classSkills)
  );

  function setRatedSkills(ids: string[] = []): void {
    const usual = (id: string): number[] => others.find((each) => each.skills?.[id])?.skills?.[id] ?? [1];
    part.skills =
      ids.length > 0
        ? Object.fromEntries(ids.map((id) => [id, part.skills?.[id] ?? [...usual(id)]]))
        : undefined;
  }

  function setOwnXp(isOn: boolean): void {
    part.xp = isOn
      ? withLevels([{ kind: 'xp', id: 'xp', name: 'XP', cells: [0] }], levels)[0]?.cells.map(Number)
      : undefined;
  }

  function show(level: number): void {
    open = { level, before: columns };
  }

  function set(place: number, value: number): void {
    const column = open?.before[place];
    if (!open || !column) return;
    const cell = column.kind === 'slots' && value === NO_SPELLS ? null : value;
    setColumns(part, columns.with(place, withCell(column, open.level, cell)));
  }
</script>

{#if plain.game.isPack}
  <Switch label="Has its own XP for each level" checked={Boolean(part.xp?.length)} onchange={setOwnXp} />
{/if}
{#if plain.game.isPack || plain.capabilities.has('levels')}
  {#if part.casting}
    {const casting = $derived(part.casting)}
    <Switch
      label="Spells a day, by level"
      checked={casting.slots !== undefined}
      onchange={(on) => (casting.slots = on ? [[null, 1]] : undefined)}
    />
  {/if}
  <Stepper
    label="Top level"
    min={1}
    max={TOP_LEVEL}
    value={levels}
    onchange={(count) => setColumns(part, withLevels(columns, count))}
  />
  <details>
    <summary>XP, attack and saves by level</summary>
    <div class="list">
      {#each Array(levels).keys() as index (index)}
        <Row
          title="Level {index + 1}"
          detail={levelInWords(columns, index + 1)}
          onclick={() => show(index + 1)}
        />
      {/each}
    </div>
  </details>
  <Button onclick={() => (editing.what = 'paste')}>
    <ClipboardPaste size={18} />Paste levels from a spreadsheet
  </Button>
{/if}
{#if ratesSkills}
  <details>
    <summary>Skills</summary>
    <Several
      label="Those that come with the class"
      noun="skill"
      choices={skills}
      bind:chosen={() => Object.keys(part.skills ?? {}), setRatedSkills}
    />
  </details>
{/if}

{#if open}
  {const { level } = $derived(open)}
  <Dialog
    title="Level {level}"
    subtitle="A change runs on through higher levels that had the same figure"
    onclose={() => (open = undefined)}
  >
    {#each columns as { kind, id, name, cells }, place (kind + id)}
      <Stepper
        label={name}
        {...LIMITS[kind]}
        value={cells[level - 1] ?? NO_SPELLS}
        onchange={(value) => set(place, value)}
      />
    {/each}
    {#snippet footer()}
      <div class="actions">
        <Button disabled={level === 1} onclick={() => show(level - 1)}>Level before</Button>
        <Button disabled={level === levels} onclick={() => show(level + 1)}>Next level</Button>
      </div>
    {/snippet}
  </Dialog>
{:else if editing.what === 'paste'}
  <PasteLevels
    of={bench.nameOf(part)}
    {columns}
    onread={({ columns: pasted, hitDie }) => {
      setColumns(part, pasted);
      if (hitDie) part.hitDie = hitDie;
    }}
    onclose={() => (editing.what = undefined)}
  />
{/if}
