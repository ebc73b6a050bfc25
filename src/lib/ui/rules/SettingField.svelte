<script lang="ts">
  import type { ListSetting, Setting, SettingValue } from '$lib/engine';
  import { allows, settingsFrom } from '$lib/engine/setting';
  import { settingInWords } from '$lib/rules/differences';
  import Button from '../kit/Button.svelte';
  import Field from '../kit/Field.svelte';
  import Stepper from '../kit/Stepper.svelte';
  import Switch from '../kit/Switch.svelte';
  import TextField from '../kit/TextField.svelte';
  import type { RulebookDraft } from './draft.svelte';

  let { draft, setting }: { draft: RulebookDraft; setting: Setting } = $props();

  const read = $derived(settingsFrom(draft.snapshot.settings));
  const usual = $derived(settingInWords(setting, setting.initial));

  function set(value: SettingValue): void {
    if (settingInWords(setting, value) === usual) delete draft.data.settings[setting.id];
    else draft.data.settings[setting.id] = value;
  }

  function setList({ min, max }: ListSetting, text: string): string | undefined {
    const numbers = text
      .replaceAll('−', '-')
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map(Number);
    if (!allows(setting, numbers))
      return `Write whole numbers from ${min} to ${max}, with commas between them.`;
    set(numbers);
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
    <TextField
      label={setting.name}
      of="{draft.data.id}:{setting.id}"
      value={read(setting).join(', ')}
      onread={(text) => setList(setting, text)}
    />
  {/if}
  {#if setting.id in draft.snapshot.settings}
    <Button variant="quiet" onclick={() => set(setting.initial)}>Put back to {usual}</Button>
  {/if}
</div>
