<script lang="ts">
  import { core } from '$lib/engine/core';
  import { settingInWords } from '$lib/rules/differences';
  import { checkerFor } from '$lib/packs';
  import { ruleIdOf } from '$lib/packs/pack';
  import { Teller } from '$lib/packs/sentences';
  import Printer from '@lucide/svelte/icons/printer';
  import Button from '../kit/Button.svelte';
  import Page from '../kit/Page.svelte';
  import Switch from '../kit/Switch.svelte';
  import type { RulebookDraft } from './draft.svelte';
  import { rulesAddress, type Whose } from './opening';
  import PackText from './PackText.svelte';
  import RuleText from '../kit/RuleText.svelte';

  let { draft, whose }: { draft: RulebookDraft; whose: Whose } = $props();

  let withRulings = $state(true);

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
  const edition = $derived(
    draft.changes.length > 0 ? 'a draft' : draft.isBuiltIn ? 'as built in' : `revision ${rulebook.revision}`
  );
</script>

{#snippet handout()}
  {#each own as rule (rule.id)}
    <section class="stack">
      <h2 dir="auto">{rule.name}</h2>
      <PackText pack={rule} {teller} {rulebook} />
    </section>
  {/each}
  {#each builtIn as rule (rule.id)}
    <section class="stack">
      <h2>{rule.name}</h2>
      <RuleText rule={{ text: rule.text, rulings: withRulings ? rule.rulings : [] }} />
      {#each rule.settings ?? [] as setting (setting.id)}
        <p>{setting.name}: <strong>{settingInWords(setting, rulebook.setting(setting))}</strong></p>
      {/each}
      {#if rule.credit}<p class="hint">{rule.credit}</p>{/if}
    </section>
  {/each}
{/snippet}

<div class="screen">
  <Page title="Handout" subtitle="{rulebook.name}, {edition}" back={rulesAddress(whose)}>
    <Switch label="With Tankard’s rulings" bind:checked={withRulings} />
    {@render handout()}
    {#snippet dock()}
      <Button variant="primary" onclick={() => print()}><Printer size={18} />Print</Button>
    {/snippet}
  </Page>
</div>

<div class="printed">
  <h1 dir="auto">{rulebook.name}</h1>
  <p>House rules for {rulebook.game.name}, {edition}</p>
  <div class="two-columns">{@render handout()}</div>
</div>

<style>
  section {
    margin-block-start: 12px;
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
    h2 {
      break-after: avoid;
    }
    :global(html:has(.printed)) {
      background: none;
      color-scheme: light;
    }
  }
</style>
