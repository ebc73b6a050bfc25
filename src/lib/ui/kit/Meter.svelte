<script lang="ts">
  import type { Tone } from './tone';

  let {
    label,
    value,
    max,
    tone = 'gold'
  }: { label: string; value: number; max: number; tone?: Tone } = $props();

  const share = $derived(max > 0 ? Math.max(0, Math.min(1, value / max)) : 0);
</script>

<span
  class="meter"
  role="meter"
  aria-label={label}
  aria-valuenow={value}
  aria-valuemin={Math.min(0, value)}
  aria-valuemax={Math.max(max, value)}
  aria-valuetext="{value} of {max}"
  data-tone={tone}
>
  <span class="fill" style:width="{share * 100}%"></span>
</span>

<style>
  .meter {
    display: block;
    width: 100%;
    height: 7px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--edge);
  }
  .fill {
    display: block;
    height: 100%;
    background: var(--tone);
    transition: width 200ms;
  }
</style>
