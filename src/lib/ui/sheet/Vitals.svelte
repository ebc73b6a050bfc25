<!-- Health, magic, defence, conditions and the marks of the rulebook. Without `on`, it is only for reading. -->
<script lang="ts" module>
  import type { Stat } from '$lib/engine/sheet/stat';

  export interface VitalsActions {
    pool(id: string): void;
    stat(stat: Stat): void;
    effect(id: number): void;
    add(): void;
  }
</script>

<script lang="ts">
  import { labelOf } from '$lib/engine/sheet/effects';
  import { captionOf, chipsOf, marksOf, shownPools, statsUnder, writtenOf } from '$lib/engine/sheet/layout';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import Chip from '../kit/Chip.svelte';
  import { toneOf } from '../move/tone';
  import Figure from './Figure.svelte';
  import PoolMeters from './PoolMeters.svelte';
  import Tappable from './Tappable.svelte';

  interface Props {
    sheet: Sheet;
    on?: VitalsActions;
    /** More chips, such as the clock. */
    children?: Snippet;
  }

  let { sheet, on, children }: Props = $props();

  const pools = $derived(shownPools(sheet));
  const summed = $derived(pools.flatMap(({ sums = [] }) => sums));
  const counters = $derived(pools.filter(({ id, role }) => !role && !summed.includes(id)));
  const [defence, ...others] = $derived(statsUnder(sheet, 'Vitals'));
</script>

<section class="card" aria-label="Vitals">
  <div class="top">
    <PoolMeters pools={pools.filter(({ role }) => role)} onpool={on?.pool} />
    {#if defence}
      <div class="defence">
        <svg viewBox="0 0 60 68" preserveAspectRatio="none" aria-hidden="true">
          <path d="M30 1C22 6 12 8 1 8V36C1 52 14 62 30 67C46 62 59 52 59 36V8C48 8 38 6 30 1Z" />
        </svg>
        <Tappable onclick={on && (() => on.stat(defence))}>
          <small>{defence.short ?? defence.name}</small>
          <span class="display"><Figure stat={defence} /></span>
        </Tappable>
      </div>
    {/if}
  </div>
  <div class={['chips', { read: !on }]}>
    {#each [...chipsOf(sheet), ...marksOf(sheet)] as held (held.effect.id)}
      <Chip
        tone={held.condition.kind ? 'gold' : toneOf(held.condition.tone ?? 'bad')}
        onclick={on && (() => on.effect(held.effect.id))}
      >
        {labelOf(held, sheet)}
      </Chip>
    {/each}
    {#each others as stat (stat.id)}
      <Chip onclick={on && (() => on.stat(stat))}>
        {captionOf(stat, sheet)}
        <Figure {stat} shown={writtenOf(stat, sheet)} />
      </Chip>
    {/each}
    {#each counters as pool (pool.id)}
      <Chip onclick={on && (() => on.pool(pool.id))}>
        {pool.short ?? pool.name} <strong>{pool.shown}{pool.shownMax && ` / ${pool.shownMax}`}</strong>
      </Chip>
    {/each}
    {@render children?.()}
    {#if on && !sheet.has('dead')}<Chip label="Add a condition" onclick={on.add}>
        <Plus size={16} />
      </Chip>{/if}
  </div>
</section>

<style>
  .card {
    padding-block: 10px 4px;
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 14px;
  }
  .defence {
    position: relative;
    display: grid;
    min-width: 3.75rem;
    min-height: 4.25rem;
    padding: 0 6px 4px;
    text-align: center;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: var(--soft);
    stroke-width: 1.5;
    pointer-events: none;
  }
  .display {
    font-size: var(--size-title);
    line-height: 1;
  }
  .display > :global(*) {
    font-weight: inherit;
  }
  small {
    order: 1;
    font-size: var(--size-caption);
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 0 6px;
    margin-top: 4px;
  }
  .read {
    gap: 6px;
    margin-block: 10px 6px;
  }
</style>
