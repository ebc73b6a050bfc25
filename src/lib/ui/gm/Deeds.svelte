<script lang="ts">
  import { doersOf } from '$lib/share/gm/hand-outs';
  import type { OpenParty } from '$lib/share/gm/parties';
  import { rewardInWords } from '$lib/share/words';
  import { newId } from '$lib/store/ids';
  import type { Deed } from '$lib/store/kinds/party';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import BottomSheet from '../kit/BottomSheet.svelte';
  import Button from '../kit/Button.svelte';
  import Confirm from '../kit/Confirm.svelte';
  import Empty from '../kit/Empty.svelte';
  import Field from '../kit/Field.svelte';
  import Notice from '../kit/Notice.svelte';
  import Row from '../kit/Row.svelte';
  import Segmented from '../kit/Segmented.svelte';
  import Stepper from '../kit/Stepper.svelte';
  import { namesOf } from '../share/messages';
  import type { GmScreen } from './screen.svelte';

  let { screen, open }: { screen: GmScreen; open: OpenParty } = $props();

  let edited = $state<Deed>();
  let deleting = $state(false);

  const { party, rulebook } = $derived(open);
  const abilities = $derived(
    rulebook?.game.abilities.map(({ id, short }) => ({ value: id, label: short })) ?? []
  );

  function detailOf(deed: Deed): string {
    const doers = doersOf(party, deed);
    return rewardInWords(deed, rulebook) + (doers.length > 0 ? ` · done by ${namesOf(doers)}` : '');
  }

  function begin(): void {
    edited = { id: newId(5), name: '', ability: abilities[0]?.value ?? '', pips: 1 };
  }

  async function setDeeds(change: (deeds: Deed[]) => Deed[]): Promise<void> {
    deleting = false;
    if (await screen.change((changed) => (changed.deeds = change(changed.deeds)))) edited = undefined;
  }

  function save(deed: Deed): Promise<void> {
    return setDeeds((deeds) => {
      const place = deeds.findIndex(({ id }) => id === deed.id);
      return place < 0 ? [...deeds, deed] : deeds.with(place, deed);
    });
  }
</script>

{#if rulebook && !rulebook.parts.some((rule) => rule.on?.deedDone)}
  <Notice tone="gold" title="{rulebook.name} does not reward deeds">
    To give pips for them, switch on a rule for deeds in the Rules tab.
  </Notice>
{/if}
<div class="list">
  {#each party.deeds as deed (deed.id)}
    <Row title={deed.name} detail={detailOf(deed)} onclick={() => (edited = { ...deed })} />
  {:else}
    <Empty
      title="No deeds yet"
      text="List the feats that earn pips. When someone does one, award it from “Hand out”."
      icon={EyeOff}
    />
  {/each}
</div>
{#if rulebook}
  <Button variant="primary" onclick={begin}>Add a deed</Button>
{:else}
  <p class="hint">Scan a player or choose the party’s rulebook first: a deed raises one of its abilities.</p>
{/if}

{#if edited}
  {const deed = $derived(edited)}
  <BottomSheet title="A secret deed" onclose={() => (edited = undefined)}>
    {#if screen.task.problem}<Notice title="Not saved">{screen.task.problem}</Notice>{/if}
    <Field label="The deed"><input maxlength="200" bind:value={deed.name} /></Field>
    <Segmented label="Ability" options={abilities} bind:value={deed.ability} />
    <Stepper label="Pips" min={1} max={99} bind:value={deed.pips} />
    {#snippet footer()}
      <div class="actions">
        {#if party.deeds.some(({ id }) => id === deed.id)}<Button onclick={() => (deleting = true)}>
            Delete
          </Button>{/if}
        <Button variant="primary" disabled={deed.name.trim() === ''} onclick={() => save({ ...deed })}>
          Save
        </Button>
      </div>
    {/snippet}
  </BottomSheet>
  {#if deleting}
    <Confirm
      title="Delete this deed?"
      action="Delete"
      onconfirm={() => setDeeds((deeds) => deeds.filter(({ id }) => id !== deed.id))}
      onclose={() => (deleting = false)}
    />
  {/if}
{/if}
