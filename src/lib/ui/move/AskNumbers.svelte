<script lang="ts">
  import {
    fits,
    offhandReply,
    pointsSpent,
    type Field,
    type NumbersQuestion,
    type Reply
  } from '$lib/dice/questions';
  import { clamp } from '$lib/engine/values';
  import { counted } from '$lib/engine/words';
  import Button from '../kit/Button.svelte';
  import Filtered from '../kit/Filtered.svelte';
  import Stepper from '../kit/Stepper.svelte';
  import { appDie } from '../session/die';

  interface Props {
    question: NumbersQuestion;
    /** The fields that the player has set. */
    typed: Record<string, number>;
    ontype: (typed: Record<string, number>) => void;
    onreply: (reply: Reply) => void;
  }

  let { question, typed, ontype, onreply }: Props = $props();

  const values = $derived(
    Object.fromEntries(
      question.fields.map(({ id, value, min, max }) => [
        id,
        id in typed ? clamp(typed[id] ?? value, min, max) : value
      ])
    )
  );

  const left = $derived((question.budget ?? Infinity) - pointsSpent(question, values));

  function valueOf(field: Field): number {
    return values[field.id] ?? field.value;
  }

  function affordable(field: Field): number {
    return Math.min(field.max, valueOf(field) + Math.floor(left / (field.cost ?? 1)));
  }

  /** The app spends what is left, on top of what the player has spent. */
  function spendTheRest(): void {
    const fields = question.fields.map((field) => ({ ...field, value: valueOf(field) }));
    onreply(
      offhandReply(
        {
          ...question,
          fields,
          budget: left,
          suggested: left === question.budget ? question.suggested : undefined
        },
        appDie
      )
    );
  }
</script>

<Filtered things={question.fields}>
  {#snippet row(field)}
    <div class="field">
      <Stepper
        label={field.name}
        hint={field.hint}
        min={field.min}
        step={field.step}
        max={affordable(field)}
        value={valueOf(field)}
        onchange={(value) => ontype({ ...typed, [field.id]: value })}
      />
    </div>
  {/snippet}
</Filtered>
<div class="stack afloat">
  {#if question.budget !== undefined}<p class="hint" aria-live="polite">
      {counted(left, question.unit ?? 'point')} left
    </p>{/if}
  <div class="actions">
    {#if question.budget !== undefined}<Button disabled={left <= 0} onclick={spendTheRest}>
        Spend for me
      </Button>{/if}
    <Button variant="primary" disabled={!fits(question, values)} onclick={() => onreply(values)}>Done</Button>
  </div>
</div>

<style>
  .field {
    padding-block: 4px;
  }
</style>
