<script lang="ts">
  import type { Roll } from '$lib/packs/fields';
  import Pair from './Pair.svelte';
  import Pick from './Pick.svelte';

  let { label, roll = $bindable() }: { label: string; roll: Roll | undefined } = $props();

  const WAYS = { under: 'At or under it', over: 'At or over it', bonus: 'Plus it' };
  const USUAL = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100', '2d6', '3d6', '2d8', '2d10', '2d12'];

  function setDice(dice: string | undefined): void {
    const [count, sides] = dice?.split('d').map(Number) ?? [];
    roll = sides ? { kind: roll?.kind ?? 'under', sides, count: count || undefined } : undefined;
  }
</script>

<Pair>
  <Pick
    {label}
    none="Nothing"
    choices={USUAL.map((id) => ({ id, name: id }))}
    bind:value={() => roll && `${roll.count ?? ''}d${roll.sides}`, setDice}
  />
  {#if roll}<Pick label="Which way" choices={WAYS} bind:value={roll.kind} />{/if}
</Pair>
