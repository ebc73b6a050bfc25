<!-- What a move has told, step by step. -->
<script lang="ts">
  import type { JournalLine } from '$lib/engine/move';
  import Die from '../kit/Die.svelte';
  import { toneOf } from './tone';

  let { lines }: { lines: JournalLine[] } = $props();

  const SHORT_LINE = 14;

  /** A run of rolls with a word each, such as six scores, goes two to a row. */
  function isShort({ text, badge, detail }: JournalLine): boolean {
    return badge !== undefined && !detail && text.length <= SHORT_LINE;
  }
</script>

<div class="lines" aria-live="polite">
  {#each lines as line, index (index)}
    <div class={['line', { short: isShort(line) }]}>
      {#if line.badge}<Die face={line.badge} tone={toneOf(line.tone)} />{/if}
      <p>
        <strong>{line.text}</strong>{#if line.detail}<small>{line.detail}</small>{/if}
      </p>
    </div>
  {/each}
</div>

<style>
  .lines {
    display: flex;
    flex-wrap: wrap;
  }
  .lines:empty {
    position: absolute;
  }
  .line {
    display: flex;
    flex: 1 1 100%;
    align-items: center;
    gap: 12px;
    padding-block: 5px;
  }
  small {
    display: block;
  }
  .short {
    flex-basis: max(50%, 10rem);
    gap: 8px;
  }
</style>
