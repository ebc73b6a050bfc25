<!-- An item's bonus, charges, powers, curse and disguise. -->
<script lang="ts">
  import type { Power, Traits } from '$lib/engine/wares';
  import { offered } from '$lib/engine/edits';
  import { tagged } from '$lib/engine/sheet/gear';
  import { CHARGES, USAGE_DICE, USAGE_DIE } from '$lib/engine/sheet/item-counters';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { powerInWords } from '$lib/engine/sheet/uses';
  import { signed } from '$lib/engine/words';
  import { LONGEST_LINE } from '$lib/store/limits';
  import Button from '../kit/Button.svelte';
  import Field from '../kit/Field.svelte';
  import Segmented from '../kit/Segmented.svelte';
  import Stepper from '../kit/Stepper.svelte';
  import Switch from '../kit/Switch.svelte';
  import { REFILLS } from './describe';
  import PowerFields from './PowerFields.svelte';

  interface Props {
    sheet: Sheet;
    traits: Traits;
    /** The ware that the thing is, which sets the maximum of its own counters. */
    kept?: Traits;
  }

  let { sheet, traits = $bindable(), kept = {} }: Props = $props();

  const USES = [
    { value: 'none', label: 'No use' },
    { value: 'use', label: 'Use' },
    { value: 'potion', label: 'Drink' },
    { value: 'scroll', label: 'Read' }
  ];

  const use = $derived(
    traits.powers?.length ? (['potion', 'scroll'].find((tag) => tagged(traits, tag)) ?? 'use') : 'none'
  );
  // A counter that counts up needs no maximum.
  const counters = $derived(
    offered(sheet.rulebook.itemCounters).filter(
      ({ id, countsUp }) => !countsUp && kept.figures?.[id] === undefined
    )
  );
  const isCounted = $derived([CHARGES, USAGE_DIE].some(({ id }) => traits.figures?.[id]));

  function blankFor(use: string): Power {
    return { once: use === 'use' ? undefined : true, self: use === 'potion' || undefined };
  }

  function setUse(next: string): void {
    const tags = (traits.tags ?? []).filter((tag) => tag !== 'potion' && tag !== 'scroll');
    traits.tags = next === 'potion' || next === 'scroll' ? [...tags, next] : tags;
    const powers = traits.powers?.length ? traits.powers : [{}];
    traits.powers =
      next === 'none' ? kept.powers && [] : powers.map((power) => ({ ...power, ...blankFor(next) }));
  }

  /** 0 takes the counter off the item. Charges with no use could not be spent. */
  function setMost(counter: string, most: number): void {
    const { [counter]: _old, ...others } = traits.figures ?? {};
    traits.figures = most > 0 ? { ...others, [counter]: most } : others;
    if (isCounted && use === 'none') setUse('use');
  }
</script>

<Stepper
  label="Magic bonus"
  min={-99}
  max={99}
  format={(bonus) => (bonus === 0 ? 'None' : signed(bonus))}
  value={traits.bonus ?? 0}
  onchange={(bonus) => (traits.bonus = bonus || (kept.bonus && 0))}
/>
{#each counters as { id, name } (id)}
  {#if id === USAGE_DIE.id}
    <Field label={name}>
      <select bind:value={() => traits.figures?.[id] ?? 0, (size) => setMost(id, size)}>
        {#each USAGE_DICE as size (size)}<option value={size}>
            {size === 0 ? 'None' : `d${size}`}
          </option>{/each}
      </select>
    </Field>
  {:else}
    <Stepper
      label="{name}, at most"
      min={0}
      max={999}
      format={(most) => (most === 0 ? 'None' : String(most))}
      value={traits.figures?.[id] ?? 0}
      onchange={(most) => setMost(id, most)}
    />
  {/if}
{/each}
{#if isCounted}
  <Field label="Refilled by">
    <select bind:value={traits.refill}>
      <option value={undefined}>Nothing</option>
      {#each Object.entries(REFILLS) as [value, name] (value)}<option {value}>{name}</option>{/each}
    </select>
  </Field>
{/if}
<Segmented label="Its use" options={USES} value={use} onchange={setUse} />
{#if traits.powers?.length}
  {const powers = $derived(traits.powers)}
  {#each powers as power, index (index)}
    <details open={powers.length === 1}>
      <summary>{powerInWords(power, sheet.rulebook) || 'What it does'}</summary>
      <div class="stack">
        <PowerFields {sheet} bind:power={() => power, (changed) => powers.splice(index, 1, changed)} />
        {#if powers.length > 1}<Button variant="quiet" onclick={() => powers.splice(index, 1)}>
            Remove this power
          </Button>{/if}
      </div>
    </details>
  {/each}
  <Button variant="quiet" onclick={() => powers.push(blankFor(use))}>Add another power</Button>
{/if}
<Switch
  label="Cursed"
  hint="It clings once it is worn or in hand"
  checked={traits.curse === 'hidden' || traits.curse === 'known'}
  onchange={(on) => (traits.curse = on ? 'hidden' : kept.curse && 'lifted')}
/>
<Switch
  label="Not identified"
  hint="Its name is what it passes for"
  checked={traits.secret !== undefined}
  onchange={(on) => (traits.secret = on ? {} : undefined)}
/>
{#if traits.secret}
  <Field label="True name" hint="Leave it empty if only the GM knows">
    <input
      maxlength={LONGEST_LINE}
      dir="auto"
      bind:value={() => traits.secret?.name ?? '', (name) => (traits.secret = name ? { name } : {})}
    />
  </Field>
{/if}
