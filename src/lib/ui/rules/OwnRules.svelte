<script lang="ts">
  import PenLine from '@lucide/svelte/icons/pen-line';
  import { editing } from '../kit/back.svelte';
  import Button from '../kit/Button.svelte';
  import Row from '../kit/Row.svelte';
  import Switch from '../kit/Switch.svelte';
  import { mixableOf, type RulebookDraft } from './draft.svelte';
  import NewRule from './editor/NewRule.svelte';
  import { rulesAddress, type Whose } from './opening';
  import { consequenceOf, gistOf } from './words';
  import type { Pack } from '$lib/rules/packs/schema';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';

  let { draft, whose }: { draft: RulebookDraft; whose: Whose } = $props();

  function faultOf({ id }: Pack): string | undefined {
    const reason = draft.withPacks.setAside.find(({ rule }) => rule.id === id)?.reason;
    return reason && `Set aside. ${reason}`;
  }

  function detailOf(rule: Pack): string {
    const gist = gistOf(rule.text) || rule.parts.map(({ name }) => name).join(', ');
    return (
      faultOf(rule) ?? [gist, rule.off && consequenceOf(mixableOf(rule), draft)].filter(Boolean).join(' ')
    );
  }
</script>

<section class="stack">
  <h2 class="caption">Your own rules</h2>
  {#if draft.snapshot.packs.length > 0}
    <div class="card list">
      {#each draft.snapshot.packs as rule (rule.id)}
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
            onchange={() => draft.flip(mixableOf(rule))}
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
