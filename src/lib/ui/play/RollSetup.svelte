<!-- All that can be set before a roll. -->
<script lang="ts">
  import type { RollOptions } from '$lib/engine/rolls';
  import { optionsOn, situationsOf } from '$lib/engine/sheet/layout';
  import { attackMatrix } from '$lib/engine/sheet/matrix';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { standingTarget, type Stat } from '$lib/engine/sheet/stat';
  import { signed } from '$lib/engine/words';
  import Chip from '../kit/Chip.svelte';
  import Segmented from '../kit/Segmented.svelte';
  import Stepper from '../kit/Stepper.svelte';
  import AttackMatrix from './AttackMatrix.svelte';
  import OptionChips from './OptionChips.svelte';

  interface Props {
    sheet: Sheet;
    stat: Stat;
    /** Other numbers whose situations bear on the roll: an attack's damage. */
    related?: Stat[];
    /** What the switches are on, where that is not the number itself. */
    optionsFor?: string[];
    given: RollOptions;
  }

  let { sheet, stat, related = [], optionsFor, given = $bindable() }: Props = $props();

  const EDGES = [
    { value: -1, label: 'Disadvantage' },
    { value: 0, label: 'Plain' },
    { value: 1, label: 'Advantage' }
  ];
  const USUAL_TARGET = 12;

  const { edge = 0, bonus = 0, tags = [], options = {} } = $derived(given);
  const target = $derived(given.target ?? standingTarget(stat.method, sheet) ?? 0);
  const groups = $derived(stat.groups ?? []);
  const matrix = $derived(attackMatrix({ ...stat, value: stat.value + bonus }));
  const situations = $derived(new Set([stat, ...related].flatMap(situationsOf)));

  function set(change: RollOptions): void {
    given = { ...given, ...change };
  }

  /** 0 stands for not known. The first step up from it goes to a likely figure. */
  function setTarget(value: number): void {
    set({ target: target === 0 && value === 1 ? USUAL_TARGET : value || undefined });
  }

  function flip(tag: string): void {
    set({ tags: tags.includes(tag) ? tags.filter((each) => each !== tag) : [...tags, tag] });
  }
</script>

{#if stat.method?.sides === 20 || (stat.method?.count ?? 1) > 1}
  <Segmented label="Advantage" options={EDGES} value={edge} onchange={(value) => set({ edge: value })} />
{/if}
{#if stat.method}
  <Stepper
    label="Modifier"
    value={bonus}
    min={-100}
    max={100}
    step={stat.method.sides === 100 ? 5 : 1}
    format={signed}
    onchange={(value) => set({ bonus: value })}
  />
{/if}
{#if matrix.length > 0}
  <AttackMatrix cells={matrix} target={given.target} onpick={(picked) => set({ target: picked })} />
{:else if stat.method?.kind === 'bonus' || stat.method?.withDc}
  <Stepper
    label={groups.includes('attack') ? 'Foe’s AC' : 'DC'}
    hint="If the GM has said"
    value={target}
    min={0}
    max={99}
    format={(value) => (value === 0 ? '?' : String(value))}
    onchange={setTarget}
  />
{/if}
{#if situations.size > 0}
  <div class="cluster" role="group" aria-label="Situations">
    {#each situations as situation (situation)}
      <Chip pressed={tags.includes(situation)} onclick={() => flip(situation)}>{situation}</Chip>
    {/each}
  </div>
{/if}
<OptionChips
  options={optionsOn(sheet, ...(optionsFor ?? [stat.id, ...groups]))}
  bind:chosen={() => options, (value) => set({ options: value })}
/>

<style>
  .cluster {
    gap: 0 6px;
  }
</style>
