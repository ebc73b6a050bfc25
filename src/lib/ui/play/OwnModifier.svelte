<!-- A bonus or penalty that no rule gives: an ally's song, a curse. -->
<script lang="ts">
  import { LONGEST_TEXT } from '$lib/dice/questions';
  import { request } from '$lib/engine/core';
  import type { Modifier } from '$lib/engine/modifier';
  import { changeInWords } from '$lib/engine/sheet/layout';
  import type { Span } from '$lib/engine/time';
  import Button from '../kit/Button.svelte';
  import Field from '../kit/Field.svelte';
  import { Held } from '../kit/held.svelte';
  import Resumed from '../kit/Resumed.svelte';
  import Switch from '../kit/Switch.svelte';
  import ModifierPicker from './ModifierPicker.svelte';
  import type { PanelProps } from './panel';
  import { targetName } from './targets';

  let { sheet, span, onplay }: Omit<PanelProps, 'onclose'> & { span: Span | undefined } = $props();

  const form = new Held(
    () => `modifier:${sheet.character.id}`,
    () => ({ typed: '', lasting: false, modifiers: [] as Modifier[] })
  );

  const { typed, lasting, modifiers } = $derived(form.value);
  const described = $derived(
    modifiers.map(({ to, op, value }) => `${targetName(to, sheet)} ${changeInWords(op, value)}`)
  );
  const name = $derived(typed.trim() || described.join(', ').slice(0, LONGEST_TEXT));

  function add(): void {
    void form.forget();
    onplay(
      request('add-condition', {
        condition: lasting && !span ? 'own-trait' : 'own',
        name,
        modifiers,
        for: span
      })
    );
  }
</script>

<Resumed {form} />
<ModifierPicker {sheet} bind:modifiers={form.value.modifiers} />
<Field label="Name, if you like">
  <input maxlength={LONGEST_TEXT} placeholder="Blessed" bind:value={form.value.typed} />
</Field>
{#if !span}<Switch
    label="Part of who they are"
    hint="Listed with the traits, not the conditions"
    bind:checked={form.value.lasting}
  />{/if}
<div class="actions afloat"><Button variant="primary" disabled={name === ''} onclick={add}>Add</Button></div>
