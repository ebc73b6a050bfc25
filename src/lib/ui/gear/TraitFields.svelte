<!-- What a thing weighs and is: a weapon, armour, a light or a container. -->
<script lang="ts">
  import { formulaFault } from '$lib/dice/formula';
  import type { Traits } from '$lib/engine/wares';
  import type { Game } from '$lib/engine/rule';
  import { HOUR, TURN } from '$lib/engine/time';
  import { clamp, LARGEST } from '$lib/engine/values';
  import { capitalised, signed } from '$lib/engine/words';
  import { LONGEST_LINE, LONGEST_PROSE } from '$lib/store/limits';
  import Chip from '../kit/Chip.svelte';
  import Field from '../kit/Field.svelte';
  import Segmented from '../kit/Segmented.svelte';
  import Stepper from '../kit/Stepper.svelte';
  import Switch from '../kit/Switch.svelte';

  interface Props {
    game: Game;
    traits: Traits;
    /** The ware that the thing is: its kinds can be changed, but not taken away. */
    kept?: Traits;
  }

  let { game, traits = $bindable(), kept = {} }: Props = $props();

  const KINDS: { key: keyof Traits; name: string; start: Traits }[] = [
    { key: 'weapon', name: 'Weapon', start: { weapon: { damage: '1d6', types: ['slashing'], melee: true } } },
    { key: 'armour', name: 'Armour', start: { armour: { bonus: 1, kind: 'light' } } },
    { key: 'light', name: 'Light', start: { light: { seconds: HOUR } } },
    { key: 'capacity', name: 'Container', start: { capacity: 0 } }
  ];
  const DAMAGE_TYPES = ['bludgeoning', 'piercing', 'slashing'];
  const ARMOUR_KINDS = (['light', 'medium', 'heavy', 'shield', 'extra'] as const).map((value) => ({
    value,
    label: capitalised(value)
  }));

  function flipped(list: string[] = [], entry: string): string[] {
    return list.includes(entry) ? list.filter((each) => each !== entry) : [...list, entry];
  }

  function flipKind({ key, start }: (typeof KINDS)[number]): void {
    traits = { ...traits, ...(traits[key] === undefined ? structuredClone(start) : { [key]: undefined }) };
  }
</script>

{#if game.weightUnit}
  <Field label="Weight of one, in {game.weightUnit}">
    <input
      type="number"
      inputmode="decimal"
      min="0"
      max={LARGEST}
      step="any"
      bind:value={
        () => traits.weight,
        (weight) => (traits.weight = typeof weight === 'number' ? clamp(weight, 0, LARGEST) : undefined)
      }
    />
  </Field>
{/if}
{#each game.itemTags ?? [] as { id, name, hint } (id)}
  <Switch
    label={name}
    {hint}
    checked={traits.tags?.includes(id)}
    onchange={() => (traits.tags = flipped(traits.tags, id))}
  />
{/each}
<div class="cluster" role="group" aria-label="Kind">
  {#each KINDS.filter(({ key }) => kept[key] === undefined) as kind (kind.key)}
    <Chip pressed={traits[kind.key] !== undefined} onclick={() => flipKind(kind)}>{kind.name}</Chip>
  {/each}
</div>

{#if traits.weapon}
  {const weapon = $derived(traits.weapon)}
  <Field label="Damage dice" error={formulaFault(weapon.damage)}>
    <input required maxlength={LONGEST_LINE} autocapitalize="off" bind:value={traits.weapon.damage} />
  </Field>
  <div class="cluster" role="group" aria-label="Type of damage">
    {#each DAMAGE_TYPES as type (type)}
      <Chip
        pressed={weapon.types.includes(type)}
        onclick={() => (weapon.types = flipped(weapon.types, type))}
      >
        {capitalised(type)}
      </Chip>
    {/each}
  </div>
  <div class="cluster" role="group" aria-label="How it is used">
    <Chip pressed={weapon.melee === true} onclick={() => (weapon.melee = !weapon.melee)}>In melee</Chip>
    <Chip
      pressed={weapon.range !== undefined}
      onclick={() => (weapon.range = weapon.range ? undefined : [10, 20, 30])}
    >
      At range
    </Chip>
    {#if weapon.range && !weapon.melee && !weapon.ammo}<Chip
        pressed={traits.tags?.includes('thrown')}
        onclick={() => (traits.tags = flipped(traits.tags, 'thrown'))}
      >
        Thrown
      </Chip>{/if}
    <Chip pressed={weapon.twoHanded === true} onclick={() => (weapon.twoHanded = !weapon.twoHanded)}>
      Two hands
    </Chip>
  </div>
  {#each weapon.range ?? [] as feet, band (band)}
    <Stepper
      label="Range {band + 1}, in feet"
      min={0}
      max={9999}
      step={10}
      value={feet}
      onchange={(value) => weapon.range?.splice(band, 1, value)}
    />
  {/each}
{/if}
{#if traits.armour}
  <Segmented label="Kind of armour" options={ARMOUR_KINDS} bind:value={traits.armour.kind} />
  <Stepper label="Armour bonus" min={-99} max={99} format={signed} bind:value={traits.armour.bonus} />
{/if}
{#if traits.light}
  {const light = $derived(traits.light)}
  <Stepper
    label="Turns that it burns"
    min={1}
    max={9999}
    value={Math.ceil(light.seconds / TURN)}
    onchange={(turns) => (traits.light = { seconds: turns * TURN, ...(light.fuel && { fuel: light.fuel }) })}
  />
{/if}
{#if traits.capacity !== undefined && game.weightUnit}
  <Stepper
    label="Holds, in {game.weightUnit}"
    hint="0 for no limit"
    min={0}
    max={99_999}
    step={10}
    bind:value={traits.capacity}
  />
{/if}
<Field label="Description">
  <textarea dir="auto" maxlength={LONGEST_PROSE} bind:value={traits.text}></textarea>
</Field>
