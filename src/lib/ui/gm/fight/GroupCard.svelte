<!-- One group of foes: how many stand, its line, a key for each, and what it can do. -->
<script lang="ts">
  import { titleOf } from '$lib/monsters/words';
  import { hasTheGo, isDown } from '$lib/party/fight';
  import { canAct, fateOf, foesIn, type Enemy } from '$lib/party/fight-groups';
  import { moraleDue } from '$lib/party/fight-morale';
  import { hasOrder } from '$lib/party/fight-rounds';
  import type { FightRules } from '$lib/party/fight-rules';
  import { routineInWords, routinesFor } from '$lib/party/fight-swings';
  import type { OpenParty } from '$lib/party/parties';
  import type { Fight, Group } from '$lib/store/fight';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Flag from '@lucide/svelte/icons/flag';
  import Footprints from '@lucide/svelte/icons/footprints';
  import Skull from '@lucide/svelte/icons/skull';
  import Swords from '@lucide/svelte/icons/swords';
  import Button from '../../kit/Button.svelte';
  import Chip from '../../kit/Chip.svelte';
  import type { Opened } from './opened';
  import type { Tapping } from './taps';
  import { conditionInWords, lineOf } from './words';

  interface Props {
    fight: Fight;
    group: Group;
    rules: FightRules;
    open: OpenParty;
    tap: Tapping;
    show: (what: Opened) => void;
  }

  let { fight, group, rules, open, tap, show }: Props = $props();

  const ICONS = { slain: Skull, fled: Footprints, spared: Flag };

  const { name, monster } = $derived(group);
  const foes = $derived(foesIn(fight, name));
  const isLone = $derived(foes.length === 1);
  const title = $derived(titleOf(name, foes.length));
  const standing = $derived(foes.filter((foe) => !isDown(foe)));
  const ids = $derived(standing.map(({ id }) => id));
  const targets = $derived(
    open.party.members.filter(({ id }) => group.targets?.includes(id)).map(({ character }) => character.name)
  );
  const line = $derived(
    [lineOf(monster, rules, foes.length), targets.length > 0 && `against ${targets.join(', ')}`]
      .filter(Boolean)
      .join(' · ')
  );
  const isActing = $derived(
    hasOrder(fight) && !fight.together && standing[0] !== undefined && hasTheGo(fight, standing[0])
  );
  const conditions = $derived.by(() => {
    const all = standing.flatMap((each) =>
      (each.foe.conditions ?? []).map((held) => ({ words: conditionInWords(held, rules.rulebook), each }))
    );
    return [...new Set(all.map(({ words }) => words))].map((words) => ({
      words,
      held: all.filter((one) => one.words === words).map(({ each }) => each)
    }));
  });

  function numberOf(foe: Enemy): string {
    return foe.name.slice(name.length).trim();
  }

  function isCut({ foe }: Enemy): boolean {
    return foe.hp === 0 && foe.score !== undefined;
  }

  function stateOf(each: Enemy): string {
    return (
      fateOf(each) ??
      (isCut(each)
        ? `${rules.wounds?.toUpperCase()} ${each.foe.score}`
        : `${each.foe.hp} of ${each.foe.maxHp}`)
    );
  }
</script>

{#snippet key(each: Enemy)}
  {const fate = $derived(fateOf(each))}
  <button
    type="button"
    class={['key', { down: fate, hurt: 2 * each.foe.hp <= each.foe.maxHp }]}
    aria-label="{each.name}: {stateOf(each)}"
    onclick={() => show({ what: 'foes', group: name, ids: [each.id] })}
  >
    {#if !isLone}<small class="number">{numberOf(each)}</small>{/if}
    {#if fate}
      {const Icon = $derived(ICONS[fate])}
      <Icon size={18} />
    {:else if isCut(each)}
      <small>{rules.wounds?.toUpperCase()}</small><span class="display">{each.foe.score}</span>
    {:else}
      <span class="display">{each.foe.hp}</span>
    {/if}
  </button>
{/snippet}

<article class="card stack" aria-label={title} aria-current={isActing ? 'step' : undefined}>
  <div class="heading">
    <button type="button" class="title" onclick={() => show({ what: 'group', group: name })}>
      <span>
        <b class="display">{title}</b>
        <ChevronDown size={16} />
        {#if !isLone}<small>{standing.length} of {foes.length} standing</small>{/if}
      </span>
      {#if line}<small>{line}</small>{/if}
    </button>
    {#if isLone && foes[0]}{@render key(foes[0])}{/if}
  </div>
  {#if !isLone}<div class="keys">
      {#each foes as each (each.id)}{@render key(each)}{/each}
    </div>{/if}
  {#if standing.length > 0}
    <div class="cluster">
      {#if group.broken}
        <Chip tone="bad">Morale broke</Chip>
        <Button onclick={() => tap({ do: 'fate', ids, fate: 'fled' })}>
          {standing.length > 1 ? 'They flee' : 'It flees'}
        </Button>
        <Button onclick={() => tap({ do: 'fate', ids, fate: 'spared' })}>
          {standing.length > 1 ? 'They yield' : 'It yields'}
        </Button>
      {:else}
        {#each routinesFor(group) as attacks, routine (routine)}
          <Button
            class="outlined"
            disabled={!standing.some(canAct)}
            onclick={() => tap({ do: 'attack', group: name, routine })}
          >
            {#if routine === 0}<Swords size={18} />{/if}{routineInWords(rules, group, attacks, foes.length)}
          </Button>
        {/each}
      {/if}
      <Button onclick={() => show({ what: 'save', group: name, ids })}>Save</Button>
      {#if moraleDue(fight, group, rules)}
        <Button class="outlined" tone="bad" onclick={() => tap({ do: 'morale', group: name })}>
          Morale is due
        </Button>
      {/if}
      {#each conditions as { words, held } (words)}
        <Chip tone="gold" onclick={() => show({ what: 'foes', group: name, ids: held.map(({ id }) => id) })}>
          {held.length < standing.length ? `${held.map(numberOf).join(', ')}: ` : ''}{words}
        </Chip>
      {/each}
    </div>
  {/if}
</article>

<style>
  article {
    padding-top: var(--gap);
  }

  [aria-current] {
    border-color: var(--gold);
  }

  .heading {
    display: flex;
    align-items: center;
    gap: var(--gap);
  }

  .title {
    flex: 1;
    flex-direction: column;
    align-items: start;
    gap: 0;
    min-width: 0;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 400;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .title :global(svg) {
    display: inline;
    color: var(--soft);
    vertical-align: middle;
  }

  .display {
    font-size: var(--size-lead);
  }

  .keys {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .key {
    position: relative;
    flex: none;
    gap: 2px;
    min-width: 2.875rem;
    min-height: 2.875rem;
    padding: 0 var(--tight);
  }

  .key small {
    font-size: var(--size-caption);
    font-weight: 400;
  }

  .number {
    position: absolute;
    inset: 1px auto auto 5px;
  }

  .hurt {
    color: var(--gold);
  }

  .down {
    border-style: dashed;
    background: none;
    color: var(--soft);
  }
</style>
