<!-- How each group fared, and the XP for it, for the GM to change before the fight ends. -->
<script lang="ts">
  import { capitalised, figure } from '$lib/engine/words';
  import { headCount } from '$lib/monsters/words';
  import { FATES, givesXp, talliesOf, tallyInWords, xpOf } from '$lib/party/fight-end';
  import { standingIn } from '$lib/party/fight-groups';
  import type { FightRules } from '$lib/party/fight-rules';
  import type { Fight } from '$lib/store/fight';
  import type { Party } from '$lib/store/kinds/party';
  import Button from '../../kit/Button.svelte';
  import Chip from '../../kit/Chip.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Keypad from '../../kit/Keypad.svelte';
  import Row from '../../kit/Row.svelte';
  import type { Tapping } from './taps';

  interface Props {
    party: Party;
    fight: Fight;
    rules: FightRules;
    tap: Tapping;
    /** A tap that leaves the dialog open. */
    stay: Tapping;
    onclose: () => void;
  }

  let { party, fight, rules, tap, stay, onclose }: Props = $props();

  const MOST_XP = 9_999_999;

  let counting = $state.raw(FATES);
  let isTyping = $state(false);

  const tallies = $derived(talliesOf(fight, rules));
  const xp = $derived(xpOf(party, fight, rules, counting));
  const fates = $derived(FATES.filter((fate) => tallies.some((tally) => tally[fate] > 0 && tally.xp > 0)));
</script>

<Dialog
  title="End the fight"
  subtitle={givesXp(rules) ? 'Its XP waits in the pool until you hand it out' : undefined}
  {onclose}
>
  {#if isTyping}
    <Keypad
      action="End it"
      min={0}
      max={MOST_XP}
      suggested={xp}
      onenter={(typed) => tap({ do: 'end', xp: typed })}
    />
  {:else}
    <div class="list">
      {#each tallies as tally (tally.group.name)}
        {const ids = $derived(standingIn(fight, tally.group.name).map(({ id }) => id))}
        <Row
          title={headCount(tally.group.name, tally.count)}
          detail={capitalised(tallyInWords(tally)) + (tally.xp ? ` · ${figure(tally.xp)} XP each` : '')}
        >
          {#if ids.length > 0}
            <div role="group" aria-label="Those who still stand">
              {#each FATES as fate (fate)}
                <Button variant="quiet" onclick={() => stay({ do: 'fate', ids, fate })}>
                  {capitalised(fate)}
                </Button>
              {/each}
            </div>
          {/if}
        </Row>
      {/each}
    </div>
    {#if fates.some((fate) => fate !== 'slain')}
      <div class="cluster" role="group" aria-label="XP for the">
        <small>XP for the</small>
        {#each fates as fate (fate)}
          <Chip
            pressed={counting.includes(fate)}
            onclick={() => (counting = FATES.filter((each) => counting.includes(each) !== (each === fate)))}
          >
            {fate}
          </Chip>
        {/each}
      </div>
    {/if}
    <div class="actions">
      {#if rules.rulebook?.capabilities.has('levels') ?? true}
        <Button onclick={() => (isTyping = true)}>Other XP</Button>
      {/if}
      <Button variant="primary" onclick={() => tap({ do: 'end', counting })}>
        End it{xp > 0 ? ` · ${figure(xp)} XP` : ''}
      </Button>
    </div>
  {/if}
</Dialog>
