<!-- Each reason of a number with its source, those that do not count included. -->
<script lang="ts">
  import { changeInWords } from '$lib/engine/sheet/layout';
  import { show, type Stat } from '$lib/engine/sheet/stat';

  let { stat }: { stat: Stat } = $props();
</script>

<ul>
  {#each stat.reasons as reason, index (index)}
    <li class={{ idle: reason.idle }}>
      <span>
        {reason.source}{reason.type && ` (${reason.type})`}
        {#if reason.idle}<small>{reason.idle}</small>{/if}
      </span>
      <span class="value">
        {reason.op === 'base' ? show(stat, reason.value) : changeInWords(reason.op, reason.value)}
      </span>
    </li>
  {/each}
  {#if stat.overridden}
    <li>
      <span>Set by hand <small>The rules give {show(stat, stat.derived)}</small></span>
      <span class="value">{stat.shown}</span>
    </li>
  {/if}
</ul>
{#if stat.method?.kind === 'over' && stat.reasons.length > 1}<small>
    A bonus lowers the roll that you need.
  </small>{/if}

<style>
  ul {
    padding: 0;
    font-size: 0.9375rem;
  }
  li {
    display: flex;
    justify-content: space-between;
    gap: var(--gap);
    padding-block: 3px;
  }
  li small {
    display: block;
  }
  .value {
    flex: none;
    font-weight: 600;
  }
  .idle {
    color: var(--soft);
  }
  .idle .value {
    text-decoration: line-through;
  }
</style>
