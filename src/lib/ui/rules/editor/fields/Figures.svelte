<!-- A whole number for each of some things. 0 stands for none, and is not stored. -->
<script lang="ts">
  import { figure, type Option } from '$lib/engine';
  import Stepper from '../../../kit/Stepper.svelte';

  interface Props {
    label: string;
    of: readonly Option[];
    figures: Record<string, number> | undefined;
    min?: number;
    format?: (value: number) => string;
  }

  let { label, of, figures = $bindable(), min = 0, format = figure }: Props = $props();

  function set(id: string, value: number): void {
    const entries = Object.entries({ ...figures, [id]: value }).filter(
      ([key, each]) => key !== id || each !== 0
    );
    figures = entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }
</script>

{#if of.length > 0}
  <details>
    <summary>{label}</summary>
    {#each of as { id, name } (id)}
      <Stepper
        label={name}
        {min}
        max={9999}
        format={(value) => (figures?.[id] === undefined ? '–' : format(value))}
        value={figures?.[id] ?? 0}
        onchange={(value) => set(id, value)}
      />
    {/each}
  </details>
{/if}
