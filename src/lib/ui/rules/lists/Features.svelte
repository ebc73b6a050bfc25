<!-- What a class or a race gives, to reword, remove and add to. -->
<script lang="ts">
  import type { Feature } from '$lib/engine';
  import { LONGEST_NAME, LONGEST_PROSE } from '$lib/store/limits';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Button from '../../kit/Button.svelte';
  import Row from '../../kit/Row.svelte';
  import Stepper from '../../kit/Stepper.svelte';
  import TextField from '../../kit/TextField.svelte';
  import { gistOf } from '../words';

  interface Props {
    /** What they belong to, among all that is held. */
    of: string;
    features: Feature[];
    onchange: (features: Feature[]) => void;
  }

  let { of, features, onchange }: Props = $props();

  let open = $state<number>();

  function set(place: number, changed: Partial<Feature>): undefined {
    onchange(features.map((feature, at) => (at === place ? { ...feature, ...changed } : feature)));
  }

  function remove(place: number): void {
    open = undefined;
    onchange(features.toSpliced(place, 1));
  }

  function add(): void {
    open = features.length;
    onchange([...features, { name: 'New feature' }]);
  }
</script>

<h3 class="caption">Features</h3>
<div class="list">
  {#each features as { name, text = '', level = 1 }, place (place)}
    <div>
      <Row
        title={name}
        detail={open === place ? undefined : gistOf(text)}
        onclick={() => (open = open === place ? undefined : place)}
      >
        <Button variant="quiet" aria-label="Remove {name}" onclick={() => remove(place)}>
          <Trash size={18} color="var(--soft)" />
        </Button>
      </Row>
      {#if open === place}
        <div class="stack form">
          <TextField
            label="Name of the feature"
            of="{of}:{place}"
            maxlength={LONGEST_NAME}
            value={name}
            onread={(typed) => (typed.trim() ? set(place, { name: typed.trim() }) : 'It needs a name.')}
          />
          <TextField
            label="What it does"
            of="{of}:{place}"
            rows={3}
            maxlength={LONGEST_PROSE}
            value={text}
            onread={(typed) => set(place, { text: typed })}
          />
          <Stepper
            label="From level"
            min={1}
            max={99}
            value={level}
            onchange={(from) => set(place, { level: from })}
          />
        </div>
      {/if}
    </div>
  {/each}
</div>
<Button onclick={add}><Plus size={18} />Add a feature</Button>

<style>
  .form {
    padding-bottom: 12px;
  }
</style>
