<!-- Passes gear and coin between two characters on this phone: either way, or from the dead to the living. -->
<script lang="ts">
  import { isEmpty, parcelOf } from '$lib/engine/parcel';
  import { characters } from '$lib/store/characters';
  import Button from '../kit/Button.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Field from '../kit/Field.svelte';
  import { Live } from '../kit/live.svelte';
  import ReadFailure from '../kit/ReadFailure.svelte';
  import Segmented from '../kit/Segmented.svelte';
  import { playMoves } from '../session/moves';
  import { open } from '../session/opening';
  import { burdenOn, nothing } from './belongings';
  import BelongingsPicker from './BelongingsPicker.svelte';
  import { neighboursOf } from './neighbours';
  import { handing } from './steps';

  interface Props {
    /** The retainer, or the dead. */
    id: string;
    /** The other of the two. Without it the player picks one. */
    otherId?: string;
    ondone?: (takerId: string) => unknown;
    onclose: () => void;
  }

  let { id, otherId, ondone, onclose }: Props = $props();

  let way = $state('to');
  let chosen = $state<string>();
  let picked = $state(nothing());

  const neighbours = new Live([characters], () => neighboursOf(id));
  const partnerId = $derived(chosen ?? otherId ?? neighbours.value?.[0]?.id);
  const pair = new Live([characters], () => Promise.all([open(id), partnerId ? open(partnerId) : undefined]));

  const [one, other] = $derived((pair.value ?? []).map((opened) => opened?.sheet));
  const isFromTheDead = $derived(one?.has('dead') || other?.has('dead'));
  const oneGives = $derived(isFromTheDead ? one?.has('dead') : way === 'from');
  const [giver, taker] = $derived(oneGives ? [one, other] : [other, one]);
  const parcel = $derived(giver && parcelOf(giver, $state.snapshot(picked)));
  const burden = $derived(taker && parcel && !isEmpty(parcel) ? burdenOn(taker, parcel) : []);

  function turn(next: string): void {
    way = next;
    chosen = undefined;
    picked = nothing();
  }

  async function handOver(): Promise<void> {
    const [from, to] = [giver?.character, taker?.character];
    if (!from || !to || !parcel || !(await playMoves(handing(from, to, parcel)))) return;
    await (ondone ? ondone(to.id) : onclose());
  }
</script>

<Dialog
  title="Pass gear"
  subtitle={isFromTheDead ? `What ${giver?.character.name} left` : undefined}
  {onclose}
>
  <ReadFailure of={neighbours} />
  <ReadFailure of={pair} />
  {#if one && !isFromTheDead}
    {const { name } = $derived(one.character)}
    <Segmented
      label="Which way"
      options={[
        { value: 'to', label: `To ${name}` },
        { value: 'from', label: `From ${name}` }
      ]}
      value={way}
      onchange={turn}
    />
  {/if}
  {#if oneGives && neighbours.value && neighbours.value.length > 1}
    <Field label="Who takes it">
      <select bind:value={() => partnerId, (value) => (chosen = value)}>
        {#each neighbours.value as each (each.id)}<option value={each.id}>
            {each.name} · {each.title}
          </option>{/each}
      </select>
    </Field>
  {/if}
  {#if giver && taker}
    <BelongingsPicker sheet={giver} bind:picked />
  {:else if neighbours.value?.length === 0}
    <p class="hint">Nobody on this phone is alive to take it. Make a new character first.</p>
  {/if}
  {#snippet footer()}
    {#if taker && parcel}
      {#if burden.length > 0}<p class="hint">{taker.character.name}: {burden.join(', ')}</p>{/if}
      <Button variant="primary" disabled={isEmpty(parcel)} onclick={handOver}>
        Hand to {taker.character.name}
      </Button>
    {/if}
  {/snippet}
</Dialog>
