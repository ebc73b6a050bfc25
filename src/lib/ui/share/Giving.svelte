<script lang="ts">
  import { request } from '$lib/engine/core';
  import type { HandOut } from '$lib/engine/hand-out';
  import { isEmpty, parcelOf, type Picked } from '$lib/engine/parcel';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { giftOf, giftsGiven } from '$lib/share/gifts';
  import { portionInWords } from '$lib/share/words';
  import { characters } from '$lib/store/characters';
  import Gift from '@lucide/svelte/icons/gift';
  import { untrack } from 'svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import Field from '../kit/Field.svelte';
  import { Live } from '../kit/live.svelte';
  import ReadFailure from '../kit/ReadFailure.svelte';
  import Row from '../kit/Row.svelte';
  import { nothing } from '../retainers/belongings';
  import BelongingsPicker from '../retainers/BelongingsPicker.svelte';
  import { neighboursOf } from '../retainers/neighbours';
  import { handing } from '../retainers/steps';
  import CharacterPage from '../session/CharacterPage.svelte';
  import type { Session } from '../session/session.svelte';
  import Code from './Code.svelte';

  let { session, sheet, firstItem }: { session: Session; sheet: Sheet; firstItem?: number } = $props();

  let picked = $state<Picked>(untrack(() => ({ items: firstItem ? { [firstItem]: 1 } : {}, coins: {} })));
  let takerId = $state<string>();
  let shown = $state.raw<HandOut>();

  const { character, rulebook } = $derived(sheet);
  const given = new Live([characters], () => giftsGiven(character));
  const neighbours = new Live([characters], () => neighboursOf(character.id));
  const taker = $derived(neighbours.value?.find(({ id }) => id === takerId));
  const parcel = $derived(parcelOf(sheet, $state.snapshot(picked)));

  function contentsOf(gift: HandOut): string {
    return gift.portions.flatMap((portion) => portionInWords(portion, rulebook)).join(', ');
  }

  async function give(): Promise<void> {
    const gift = taker ? undefined : giftOf(sheet, $state.snapshot(picked));
    const saving = taker && session.run(handing(character, taker, parcel));
    if (!(await (gift ? session.play(request('give', { gift })) : saving))) return;
    [shown, picked] = [gift, nothing()];
  }
</script>

<CharacterPage {session} subtitle="Give gear or coin">
  <section class="card stack">
    {#if neighbours.value?.length}
      <Field label="Who takes it">
        <select bind:value={takerId}>
          <option value={undefined}>Someone on another phone</option>
          {#each neighbours.value as { id, name, title } (id)}<option value={id}>
              {name} · {title}
            </option>{/each}
        </select>
      </Field>
    {/if}
    <BelongingsPicker {sheet} bind:picked />
    {#if !taker}<p class="hint">
        It leaves your sheet at once. Once another phone takes it, Undo cannot recall it.
      </p>{/if}
  </section>

  <ReadFailure of={given} />
  {#if given.value?.length}
    <h2 class="caption">Show a gift again</h2>
    <div class="list">
      {#each given.value as gift (gift.id)}<Row
          title={contentsOf(gift)}
          onclick={() => (shown = gift)}
        />{/each}
    </div>
  {/if}
  {#snippet buttons()}
    <Button variant="primary" disabled={isEmpty(parcel)} onclick={give}>
      <Gift size={18} />{taker ? `Give to ${taker.name}` : 'Give and show the code'}
    </Button>
  {/snippet}
</CharacterPage>

{#if shown}
  <Dialog
    title={contentsOf(shown)}
    subtitle="Show it to one player: whoever scans it can take it"
    onclose={() => (shown = undefined)}
  >
    <Code payload={{ kind: 'hand-out', handOut: shown }} title="A gift from {character.name}" />
  </Dialog>
{/if}
