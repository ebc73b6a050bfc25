<!-- The name and the commonest figures of one class, ware, spell or the like. -->
<script lang="ts">
  import { formulaFault, parseFormula, statsIn } from '$lib/dice/formula';
  import { capitalised, standardCoin, type Feature, type Rulebook } from '$lib/engine';
  import { priceOf } from '$lib/packs/parts/item';
  import { builtIns, copyOf } from '$lib/packs/writing/copies';
  import {
    change,
    changeTo,
    figuresOf,
    homeOf,
    undoChange,
    type Figures,
    type Listed
  } from '$lib/rules/switches/our-changes';
  import { LONGEST_NAME, LONGEST_PROSE } from '$lib/store/limits';
  import Button from '../../kit/Button.svelte';
  import Chip from '../../kit/Chip.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Stepper from '../../kit/Stepper.svelte';
  import TextField from '../../kit/TextField.svelte';
  import type { RulebookDraft } from '../draft.svelte';
  import type { Whose } from '../opening';
  import TakenBack from '../TakenBack.svelte';
  import { openPart, startPart } from './editor-links';
  import Features from './Features.svelte';

  interface Props {
    draft: RulebookDraft;
    whose: Whose;
    thing: Listed;
    /** The rulebook without the changes made in place. */
    usual: Rulebook;
    onclose: () => void;
  }

  let { draft, whose, thing, usual, onclose }: Props = $props();

  const HIT_DICE = [4, 6, 8, 10, 12];

  const { kind, id } = $derived(thing);
  const { packs } = $derived(draft.snapshot);
  const of = $derived(`${draft.data.id}:${kind}:${id}`);
  const figures = $derived(figuresOf(thing, packs, usual));
  const home = $derived(homeOf(thing, packs));
  const isCopyable = $derived(builtIns(kind, draft.plain.rulebook).some((each) => each.id === id));
  const levels = $derived((figures.levels ?? {}) as Record<string, number>);
  const requires = $derived((figures.requires ?? {}) as Record<string, number>);

  function set(changed: Figures): undefined {
    draft.setPacks(change(packs, thing, changed, usual));
  }

  function type(changed: Figures): undefined {
    draft.noteTyping();
    draft.data.packs = change(packs, thing, changed, usual);
  }

  function rename(text: string): string | undefined {
    const name = text.trim();
    if (!name) return 'It needs a name.';
    const before = figuresOf(thing, undoChange(packs, thing), usual);
    const short =
      name === before.name ? before.short : kind === 'score' ? name.slice(0, 3).toUpperCase() : name;
    return type(kind === 'score' || kind === 'save' ? { name, short } : { name });
  }

  function setPrice(text: string): string | undefined {
    const coin = standardCoin(usual).id;
    return priceOf(text.trim(), { coins: usual.coins, standardCoin: coin }) === undefined
      ? `Write a number, or a number and a coin, such as 5 ${coin}.`
      : type({ price: text.trim() });
  }

  function setDamage(text: string): string | undefined {
    const isDice = !formulaFault(text) && statsIn(parseFormula(text)).length === 0;
    return isDice ? type({ damage: text.trim() }) : 'Write dice, such as 1d8 or 2d4+1.';
  }

  function openInEditor(): Promise<void> {
    if (home) return openPart(draft, whose, home, thing);
    const part = { ...copyOf(kind, id, draft.plain.rulebook), ...changeTo(thing, packs) };
    draft.setPacks(undoChange(packs, thing));
    return startPart(draft, whose, `Our ${part.name}`.slice(0, LONGEST_NAME), part);
  }
</script>

{#snippet line(label: string, key: string, onread: (text: string) => string | undefined)}
  <TextField {label} {of} maxlength={LONGEST_NAME} value={String(figures[key] ?? '')} {onread} />
{/snippet}

<Dialog title={String(figures.name)} {onclose}>
  {@render line('Name', 'name', rename)}
  {#if kind === 'score' || kind === 'save'}
    {@render line('Short name', 'short', (text) =>
      text.trim() ? type({ short: text.trim() }) : 'It needs a short name.'
    )}
  {:else if kind === 'coin'}
    <Stepper
      label="Worth, in the smallest coin"
      min={1}
      max={1_000_000}
      value={Number(figures.value)}
      onchange={(value) => set({ value })}
    />
  {:else if kind === 'item'}
    {@render line('Price', 'price', setPrice)}
    {#if figures.damage !== undefined}{@render line('Damage', 'damage', setDamage)}{/if}
    {#if figures.armour !== undefined}
      <Stepper
        label="Armour"
        min={0}
        max={99}
        value={Number(figures.armour)}
        onchange={(armour) => set({ armour })}
      />
    {/if}
  {:else if kind === 'spell'}
    {#each Object.entries(levels) as [list, value] (list)}
      <Stepper
        label="Level"
        hint={capitalised(list)}
        min={0}
        max={9}
        {value}
        onchange={(level) => set({ levels: { ...levels, [list]: level } })}
      />
    {/each}
  {:else if kind === 'class' && figures.hitDie}
    <div class="spread" role="group" aria-label="Hit die">
      Hit die
      <div class="cluster">
        {#each HIT_DICE as hitDie (hitDie)}
          <Chip pressed={figures.hitDie === hitDie} onclick={() => set({ hitDie })}>d{hitDie}</Chip>
        {/each}
      </div>
    </div>
  {/if}
  {#each usual.scores.filter((score) => score.id in requires) as score (score.id)}
    <Stepper
      label="Lowest {score.name}"
      min={0}
      max={99}
      value={requires[score.id] ?? 0}
      onchange={(least) => set({ requires: { ...requires, [score.id]: least } })}
    />
  {/each}
  {#if kind === 'class' || kind === 'race'}
    <Features
      {of}
      features={(figures.features ?? []) as Feature[]}
      onchange={(features) => type({ features })}
    />
  {:else if ['item', 'spell', 'skill'].includes(kind)}
    <TextField
      label="What it does"
      {of}
      rows={4}
      maxlength={LONGEST_PROSE}
      value={String(figures.text ?? '')}
      onread={(text) => type({ text })}
    />
  {/if}
  <TakenBack {draft} />
  {#if Object.keys(changeTo(thing, packs)).length > 0}
    <Button variant="quiet" onclick={() => draft.setPacks(undoChange(packs, thing))}>
      Put it back as it was
    </Button>
  {/if}
  {#snippet actions()}
    {#if home || isCopyable}<Button onclick={openInEditor}>Change more</Button>{/if}
    <Button variant="primary" onclick={onclose}>Done</Button>
  {/snippet}
</Dialog>
