<!-- The base game with its defaults, then every source's house rules, each with its switch. -->
<script lang="ts">
  import { counted, type Rule } from '$lib/engine';
  import { core } from '$lib/engine/core';
  import type { Shelf } from '$lib/rules/catalogue';
  import Settings from '@lucide/svelte/icons/settings';
  import { untrack } from 'svelte';
  import Row from '../kit/Row.svelte';
  import Switch from '../kit/Switch.svelte';
  import type { RulebookDraft } from './draft.svelte';
  import RuleDialog from './RuleDialog.svelte';
  import { consequenceOf, gistOf, roleOf, whyItCannotRun } from './words';

  let { draft }: { draft: RulebookDraft } = $props();

  let reading = $state.raw<Rule>();

  /** Of several sources for this game, those that were in use as the page opened. A switch moves no shelf. */
  const inUse = untrack(() =>
    draft.catalogue.shelves.filter(
      ({ game, rules }) => game === draft.game.id && rules.some((rule) => draft.isOn(rule))
    )
  );
  const isHome = (shelf: Shelf): boolean =>
    inUse.length > 0 ? inUse.includes(shelf) : shelf.game === draft.game.id;
  const shelves = $derived(
    draft.catalogue.shelves
      .filter(({ rules }) => rules.length > 0)
      .toSorted((one, other) => Number(isHome(other)) - Number(isHome(one)))
  );
  /** A game that is played with no author's house rules is read first. */
  const isByTheBook = $derived(shelves.filter(isHome).every(({ name }) => name === draft.game.name));
  const defaults = $derived.by(() => {
    const { inForce, rules, game } = draft.withPacks.rulebook;
    return inForce.filter((rule) => rule.text && ![core, game, ...rules].includes(rule));
  });

  const obstacles = $derived(
    new Map(draft.catalogue.rules.map((rule) => [rule, whyItCannotRun(rule, draft)]))
  );

  function usableFirst({ rules }: Shelf): Rule[] {
    return rules.toSorted(
      (one, other) => Number(Boolean(obstacles.get(one))) - Number(Boolean(obstacles.get(other)))
    );
  }
</script>

{#snippet cog({ settings = [] }: Rule)}
  {#if settings.length > 0}<Settings
      size={18}
      color="var(--soft)"
      role="img"
      aria-label={counted(settings.length, 'setting')}
    />{/if}
{/snippet}

{#snippet fixed(rule: Rule, detail: string)}
  <Row title={rule.name} {detail} onclick={() => (reading = rule)}>{@render cog(rule)}</Row>
{/snippet}

{#if isByTheBook}{@render baseGame()}{/if}
<section class="stack">
  <h2 class="caption">House rules</h2>
  {#each shelves as shelf (shelf.name)}
    <details class="card" open={isHome(shelf)}>
      <summary>
        {shelf.name}
        <small>{shelf.rules.filter((rule) => draft.isOn(rule)).length} of {shelf.rules.length} on</small>
      </summary>
      <div class="list">
        {#each usableFirst(shelf) as rule (rule.id)}
          {const obstacle = $derived(obstacles.get(rule))}
          {const isOn = $derived(draft.isOn(rule))}
          <Row
            title={rule.name}
            detail={obstacle ??
              [!isOn && consequenceOf(rule, draft), gistOf(rule.text)].filter(Boolean).join(' ')}
            onclick={() => (reading = rule)}
          >
            {@render cog(rule)}
            <Switch
              bare
              label={rule.name}
              checked={isOn}
              disabled={obstacle !== undefined}
              onchange={() => draft.flip(rule)}
            />
          </Row>
        {/each}
      </div>
    </details>
  {/each}
</section>

{#if !isByTheBook}{@render baseGame()}{/if}

{#snippet baseGame()}
  <section class="stack">
    <h2 class="caption">Base game</h2>
    <div class="card list">
      {@render fixed(draft.game, gistOf(draft.game.text))}
      {#each defaults as rule (rule.id)}
        {@render fixed(rule, roleOf(rule))}
      {/each}
      {@render fixed(core, gistOf(core.text))}
    </div>
  </section>
{/snippet}

{#if reading}<RuleDialog {draft} rule={reading} onclose={() => (reading = undefined)} />{/if}

<style>
  details {
    padding-block: 2px;
  }
  summary small {
    margin-inline-start: 6px;
    font-weight: 400;
  }
</style>
