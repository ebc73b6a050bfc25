<!-- One built-in rule, base game or default, to read and to set. -->
<script lang="ts">
  import type { Rule } from '$lib/engine';
  import Dialog from '../kit/Dialog.svelte';
  import Switch from '../kit/Switch.svelte';
  import type { RulebookDraft } from './draft.svelte';
  import RuleText from '../kit/RuleText.svelte';
  import SettingField from './SettingField.svelte';
  import { consequenceOf, whyItCannotRun } from './words';

  let { draft, rule, onclose }: { draft: RulebookDraft; rule: Rule; onclose: () => void } = $props();

  const obstacle = $derived(whyItCannotRun(rule, draft));
</script>

{#snippet footer()}
  <Switch
    label="Play this rule"
    hint={obstacle ?? consequenceOf(rule, draft)}
    checked={draft.isOn(rule)}
    disabled={obstacle !== undefined}
    onchange={() => draft.flip(rule)}
  />
{/snippet}

<Dialog title={rule.name} {onclose} footer={draft.catalogue.rules.includes(rule) ? footer : undefined}>
  <RuleText {rule} />
  {#if rule.settings?.length && !obstacle}
    <h3 class="caption">Settings</h3>
    {#each rule.settings as setting (setting.id)}<SettingField {draft} {setting} />{/each}
  {/if}
</Dialog>
