<script lang="ts">
  import type { MagicItem } from '$lib/engine/wares';
  import { magicItemsOf } from '$lib/engine/magic-items';
  import type { Rulebook } from '$lib/engine/rulebook';
  import type { Hoard } from '$lib/monsters/hoard';
  import type { MonsterGroup } from '$lib/monsters/monster';
  import { diceFor, MOST_REAL_DICE, rollHoard, spoilsOf, type TreasureBook } from '$lib/monsters/roll-hoard';
  import { typedHoard, type TypedTreasure } from '$lib/monsters/typed-treasure';
  import { rulebookOrPlain } from '$lib/party/bestiary';
  import { loadTreasureBook } from '$lib/rules/bestiaries';
  import { untrack } from 'svelte';
  import RealDice from '../../dice/RealDice.svelte';
  import RollButtons from '../../dice/RollButtons.svelte';
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import { Held } from '../../kit/held.svelte';
  import Notice from '../../kit/Notice.svelte';
  import Resumed from '../../kit/Resumed.svelte';
  import Segmented from '../../kit/Segmented.svelte';
  import { Runner } from '../../session/runner.svelte';
  import { claimInWords, claimOf, type Picks } from './treasure-picks';
  import TreasureByHand from './TreasureByHand.svelte';
  import TreasureByType from './TreasureByType.svelte';

  interface Props {
    rulebook: Rulebook | undefined;
    beaten?: readonly MonsterGroup[];
    level?: number;
    /** `source` says what was rolled. Gives false if the hoard was not taken, and the dialog then stays. */
    onfound: (hoard: Hoard, source?: string) => unknown;
    onclose: () => void;
  }

  let { rulebook, beaten = [], level = 1, onfound, onclose }: Props = $props();

  const WAYS = ['By type', 'By hand'].map((label) => ({ value: label, label }));

  const dice = new Runner();
  const form = new Held<TypedTreasure>(
    () => 'treasure',
    () => ({ coins: {}, things: [] })
  );
  let picks = $state<Picks>({ spoils: {}, types: [], creatures: 1, level: untrack(() => level) });
  let way = $state<string>();

  async function load(): Promise<{ played: Rulebook; book?: TreasureBook; magic: MagicItem[] }> {
    const played = await rulebookOrPlain(rulebook);
    return { played, book: await loadTreasureBook(played), magic: await magicItemsOf(played) };
  }

  async function found(hoard: Hoard, source?: string): Promise<void> {
    if ((await onfound(hoard, source)) === false) return;
    if (!source) await form.forget();
    onclose();
  }
</script>

{#await untrack(load) then { played, book, magic }}
  {const byType = $derived((way ?? (form.resumed ? 'By hand' : 'By type')) === 'By type' ? book : undefined)}
  {const spoils = $derived(book ? spoilsOf(book, beaten) : [])}
  <Dialog title="Treasure" {onclose}>
    {#if book}<Segmented
        label="How"
        options={WAYS}
        value={byType ? 'By type' : 'By hand'}
        onchange={(chosen) => (way = chosen)}
      />{/if}
    {#if byType}
      <TreasureByType book={byType} {spoils} bind:picks />
    {:else}
      <Resumed {form} />
      <TreasureByHand rulebook={played} {magic} bind:typed={form.value} />
    {/if}
    {#snippet footer()}
      {#if dice.refusal}<Notice>{dice.refusal}</Notice>{/if}
      {#if byType}
        {const claim = $derived(claimOf(byType, spoils, picks))}
        {const most = $derived(diceFor(claim, picks.level))}
        {#if most > MOST_REAL_DICE}
          <small>This can take {most} dice, so the app rolls them all.</small>
        {:else if most > 0}
          <small>With real dice, up to {most}. The app values the gems and picks the magic.</small>
        {/if}
        <RollButtons
          disabled={claim.types.length === 0}
          onroll={(real) =>
            dice.roll(
              (asker) => rollHoard(byType, claim, picks.level, asker),
              (hoard) => found(hoard, claimInWords(claim)),
              real
            )}
        />
      {:else}
        <Button
          variant="primary"
          disabled={!form.isChanged}
          onclick={() => dice.roll((asker) => typedHoard(form.value, played, magic, asker), found)}
        >
          Add to the pool
        </Button>
      {/if}
    {/snippet}
  </Dialog>
{:catch}
  <Dialog title="Treasure" {onclose}>
    <Notice>The treasure tables could not be loaded. Reload, and try again.</Notice>
  </Dialog>
{/await}

<RealDice runner={dice} />
