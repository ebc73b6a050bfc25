<!-- What befalls one foe, or several of a group at once. -->
<script lang="ts">
  import { headCount } from '$lib/monsters/words';
  import { isDown } from '$lib/party/fight';
  import { canAct, fateOf, type Enemy } from '$lib/party/fight-groups';
  import type { FightRules } from '$lib/party/fight-rules';
  import { routineInWords, routinesFor } from '$lib/party/fight-swings';
  import type { Group } from '$lib/store/fight';
  import X from '@lucide/svelte/icons/x';
  import Button from '../../kit/Button.svelte';
  import Chip from '../../kit/Chip.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Segmented from '../../kit/Segmented.svelte';
  import AmountKeys from './AmountKeys.svelte';
  import ConditionKeys from './ConditionKeys.svelte';
  import { PAGES, type Opened, type Page } from './opened';
  import Paged from './Paged.svelte';
  import type { Tapping } from './taps';
  import { conditionInWords } from './words';

  interface Props {
    group: Group;
    foes: Enemy[];
    rules: FightRules;
    tap: Tapping;
    show: (what: Opened) => void;
    onclose: () => void;
  }

  let { group, foes, rules, tap, show, onclose }: Props = $props();

  let page = $state<Page | 'Set'>('Damage');
  let pastArmour = $state(false);

  const ids = $derived(foes.map(({ id }) => id));
  const only = $derived(foes.length === 1 ? foes[0] : undefined);
  const armour = $derived(rules.attack === 'd20' ? 0 : (group.monster.armour ?? 0));
  const held = $derived([
    ...new Map(foes.flatMap(({ foe }) => foe.conditions ?? []).map((each) => [each.name, each])).values()
  ]);

  function stateOf(each: Enemy): string {
    const { hp, maxHp, score } = each.foe;
    return [
      fateOf(each),
      `Hit points ${hp} / ${maxHp}`,
      score !== undefined && `${rules.wounds?.toUpperCase()} ${score}`
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<Dialog
  title={only?.name ?? headCount(group.name, foes.length)}
  subtitle={only ? stateOf(only) : 'Each of them'}
  {onclose}
>
  <Segmented
    label="What befalls it"
    options={PAGES}
    value={page === 'Set' ? 'More' : page}
    onchange={(chosen) => (page = chosen)}
  />
  {#if held.length > 0 || (armour > 0 && page === 'Damage')}
    <div class="cluster">
      {#if armour > 0 && page === 'Damage'}
        <Chip pressed={pastArmour} onclick={() => (pastArmour = !pastArmour)}>
          Past its armour of {armour}
        </Chip>
      {/if}
      {#each held as condition (condition.name)}
        <Chip
          tone="gold"
          label="End {condition.name}"
          onclick={() => tap({ do: 'relieve', ids, name: condition.name })}
        >
          {conditionInWords(condition, rules.rulebook)}<X size={14} />
        </Chip>
      {/each}
    </div>
  {/if}
  <Paged>
    {#if page === 'Damage'}
      <AmountKeys action="Damage" onpick={(amount) => tap({ do: 'wound', ids, amount, pastArmour })} />
    {:else if page === 'Heal'}
      <AmountKeys action="Heal" onpick={(amount) => tap({ do: 'heal', ids, amount })} />
    {:else if page === 'Set' && only}
      <AmountKeys action="Set hit points to" onpick={(hp) => tap({ do: 'set', id: only.id, hp })} />
    {:else if page === 'Condition'}
      <ConditionKeys
        rulebook={rules.rulebook}
        onpick={(condition) => tap({ do: 'afflict', ids, condition })}
      />
    {:else}
      <div class="actions">
        {#if foes.some(canAct)}
          {#each routinesFor(group) as attacks, routine (routine)}
            <Button class="outlined" onclick={() => tap({ do: 'attack', group: group.name, routine, ids })}>
              {routineInWords(rules, group, attacks, foes.length)}
            </Button>
          {/each}
        {/if}
        <Button onclick={() => show({ what: 'save', group: group.name, ids })}>Save</Button>
      </div>
      <div class="actions">
        <Button onclick={() => tap({ do: 'fate', ids, fate: 'slain' })}>Slain</Button>
        <Button onclick={() => tap({ do: 'fate', ids, fate: 'fled' })}>Fled</Button>
        <Button onclick={() => tap({ do: 'fate', ids, fate: 'spared' })}>Spared</Button>
        {#if foes.some(isDown)}
          <Button onclick={() => tap({ do: 'fate', ids, fate: undefined })}>Back in the fight</Button>
        {/if}
      </div>
      <div class="actions">
        {#if only}<Button onclick={() => (page = 'Set')}>Set hit points</Button>{/if}
        <Button onclick={() => tap({ do: 'remove', ids })}>Remove</Button>
      </div>
    {/if}
  </Paged>
</Dialog>
