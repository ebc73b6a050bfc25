<!-- Adds a spell from the caster's list, or one of the player's own. -->
<script lang="ts">
  import { formulaFault } from '$lib/dice/formula';
  import { request } from '$lib/engine/core';
  import type { Request } from '$lib/engine/move';
  import { hasSpellLevels, listOfSpells } from '$lib/engine/sheet/magic';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { LONGEST_LINE, LONGEST_PROSE } from '$lib/store/limits';
  import { editing } from '../kit/back.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import Field from '../kit/Field.svelte';
  import Filtered from '../kit/Filtered.svelte';
  import { Held } from '../kit/held.svelte';
  import Resumed from '../kit/Resumed.svelte';
  import Row from '../kit/Row.svelte';
  import Stepper from '../kit/Stepper.svelte';
  import { levelInWords } from './describe';

  interface Props {
    sheet: Sheet;
    onplay: (request: Request) => Promise<boolean>;
    onclose: () => void;
  }

  let { sheet, onplay, onclose }: Props = $props();

  const form = new Held(
    () => `spell:${sheet.character.id}`,
    () => ({ name: '', level: 1, text: '', dice: '' })
  );

  const own = $derived(form.value);

  const unknown = $derived.by(() => {
    const listed = new Map(
      sheet.casters.flatMap((caster) => listOfSpells(caster, sheet)).map((spell) => [spell.id, spell])
    );
    const known = new Set(sheet.spells.map(({ id }) => id));
    return [...listed.values()]
      .filter(({ id }) => !known.has(id))
      .sort((first, second) => first.level - second.level);
  });

  async function write(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { name, level, text, dice } = own;
    const spell = { name: name.trim(), level, text: text || undefined, dice: dice.trim() || undefined };
    if (!(await onplay(request('write-spell', spell)))) return;
    void form.forget();
    onclose();
  }
</script>

<Dialog title="Add a spell" {onclose}>
  {#if editing.what === 'own-spell' || unknown.length === 0}
    <Resumed {form} />
    <form class="stack" onsubmit={write}>
      <Field label="Name"><input required maxlength={LONGEST_LINE} dir="auto" bind:value={own.name} /></Field>
      {#if hasSpellLevels(sheet.rulebook)}<Stepper
          label={sheet.rulebook.game.spellLevelName ?? 'Level'}
          min={0}
          max={9}
          bind:value={own.level}
        />{/if}
      <Field label="What it does">
        <textarea maxlength={LONGEST_PROSE} dir="auto" bind:value={own.text}></textarea>
      </Field>
      <Field
        label="Dice"
        hint="If it rolls any: 2d6, or (caster.level)d6"
        error={own.dice.trim() && formulaFault(own.dice)}
      >
        <input maxlength={LONGEST_LINE} autocapitalize="off" bind:value={own.dice} />
      </Field>
      <div class="actions"><button class="primary">Add</button></div>
    </form>
  {:else}
    <Button onclick={() => (editing.what = 'own-spell')}>Write a spell of your own</Button>
    <Filtered things={unknown}>
      {#snippet row(spell)}
        <Row title={spell.name} detail={[levelInWords(spell, sheet), spell.text].filter(Boolean).join(' · ')}>
          <Button
            aria-label="Learn {spell.name}"
            onclick={() => onplay(request('learn-spell', { spell: spell.id }))}
          >
            Learn
          </Button>
        </Row>
      {/snippet}
    </Filtered>
  {/if}
</Dialog>
