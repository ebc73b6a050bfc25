<script lang="ts">
  import type { ListSetting, Setting, SettingValue } from '$lib/engine';
  import { allows, settingsFrom } from '$lib/engine/setting';
  import { settingInWords } from '$lib/rules/differences';
  import Button from '../kit/Button.svelte';
  import Field from '../kit/Field.svelte';
  import Stepper from '../kit/Stepper.svelte';
  import Switch from '../kit/Switch.svelte';
  import type { Draft } from './draft.svelte';

  let { draft, setting }: { draft: Draft; setting: Setting } = $props();

  let fault = $state<string>();

  const read = $derived(settingsFrom(draft.snapshot.settings));
  const usual = $derived(settingInWords(setting, setting.initial));

  function set(value: SettingValue): void {
    fault = undefined;
    if (settingInWords(setting, value) === usual) delete draft.data.settings[setting.id];
    else draft.data.settings[setting.id] = value;
  }

  function setList({ min, max }: ListSetting, text: string): void {
    const numbers = text
      .replaceAll('−', '-')
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map(Number);
    if (allows(setting, numbers)) set(numbers);
    else fault = `Write whole numbers from ${min} to ${max}, with commas between them.`;
  }
</script>

<div>
  {#if setting.kind === 'number'}
    <Stepper label={setting.name} min={setting.min} max={setting.max} value={read(setting)} onchange={set} />
  {:else if setting.kind === 'switch'}
    <Switch label={setting.name} checked={read(setting)} onchange={set} />
  {:else if setting.kind === 'choice'}
    <Field label={setting.name}>
      <select value={read(setting)} onchange={({ currentTarget }) => set(currentTarget.value)}>
        {#each setting.options as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </Field>
  {:else}
    <Field label={setting.name} error={fault}>
      <input
        value={read(setting).join(', ')}
        onchange={({ currentTarget }) => setList(setting, currentTarget.value)}
      />
    </Field>
  {/if}
  {#if setting.id in draft.snapshot.settings}
    <Button variant="quiet" onclick={() => set(setting.initial)}>Put back to {usual}</Button>
  {/if}
</div>
