<!-- A number as the sheet writes it, marked while it is shifted, set by hand, or rolled with an edge. -->
<script lang="ts">
  import type { Stat } from '$lib/engine/sheet/stat';

  let { stat, shown = stat.shown }: { stat: Stat; shown?: string } = $props();

  const lean = $derived(Math.sign(stat.shift || stat.edge));
</script>

<span class={['display', { better: lean > 0, worse: lean < 0 }]}>
  {shown}{#if stat.overridden}<span class="mark" role="img" aria-label="set by hand">
      ✱
    </span>{/if}{#if lean !== 0}<span
      class="mark"
      role="img"
      aria-label={lean > 0 ? 'better than usual' : 'worse than usual'}
    >
      {lean > 0 ? '▲' : '▼'}
    </span>{/if}
</span>

<style>
  .display {
    white-space: nowrap;
  }
  .better {
    color: var(--moss);
  }
  .worse {
    color: var(--blood);
  }
  .mark {
    margin-inline-start: 2px;
    font: 0.625rem system-ui;
    vertical-align: 0.25em;
  }
</style>
