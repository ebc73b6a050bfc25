<script lang="ts">
  import type { Rulebook } from '$lib/engine/rulebook';
  import { GmTables } from '$lib/party/tables';
  import type { Table, TableRole } from '$lib/tables/table';
  import Dices from '@lucide/svelte/icons/dices';
  import Button from '../../kit/Button.svelte';
  import { signed } from '$lib/engine/words';
  import Stepper from '../../kit/Stepper.svelte';
  import HabitSwitch from '../../session/HabitSwitch.svelte';
  import RuleText from '../../kit/RuleText.svelte';
  import type { GmDice } from './dice.svelte';

  let { dice, rulebook, common }: { dice: GmDice; rulebook?: Rulebook; common: Table[] } = $props();

  const tables = $derived(new GmTables(rulebook, common));
  const criticals = $derived(
    rulebook?.inForce.find(({ fills, text }) => text && fills?.includes('critical'))
  );

  let modifier = $state(0);
  let country = $state(0);
  let morale = $state(7);
</script>

{#snippet buttons(roles: TableRole[], bonus = 0)}
  <div class="actions">
    {#each roles.flatMap((role) => tables.withRole(role)) as table (table.id)}
      <Button onclick={() => dice.table(table, tables.find, bonus)}><Dices size={18} />{table.name}</Button>
    {:else}
      <p class="hint">The party’s rulebook has no table for these.</p>
    {/each}
  </div>
{/snippet}

<section class="card stack">
  <h2 class="caption">Reaction</h2>
  <Stepper label="Modifier" min={-10} max={10} format={signed} bind:value={modifier} />
  {@render buttons(['reaction'], modifier)}
</section>
<section class="card stack">
  <h2 class="caption">Morale</h2>
  {#if tables.withRole('morale').length > 0}
    {@render buttons(['morale'])}
  {:else}
    <Stepper label="Morale score" min={2} max={12} bind:value={morale} />
    <Button onclick={() => dice.morale(morale, 'The foes')}><Dices size={18} />Check morale</Button>
  {/if}
</section>
<section class="card stack">
  <h2 class="caption">Foes’ criticals and fumbles</h2>
  {@render buttons(['critical', 'fumble'])}
  {#if criticals}
    <details>
      <summary>{criticals.name}</summary>
      <div class="stack"><RuleText rule={criticals} /></div>
    </details>
  {/if}
</section>
<section class="card stack">
  <h2 class="caption">Travel</h2>
  <Stepper label="Country and care" min={-10} max={10} format={signed} bind:value={country} />
  {@render buttons(['travel'], country)}
</section>
<section class="card stack">
  <h2 class="caption">Encounters</h2>
  {@render buttons(['encounter'])}
</section>
<section class="card stack">
  <h2 class="caption">Finds</h2>
  {@render buttons(['find'])}
</section>
<HabitSwitch />
