<!-- One box that finds a monster by name, or reads a stat line, and then asks how many there are. -->
<script lang="ts">
  import type { Rulebook } from '$lib/engine/rulebook';
  import { MOST_IN_GROUP, type Monster, type MonsterGroup } from '$lib/monsters/monster';
  import { monsterSearch } from '$lib/monsters/search';
  import { readStatLines, toKeep, tryReading, type Reading } from '$lib/monsters/stat-line/read';
  import { newId } from '$lib/store/ids';
  import { ownMonsters } from '$lib/store/kinds/monster';
  import { LONGEST_NAME } from '$lib/store/limits';
  import Search from '@lucide/svelte/icons/search';
  import X from '@lucide/svelte/icons/x';
  import { Held } from '../../kit/held.svelte';
  import Notice from '../../kit/Notice.svelte';
  import ReadFailure from '../../kit/ReadFailure.svelte';
  import Row from '../../kit/Row.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { Task } from '../../kit/task.svelte';
  import { liveBestiary } from './bestiary.svelte';
  import HowMany from './HowMany.svelte';
  import MonsterDialog from './MonsterDialog.svelte';
  import MonsterList from './MonsterList.svelte';
  import Review from './Review.svelte';
  import StatBlock from './StatBlock.svelte';

  interface Props {
    rulebook: Rulebook | undefined;
    /** Gives false if the group did not join, and the picker then stays as it is. */
    onpick: (group: MonsterGroup) => unknown;
  }

  let { rulebook, onpick }: Props = $props();

  const LABEL = 'Add a monster by name, or paste its stat line';

  /** `added` are the places, in a paste of several, of those that have joined. */
  const form = new Held(
    () => 'monster-picker',
    () => ({ text: '', added: [] as number[] })
  );
  const task = new Task();

  let browsing = $state(false);
  let typing = $state(false);
  let keeps = $state(false);
  let picked = $state.raw<{ monster: Monster; reading?: Reading; isNew?: boolean }>();

  const isOpen = $derived(browsing || form.value.text !== '');
  const isWanted = $derived(isOpen || picked !== undefined);
  const live = liveBestiary(
    () => rulebook,
    () => isWanted
  );
  const bestiary = $derived(live.value);
  const search = $derived(monsterSearch(bestiary?.entries ?? []));
  const { read: readings = [], fault } = $derived(
    tryReading(() => readStatLines(form.value.text, bestiary?.written))
  );
  const waiting = $derived(readings.filter((_, place) => !form.value.added.includes(place)));
  /** "6 goblins" */
  const [, number, name = ''] = $derived(/^\s*(?:([1-9]\d{0,2})\s+)?(.*)$/s.exec(form.value.text) ?? []);
  const found: (Reading | { monster: Monster })[] = $derived(readings.length > 0 ? waiting : search(name));

  function type(text: string): void {
    form.value = { text, added: [] };
  }

  /** A box of one line would lose the line breaks. */
  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!text.trim().includes('\n')) return;
    event.preventDefault();
    type(text);
  }

  function close(): Promise<void> {
    browsing = false;
    return form.discard();
  }

  function choose(item: Reading | { monster: Monster } | undefined): void {
    if (!item) return;
    keeps = false;
    picked = { monster: item.monster, ...('unread' in item && { reading: item, isNew: true }) };
  }

  function press(event: KeyboardEvent): void {
    if (event.key === 'Escape') void close();
    if (event.key !== 'Enter' || !isOpen) return;
    // Or the same key would press the first button of the dialog that opens.
    event.preventDefault();
    choose(found[0]);
  }

  async function add(count: number): Promise<void> {
    if (!picked || !bestiary) return;
    const { monster, reading, isNew } = picked;
    if (keeps)
      await task.run(() => ownMonsters.save({ ...toKeep({ monster, count, hp: reading?.hp }), id: newId() }));
    if (keeps && task.problem) return;
    picked = undefined;
    const group = {
      monster: isNew ? bestiary.fill(monster) : monster,
      count,
      ...(reading?.hp && { hp: reading.hp })
    };
    if ((await onpick(group)) === false) return;
    if (reading && waiting.length > 1) form.value.added.push(readings.indexOf(reading));
    else await close();
  }

  function countOf(reading: Reading | undefined): number | undefined {
    if (reading) return reading.isCounted || reading.hp ? reading.count : undefined;
    return number ? Math.min(MOST_IN_GROUP, Number(number)) : undefined;
  }
</script>

{#if isOpen}
  <ReadFailure of={live} />
  {#if fault}
    <Notice>{fault}</Notice>
  {:else if bestiary}
    <div class="card list found" role="group" aria-label="Monsters found">
      <MonsterList items={found} onpick={choose} />
      {#if readings.length === 0}
        <Row title="Type a monster of your own" onclick={() => (typing = true)} />
      {/if}
    </div>
  {/if}
{/if}
<div class="box">
  <Search size={18} />
  <input
    type="search"
    aria-label={LABEL}
    placeholder="Monster or stat line"
    autocomplete="off"
    spellcheck="false"
    bind:value={() => form.value.text.replaceAll('\n', ' '), type}
    onpaste={paste}
    onclick={() => (browsing = true)}
    onkeydown={press}
  />
  {#if isOpen}<button type="button" class="quiet" aria-label="Close the list" onclick={close}>
      <X size={18} />
    </button>{/if}
</div>

{#if typing && bestiary}
  {const start = $derived({ name: name.trim().slice(0, LONGEST_NAME), attacks: [] })}
  <MonsterDialog
    title="A monster of your own"
    of="picker"
    {start}
    {bestiary}
    action="Next"
    onsave={(typedOver) => (picked = { monster: typedOver(start), isNew: true })}
    onclose={() => (typing = false)}
  />
{:else if picked && bestiary}
  <HowMany
    monster={picked.monster}
    count={countOf(picked.reading)}
    onpick={add}
    onclose={() => (picked = undefined)}
  >
    {#if picked.reading}
      <Review reading={picked.reading} fill={bestiary.fill} />
    {:else}
      <StatBlock monster={picked.isNew ? bestiary.fill(picked.monster) : picked.monster} />
    {/if}
    {#if picked.isNew}<Switch label="Keep it among my monsters" bind:checked={keeps} />{/if}
    {#if task.problem}<Notice title="Not saved">{task.problem}</Notice>{/if}
  </HowMany>
{/if}

<style>
  .found {
    max-height: 36dvh;
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  .box {
    position: relative;
    display: flex;
    align-items: center;
    color: var(--soft);
  }
  .box > :global(svg) {
    position: absolute;
    inset-inline-start: 13px;
    pointer-events: none;
  }
  input {
    padding-inline-start: 40px;
    text-overflow: ellipsis;
    appearance: none;
  }
  input::-webkit-search-cancel-button {
    display: none;
  }
</style>
