<script lang="ts">
  import PenLine from '@lucide/svelte/icons/pen-line';
  import { editing } from '../kit/back.svelte';
  import Button from '../kit/Button.svelte';
  import Row from '../kit/Row.svelte';
  import Switch from '../kit/Switch.svelte';
  import type { RulebookDraft } from './draft.svelte';
  import NewRule from './editor/NewRule.svelte';
  import { rulesAddress, type Whose } from './opening';
  import { consequenceOf, gistOf, whyItCannotRun } from './words';
  import type { Pack } from '$lib/packs/pack';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';

  let { draft, whose }: { draft: RulebookDraft; whose: Whose } = $props();

  const game = $derived(draft.ownGame);
  const rules = $derived(draft.packs.filter((pack) => !pack.game));

  function faultOf({ id, game }: Pack): string | undefined {
    const reason = draft.withPacks.setAside.find(({ pack }) => pack.id === id)?.reason;
    return reason && `${game ? 'A part is set' : 'Set'} aside. ${reason}`;
  }

  function detailOf(rule: Pack): string {
    const gist = gistOf(rule.text || rule.parts.map(({ name }) => name).join(', '));
    return (
      faultOf(rule) ??
      obstacleTo(rule) ??
      [gist, rule.off && consequenceOf(draft.ruleOf(rule), draft)].filter(Boolean).join(' ')
    );
  }

  function obstacleTo(rule: Pack): string | undefined {
    return rule.off ? whyItCannotRun(draft.ruleOf(rule), draft) : undefined;
  }
</script>

{#if game}
  <section class="stack">
    <h2 class="caption">Your game</h2>
    <div class="card list">
      <Row
        title="Change the game"
        detail={faultOf(game) ?? 'Its scores, gear, tables and procedures'}
        href={rulesAddress(whose, { rule: game.id })}
      >
        {#if faultOf(game)}<TriangleAlert size={18} color="var(--blood)" />{/if}
      </Row>
    </div>
  </section>
{/if}

<section class="stack">
  <h2 class="caption">Your own rules</h2>
  {#if rules.length > 0}
    <div class="card list">
      {#each rules as rule (rule.id)}
        <Row
          title={rule.name || 'Unnamed rule'}
          detail={detailOf(rule)}
          href={rulesAddress(whose, { rule: rule.id })}
        >
          {#if faultOf(rule)}<TriangleAlert size={18} color="var(--blood)" />{/if}
          <Switch
            bare
            label={rule.name || 'Unnamed rule'}
            checked={!rule.off}
            disabled={obstacleTo(rule) !== undefined}
            onchange={() => draft.flip(draft.ruleOf(rule))}
          />
        </Row>
      {/each}
    </div>
  {:else}
    <p class="hint">
      Usage dice, stress, a class of your own: write it with forms, and every sheet plays it.
    </p>
  {/if}
  <Button onclick={() => (editing.what = 'new-rule')}><PenLine size={18} />Write a rule</Button>
</section>

{#if editing.what === 'new-rule'}<NewRule {draft} {whose} onclose={() => (editing.what = undefined)} />{/if}
