<!-- Makes an item of the player's own, or changes one. Only the name is needed. -->
<script lang="ts">
  import type { MagicItem } from '$lib/engine/wares';
  import { magicItemsOf } from '$lib/engine/magic-items';
  import type { Request } from '$lib/engine/move';
  import type { Gear } from '$lib/engine/sheet/gear';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { usesInWords } from '$lib/engine/sheet/uses';
  import { LONGEST_LINE } from '$lib/store/limits';
  import { untrack } from 'svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import Field from '../kit/Field.svelte';
  import { Held } from '../kit/held.svelte';
  import Resumed from '../kit/Resumed.svelte';
  import Row from '../kit/Row.svelte';
  import Stepper from '../kit/Stepper.svelte';
  import ModifierPicker from '../play/ModifierPicker.svelte';
  import { modifierInWords } from '../play/targets';
  import Catalogue from './Catalogue.svelte';
  import { traitsInWords } from './describe';
  import { adding, changing, draftOf, findIn, renamed } from './item-draft';
  import MagicFields from './MagicFields.svelte';
  import TraitFields from './TraitFields.svelte';
  import WorthAndRoom from './WorthAndRoom.svelte';

  interface Props {
    item?: Gear;
    sheet: Sheet;
    /** Gives whether the move was saved. */
    onplay: (request: Request) => Promise<boolean>;
    onclose: () => void;
  }

  let { item, sheet, onplay, onclose }: Props = $props();

  const formId = $props.id();
  const start = untrack(() => item);
  const form = new Held(
    () => `item:${sheet.character.id}:${start?.id ?? 'new'}`,
    () => draftOf(item)
  );

  const { rulebook } = $derived(sheet);
  const { traits } = $derived(form.value);
  const ware = $derived(rulebook.wares.get(form.value.ware ?? ''));
  let catalogue = $state.raw<MagicItem[]>([]);
  let isCatalogueLost = $state(false);
  /** Only a new item is looked for in the catalogue. */
  const loading =
    !start &&
    untrack(() => magicItemsOf(rulebook)).then(
      (all) => (catalogue = all),
      () => (isCatalogueLost = true)
    );
  const entry = $derived(findIn(catalogue, $state.snapshot(form.value), rulebook));
  const isMagic = Boolean(draftOf(start).traits.bonus ?? start?.powers ?? start?.figures?.charges);

  /** The line that it will have under Gear. */
  const preview = $derived.by(() => {
    if (entry) return `From the rulebook: ${entry.text ?? entry.name}`;
    const thing: Gear = {
      ...$state.snapshot(traits),
      id: 0,
      name: '',
      ware: ware?.id,
      count: 1,
      place: 'pack',
      carried: true,
      inUse: false
    };
    return [
      ...traitsInWords(thing, sheet),
      ...usesInWords({ ...thing, curse: thing.curse && 'known' }, rulebook)
    ].join(' · ');
  });

  function setName(name: string): void {
    if (start) form.value.name = name;
    else form.value = renamed($state.snapshot(form.value), name, rulebook);
  }

  async function handIn(request: Request): Promise<void> {
    if (await onplay(request)) await form.forget();
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const draft = form.over(draftOf(item));
    await loading;
    await handIn(item ? changing(draft, item) : adding(draft, rulebook, catalogue));
  }
</script>

<Dialog title={start ? `Change ${start.name}` : 'Add an item'} {onclose}>
  <Resumed {form} />
  <form id={formId} class="stack" onsubmit={save}>
    <Field
      label="Name"
      hint={start ? undefined : preview || 'Such as “3 torches”, “Sword +1” or “Wand, 12 charges, 6d6”'}
    >
      <input
        required
        maxlength={LONGEST_LINE}
        dir="auto"
        autocomplete="off"
        bind:value={() => form.value.name, setName}
      />
    </Field>
    {#if !start}<Catalogue all={catalogue} typed={form.value.name} onplay={handIn} />{/if}
    {#if isCatalogueLost}<p class="hint">The magic items could not be loaded.</p>{/if}
    <Stepper label="How many" min={0} max={999_999} bind:value={form.value.count} />
    {#if sheet.defines('slots') && !traits.placeKind}
      <Stepper
        label="Slots for one"
        min={0}
        max={99}
        value={traits.slots ?? 1}
        onchange={(slots) => (traits.slots = slots)}
      />
    {/if}
    <WorthAndRoom {sheet} bind:traits={form.value.traits} />
    <TraitFields game={rulebook.game} kept={ware} bind:traits={form.value.traits} />
    {#if !start?.secret}
      <details open={isMagic}>
        <summary>Magic and charges</summary>
        <div class="stack"><MagicFields {sheet} kept={ware} bind:traits={form.value.traits} /></div>
      </details>
    {/if}
    <details open={Boolean(draftOf(start).traits.modifiers?.length)}>
      <summary>Modifiers, while worn or in hand</summary>
      <div class="stack">
        {#each traits.modifiers ?? [] as modifier, index (index)}
          <Row title={modifierInWords(modifier, sheet)}>
            <Button variant="quiet" onclick={() => traits.modifiers?.splice(index, 1)}>Remove</Button>
          </Row>
        {/each}
        <ModifierPicker {sheet} bind:modifiers={form.value.added} />
      </div>
    </details>
  </form>
  {#snippet actions()}<button class="primary" form={formId}>{start ? 'Save' : 'Add'}</button>{/snippet}
</Dialog>
