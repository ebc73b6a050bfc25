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

  const SHORT_CAPTION = 8;

  function captionOf(stat: Stat): string {
    return stat.caption?.(sheet) ?? stat.short ?? stat.name;
  }

  /** Short captions fit six to a row on a phone, and longer ones three. */
  function areShort(stats: readonly Stat[]): boolean {
    return stats.every((stat) => captionOf(stat).length <= SHORT_CAPTION && stat.shown.length <= 4);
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
    <div class={['tiles', { short: areShort(shown) }]}>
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
    grid-template-columns: repeat(auto-fit, minmax(5.75rem, 1fr));
    gap: 6px;
  }
  .short {
    grid-template-columns: repeat(auto-fit, minmax(max(44px, 3.125rem), 1fr));
    gap: 5px;
  }
  .figure {
    font-size: 1.3125rem;
  }
  small {
    font-size: 0.75rem;
  }
  .short small {
    white-space: nowrap;
    letter-spacing: -0.01em;
  }
</style>
