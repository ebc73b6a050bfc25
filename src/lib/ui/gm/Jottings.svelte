<script lang="ts">
  import { shownPools } from '$lib/engine/sheet/layout';
  import { changeMember } from '$lib/share/gm/members';
  import type { Seat } from '$lib/share/gm/parties';
  import type { Jottings } from '$lib/store/kinds/party';
  import X from '@lucide/svelte/icons/x';
  import BottomSheet from '../kit/BottomSheet.svelte';
  import Button from '../kit/Button.svelte';
  import Chip from '../kit/Chip.svelte';
  import Field from '../kit/Field.svelte';
  import Notice from '../kit/Notice.svelte';
  import Stepper from '../kit/Stepper.svelte';
  import type { GmScreen } from './screen.svelte';

  let { screen, seat, onclose }: { screen: GmScreen; seat: Seat; onclose: () => void } = $props();

  const LOWEST_HEALTH = -999;
  const suggestionsId = $props.id();

  let typed = $state('');

  const { member, sheet } = $derived(seat);
  const pools = $derived(sheet && !member.run ? shownPools(sheet).filter(({ steps }) => !steps) : []);
  const known = $derived(
    [...(sheet?.rulebook.conditions.values() ?? [])].filter(({ ruled, kind }) => !ruled && !kind)
  );

  function jot(change: (jottings: Jottings) => unknown): Promise<boolean> {
    return screen.change((party) => changeMember(party, member.id, ({ jottings }) => change(jottings)));
  }

  async function addCondition(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = typed.trim();
    if (name !== '' && (await jot(({ conditions }) => conditions.push(name)))) typed = '';
  }
</script>

<BottomSheet
  title="Jot on {member.character.name}"
  subtitle="On your copy. The next scan resets the figures"
  {onclose}
>
  {#if screen.task.problem}<Notice title="Not saved">{screen.task.problem}</Notice>{/if}
  {#each pools as { id, name, value, max, role } (id)}
    <Stepper
      label={name}
      {value}
      {max}
      min={role === 'health' ? LOWEST_HEALTH : 0}
      onchange={(set) => jot((jottings) => (jottings.pools[id] = set))}
    />
  {/each}
  {#if Object.keys(member.jottings.pools).length > 0}
    <Button onclick={() => jot((jottings) => (jottings.pools = {}))}>Back to the player’s figures</Button>
  {/if}
  <form class="cluster" onsubmit={addCondition}>
    <div>
      <Field label="Condition"><input list={suggestionsId} maxlength="200" bind:value={typed} /></Field>
    </div>
    <button type="submit" disabled={typed.trim() === ''}>Add</button>
  </form>
  <datalist id={suggestionsId}>
    {#each known as { id, name } (id)}<option value={name}></option>{/each}
  </datalist>
  <div class="cluster">
    {#each member.jottings.conditions as name, index (index)}
      <Chip
        tone="gold"
        label="Remove {name}"
        onclick={() => jot(({ conditions }) => conditions.splice(index, 1))}
      >
        {name}<X size={14} />
      </Chip>
    {/each}
  </div>
  <Field label="Note">
    <textarea
      defaultValue={member.jottings.note}
      maxlength="100000"
      oninput={({ currentTarget: { value } }) => jot((jottings) => (jottings.note = value))}></textarea>
  </Field>
</BottomSheet>

<style>
  form {
    align-items: end;
  }

  form div {
    flex: 1 1 8rem;
  }
</style>
