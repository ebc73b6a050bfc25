<!-- The classes, scores, wares or the like of a rulebook, to remove, put back, reorder and open. -->
<script lang="ts">
  import { offered, priceInWords } from '$lib/engine';
  import { withPacks } from '$lib/packs/assemble';
  import { OUR_CHANGES } from '$lib/packs/pack';
  import { LISTS, thingsOf, type ListKind, type Thing } from '$lib/rules/switches/lists';
  import { putBack, remove, reorder, whyItIsFixed } from '$lib/rules/switches/our-changes';
  import { fold, holdsAll, wordsOf } from '$lib/tables/search';
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { untrack } from 'svelte';
  import { editing } from '../../kit/back.svelte';
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Row from '../../kit/Row.svelte';
  import SearchBox from '../../kit/SearchBox.svelte';
  import Switch from '../../kit/Switch.svelte';
  import type { RulebookDraft } from '../draft.svelte';
  import type { Whose } from '../opening';
  import NewThing from './NewThing.svelte';
  import ThingDialog from './ThingDialog.svelte';

  interface Props {
    draft: RulebookDraft;
    whose: Whose;
    kind: ListKind;
    /** What the page was searched for. */
    sought: string;
  }

  let { draft, whose, kind, sought }: Props = $props();

  const LONG_LIST = 12;
  const AT_FIRST = 40;

  const { rulebook } = $derived(draft.withPacks);
  const { name: title, one } = $derived(LISTS[kind]);
  const things = $derived(thingsOf(kind, rulebook));
  const usual = $derived(
    withPacks(
      draft.plain.rulebook,
      draft.packs.filter(({ id, off }) => !off && id !== OUR_CHANGES)
    )
  );
  // Those that are removed come last, but only from the next opening, so that nothing moves under the finger.
  const last = untrack(() => things.filter(({ removed }) => removed).map(({ id }) => id));

  let typed = $state(untrack(() => (things.length > LONG_LIST && matching(sought).length > 0 ? sought : '')));
  let most = $state(AT_FIRST);
  let isOrdering = $state(false);
  let orphan = $state.raw<Thing>();

  const found = $derived(
    isOrdering
      ? offered(matching(typed))
      : matching(typed).sort((one, other) => Number(last.includes(one.id)) - Number(last.includes(other.id)))
  );
  const opened = $derived(editing.what?.split(':')[1]);

  function matching(query: string): Thing[] {
    const words = wordsOf(query);
    return things.filter(({ name }) => holdsAll(fold(name), words));
  }

  function show(what?: string): void {
    editing.what = what === undefined ? `list.${kind}` : `list.${kind}:${what}`;
  }

  function detailOf({ id, removed }: Thing): string | undefined {
    if (kind === 'item') {
      const { price = 0, weapon } = rulebook.wares.get(id) ?? {};
      return [priceInWords(price, rulebook), weapon?.damage].filter(Boolean).join(' · ');
    }
    const heir =
      removed && things.find((each) => rulebook.aliases.get(`${kind}.${id}`) === `save.${each.id}`);
    const die = kind === 'class' && rulebook.classes.get(id)?.hitDie;
    return heir ? `${heir.name} is rolled in its place` : die ? `Hit die d${die}` : undefined;
  }

  function flip(thing: Thing): void {
    const { id, removed } = thing;
    if (removed) draft.setPacks(putBack(draft.snapshot.packs, { kind, id }, usual));
    else if (kind === 'save') orphan = thing;
    else draft.setPacks(remove(draft.snapshot.packs, { kind, id }, usual));
  }

  function succeed(id: string, successor: string): void {
    draft.setPacks(remove(draft.snapshot.packs, { kind, id }, usual, successor));
    orphan = undefined;
  }

  function move(thing: Thing, past: Thing | undefined): void {
    if (!past) return;
    const ids = things.filter((each) => each !== thing).map(({ id }) => id);
    ids.splice(things.indexOf(past), 0, thing.id);
    draft.setPacks(reorder(draft.snapshot.packs, kind, ids, usual));
  }
</script>

<Dialog {title} subtitle="Characters keep what they have" onclose={() => (editing.what = undefined)}>
  {#if things.length > LONG_LIST}<SearchBox label="Search" bind:value={typed} />{/if}
  <div class={['list', { long: things.length > LONG_LIST }]}>
    {#each found.slice(0, most) as thing, place (thing.id)}
      {const { id, name, removed = false } = $derived(thing)}
      {const fixed = $derived(whyItIsFixed({ kind, id }, rulebook, removed))}
      <Row title={name} detail={fixed ?? detailOf(thing)} onclick={() => show(id)}>
        {#if isOrdering}
          <Button
            aria-label="Move {name} up"
            disabled={place === 0}
            onclick={() => move(thing, found[place - 1])}
          >
            <ArrowUp size={18} />
          </Button>
          <Button
            aria-label="Move {name} down"
            disabled={place === found.length - 1}
            onclick={() => move(thing, found[place + 1])}
          >
            <ArrowDown size={18} />
          </Button>
        {:else}
          <Switch
            bare
            label={name}
            checked={!removed}
            disabled={fixed !== undefined}
            onchange={() => flip(thing)}
          />
        {/if}
      </Row>
    {:else}
      <p class="hint">Nothing matches.</p>
    {/each}
  </div>
  {#if found.length > most}<Button onclick={() => (most = Infinity)}>Show all {found.length}</Button>{/if}
  {#snippet actions()}
    <!-- Coins stand by their worth. -->
    {#if kind !== 'coin'}
      <Button aria-pressed={isOrdering} onclick={() => (isOrdering = !isOrdering)}>
        {isOrdering ? 'Keep order' : 'Reorder'}
      </Button>
    {/if}
    <Button aria-label="Add a {one}" onclick={() => show('+')}>Add</Button>
    <Button variant="primary" onclick={() => (editing.what = undefined)}>Done</Button>
  {/snippet}
</Dialog>

{#if orphan}
  {const { id, name } = $derived(orphan)}
  <Dialog
    title="What takes the place of {name}?"
    subtitle="It is rolled wherever a rule calls for that save"
    onclose={() => (orphan = undefined)}
  >
    <div class="list">
      {#each offered(things).filter((each) => each.id !== id) as heir (heir.id)}
        <Row title={heir.name} onclick={() => succeed(id, heir.id)} />
      {/each}
    </div>
  </Dialog>
{:else if opened === '+'}
  <NewThing {draft} {whose} {kind} onclose={() => show()} />
{:else if opened && things.some(({ id }) => id === opened)}
  <ThingDialog {draft} {whose} {usual} thing={{ kind, id: opened }} onclose={() => show()} />
{/if}

<style>
  /* Keeps the search box above the phone's keyboard as the list shrinks. */
  .long {
    min-height: 55dvh;
  }
</style>
