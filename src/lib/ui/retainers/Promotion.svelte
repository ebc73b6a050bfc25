<!-- Makes a retainer the player's next character, with as much of the master's gear as the player chooses. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import type { Character } from '$lib/engine/character';
  import { parcelOf } from '$lib/engine/parcel';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { untrack } from 'svelte';
  import { address } from '../kit/address';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import Switch from '../kit/Switch.svelte';
  import { playMoves } from '../session/moves';
  import { namesOf } from '../share/messages';
  import { everything, nothing } from './belongings';
  import BelongingsPicker from './BelongingsPicker.svelte';
  import { fellowsOf, promoting } from './steps';

  interface Props {
    master: Sheet;
    heir: Character;
    company: Character[];
    onclose: () => void;
  }

  let { master, heir, company, onclose }: Props = $props();

  const inherits = untrack(() => master.has('dead'));

  let picked = $state(untrack(() => (inherits ? everything(master) : nothing())));
  let theyFollow = $state(inherits);

  const { name } = $derived(master.character);
  const fellows = $derived(fellowsOf(heir, master.character, company));

  async function promote(): Promise<void> {
    const { id } = heir;
    const parcel = parcelOf(master, $state.snapshot(picked));
    if (await playMoves(promoting(master.character, heir, parcel, fellows, theyFollow)))
      await goto(address('play/', { id }));
  }
</script>

<Dialog
  title="{inherits ? 'Carry on as' : 'Promote'} {heir.name}"
  subtitle="{heir.name} stops being a retainer, and takes what you choose from {name}"
  {onclose}
>
  {#if fellows.length > 0}
    <Switch
      label="{namesOf(fellows)} will serve {heir.name}"
      hint={inherits ? 'Otherwise they go their own way' : `Otherwise they stay with ${name}`}
      bind:checked={theyFollow}
    />
  {/if}
  <BelongingsPicker sheet={master} bind:picked />
  {#snippet actions()}
    <Button variant="primary" onclick={promote}>Play as {heir.name}</Button>
  {/snippet}
</Dialog>
