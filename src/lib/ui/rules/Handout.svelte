<script lang="ts">
  import { core } from '$lib/engine/core';
  import { settingInWords } from '$lib/rules/differences';
  import { checkerFor } from '$lib/packs';
  import type { Rule, Table } from '$lib/engine';
  import { ruleIdOf, TOPICS, type Pack } from '$lib/packs/pack';
  import { tablesOfPack, tablesOfRule } from '$lib/rules/named-tables';
  import { loadSwitches } from '$lib/rules/switches';
  import { topicOf } from '$lib/rules/switches/topics';
  import { isRollTable } from '$lib/tables/table';
  import { Teller } from '$lib/packs/sentences';
  import Printer from '@lucide/svelte/icons/printer';
  import Button from '../kit/Button.svelte';
  import Page from '../kit/Page.svelte';
  import Switch from '../kit/Switch.svelte';
  import type { RulebookDraft } from './draft.svelte';
  import { rulesAddress, type Whose } from './opening';
  import { Live } from '../kit/live.svelte';
  import HandoutCode from './HandoutCode.svelte';
  import HandoutPart from './HandoutPart.svelte';
  import PackText from './PackText.svelte';
  import RuleText from '../kit/RuleText.svelte';

  let { draft, whose }: { draft: RulebookDraft; whose: Whose } = $props();

  interface Chapter {
    title: string;
    packs: Pack[];
    rules: Rule[];
  }

  const switches = new Live([], loadSwitches);

  let withRulings = $state(true);
  let wantsBook = $state<boolean>();

  const { rulebook } = $derived(draft.withPacks);
  const own = $derived(
    draft.packs.filter((rule) => rule.game || rulebook.rules.some(({ id }) => id === ruleIdOf(rule)))
  );
  const teller = $derived(new Teller(checkerFor(draft.plain, own)));
  const builtIn = $derived(
    [...new Set([...rulebook.rules, ...rulebook.inForce])].filter(
      (rule) => rule !== core && rule.text !== '' && !rule.id.startsWith('~')
    )
  );
  const changed = $derived(builtIn.filter((rule) => rulebook.rules.includes(rule) && !rule.isPack));
  const book = $derived(builtIn.filter((rule) => !changed.includes(rule)));
  /** The book would contradict the house rules, so it is printed only on request, or where there are none. */
  const withBook = $derived(wantsBook ?? own.length + changed.length === 0);
  const settings = $derived(
    book
      .flatMap((rule) => rule.settings ?? [])
      .filter((each) => String(rulebook.setting(each)) !== String(each.initial))
  );
  const chapters = $derived.by(() => {
    const under = (title: string, topic?: string): Chapter => ({
      title,
      packs: own.filter((pack) => !pack.game && (pack.topic ?? topicOf(pack.id)) === topic),
      rules: changed.filter(({ id }) => topicOf(id) === topic)
    });
    return [
      ...Object.entries(TOPICS).map(([topic, title]) => under(title, topic)),
      under('Other house rules'),
      { title: 'The game', packs: own.filter(({ game }) => game), rules: [] },
      { title: 'The book, where no house rule says otherwise', packs: [], rules: withBook ? book : [] }
    ].filter(({ packs, rules }) => packs.length + rules.length > 0);
  });

  /** By the id of the first rule that names each. A group's own tables are printed with their rules. */
  const named = $derived.by(() => {
    const printed = own.flatMap(({ parts }) =>
      parts.filter(({ kind }) => kind === 'table').map(({ id }) => id)
    );
    const fresh = (all: Table[]): Table[] =>
      all.filter(({ id }) => !printed.includes(id) && printed.push(id));
    return new Map(
      chapters.flatMap(({ packs, rules }) => [
        ...packs.map((pack) => [pack.id, fresh(tablesOfPack(pack, rulebook))] as const),
        ...rules.map((rule) => [rule.id, fresh(tablesOfRule(rule, rulebook))] as const)
      ])
    );
  });

  /** A switch's variant is headed by what it is a variant of. */
  function nameOf({ id, name }: Pack): string {
    const kind = switches.value?.find(({ variants }) => variants.some((each) => each.id === id));
    return kind && kind.name !== name ? `${kind.name}: ${name}` : name;
  }

  const edition = $derived(
    draft.changes.length > 0 ? 'a draft' : draft.isBuiltIn ? 'as built in' : `revision ${rulebook.revision}`
  );
</script>

{#snippet handout()}
  {#each chapters as { title, packs, rules } (title)}
    <h2 class="topic">{title}</h2>
    {#each packs as pack (pack.id)}
      <section class="stack">
        <h3 dir="auto">{nameOf(pack)}</h3>
        <PackText {pack} {teller} {rulebook} />
        {@render tables(pack.id)}
      </section>
    {/each}
    {#each rules as rule (rule.id)}
      <section class="stack">
        <h3>{rule.name}</h3>
        <RuleText rule={{ text: rule.text, rulings: withRulings ? rule.rulings : [] }} />
        {#each rule.settings ?? [] as setting (setting.id)}
          <p>{setting.name}: <strong>{settingInWords(setting, rulebook.setting(setting))}</strong></p>
        {/each}
        {@render tables(rule.id)}
        {#if rule.credit}<p class="hint">{rule.credit}</p>{/if}
      </section>
    {/each}
  {/each}
  {#if !withBook}
    {#if settings.length > 0}<h2 class="topic">Options of the book</h2>{/if}
    {#each settings as setting (setting.id)}
      <p>{setting.name}: <strong>{settingInWords(setting, rulebook.setting(setting))}</strong></p>
    {/each}
    {#each book.filter(({ credit }) => credit) as { id, credit } (id)}<p class="hint">{credit}</p>{/each}
  {/if}
{/snippet}

{#snippet tables(owner: string)}
  {#each named.get(owner) ?? [] as table (table.id)}
    {const kind = $derived(isRollTable(table) ? 'table' : 'reference')}
    <HandoutPart part={{ ...table, kind }} {teller} {rulebook} />
  {/each}
{/snippet}

{#snippet code()}
  {#if draft.saved && draft.changes.length === 0}<HandoutCode rulebook={draft.saved} />{/if}
{/snippet}

<div class="screen">
  <Page title="Handout" subtitle="{rulebook.name}, {edition}" back={rulesAddress(whose)}>
    <Switch label="With Tankard’s rulings" bind:checked={withRulings} />
    <Switch label="With the book’s own rules" bind:checked={() => withBook, (on) => (wantsBook = on)} />
    {#if draft.changes.length > 0}<p class="hint">Save the rulebook, and its code is printed too.</p>{/if}
    {@render handout()}
    {@render code()}
    {#snippet dock()}
      <Button variant="primary" onclick={() => print()}><Printer size={18} />Print</Button>
    {/snippet}
  </Page>
</div>

<div class="printed">
  <h1 dir="auto">{rulebook.name}</h1>
  <p>House rules for {rulebook.game.name}, {edition}</p>
  <div class="two-columns">{@render handout()}</div>
  {@render code()}
</div>

<style>
  section {
    margin-block-start: 12px;
  }
  .topic {
    margin-block-start: 18px;
    border-block-end: 1px solid var(--edge);
    font-size: 1.5em;
  }
  .printed {
    display: none;
  }
  @media print {
    .screen {
      display: none;
    }
    .printed {
      --gap: 4px;
      --soft: #444;
      --edge: #bbb;
      display: block;
      color: black;
      font-size: 9.5pt;
    }
    .two-columns {
      columns: 2;
      column-gap: 8mm;
    }
    h2,
    h3 {
      break-after: avoid;
    }
    :global(html:has(.printed)) {
      background: none;
      color-scheme: light;
    }
  }
</style>
