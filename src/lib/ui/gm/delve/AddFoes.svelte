<script lang="ts">
  import type { Muster } from '$lib/share/gm/fight';
  import { isRollable } from '$lib/tables/roll';
  import BottomSheet from '../../kit/BottomSheet.svelte';
  import Button from '../../kit/Button.svelte';
  import Chip from '../../kit/Chip.svelte';
  import Field from '../../kit/Field.svelte';
  import Stepper from '../../kit/Stepper.svelte';

  let { onadd, onclose }: { onadd: (foes: Muster) => unknown; onclose: () => void } = $props();

  const USUAL_HIT_DICE = ['1d4', '1d6', '1d8', '2d8', '3d8', '4d8'];

  let name = $state('');
  let count = $state(1);
  let hp = $state('1d8');
  let morale = $state(7);

  const error = $derived(isRollable(hp) ? undefined : 'Write a number, or dice such as 2d8+1.');
</script>

<BottomSheet title="Add foes" {onclose}>
  <Field label="Name"><input maxlength="100" placeholder="Foe" bind:value={name} /></Field>
  <Stepper label="How many" min={1} max={50} bind:value={count} />
  <Field label="Hit points" hint="A number, or dice to roll for each" {error}>
    <input autocapitalize="off" autocomplete="off" maxlength="40" bind:value={hp} />
  </Field>
  <div class="cluster">
    {#each USUAL_HIT_DICE as dice (dice)}<Chip pressed={hp === dice} onclick={() => (hp = dice)}>
        {dice}
      </Chip>{/each}
  </div>
  <Stepper label="Morale" min={2} max={12} bind:value={morale} />
  {#snippet footer()}
    <div class="actions">
      <Button
        variant="primary"
        disabled={error !== undefined}
        onclick={() => onadd({ name: name.trim() || 'Foe', count, hp, morale })}
      >
        Add
      </Button>
    </div>
  {/snippet}
</BottomSheet>
