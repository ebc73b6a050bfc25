<!-- Saves, abilities, skills and whatever else the rulebook shows. Without `on`, it is only for reading. -->
<script lang="ts">
  import { sectionsOf } from '$lib/engine/sheet/layout';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import type { Stat } from '$lib/engine/sheet/stat';
  import { favourites, isLong } from './favourites';
  import Figure from './Figure.svelte';
  import Heading from './Heading.svelte';
  import Tappable from './Tappable.svelte';

  interface Props {
    sheet: Sheet;
    on?: { tap(stat: Stat): void; section(name: string): void };
  }

  let { sheet, on }: Props = $props();

  const REM_PER_LETTER = 0.39;
  const WIDEST_TILE = 5.75;

  function captionOf(stat: Stat): string {
    return stat.caption?.(sheet) ?? stat.short ?? stat.name;
  }

  /** In rem. Tiles are as narrow as their words allow, so that saves and scores each take one row. */
  function tileWidth(stats: readonly Stat[]): number {
    const letters = stats.map((stat) => Math.max(captionOf(stat).length, stat.shown.length * 2));
    return Math.min(WIDEST_TILE, Math.max(8, ...letters) * REM_PER_LETTER);
  }
</script>

{#each sectionsOf(sheet).filter(({ name }) => name !== 'Vitals') as { name, stats } (name)}
  {const shown = $derived(on ? favourites(stats, sheet.character.pinned) : stats)}
  <section>
    <Heading
      {name}
      action={isLong(stats) ? `All ${stats.length}` : 'Options'}
      onclick={on && (() => on.section(name))}
    />
    <div class="tiles" style:--least="{tileWidth(shown)}rem">
      {#each shown as stat (stat.id)}
        <Tappable tile onclick={on && (() => on.tap(stat))}>
          <span class="figure"><Figure {stat} /></span>
          <small>{captionOf(stat)}</small>
        </Tappable>
      {/each}
    </div>
  </section>
{/each}

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--least), 1fr));
    gap: 5px;
  }
  .figure {
    font-size: 1.3125rem;
  }
  small {
    font-size: 0.75rem;
  }
</style>
