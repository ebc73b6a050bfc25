<!-- What a move has for an ally who plays on another phone. -->
<script lang="ts">
  import type { Character } from '$lib/engine/character';
  import { aidOf } from '$lib/share/gifts';
  import Dialog from '../kit/Dialog.svelte';
  import Code from './Code.svelte';

  interface Props {
    giver: Character;
    entry: Parameters<typeof aidOf>[1];
    onclose: () => void;
  }

  let { giver, entry, onclose }: Props = $props();
</script>

<Dialog title="For your ally" subtitle="Once it is taken, Undo here does not call it back" {onclose}>
  <Code payload={{ kind: 'hand-out', handOut: aidOf(giver, entry) }} title="Help from {giver.name}" />
</Dialog>
