<script lang="ts">
  import { request } from '$lib/engine/core';
  import Dialog from '../kit/Dialog.svelte';
  import { Held } from '../kit/held.svelte';
  import Resumed from '../kit/Resumed.svelte';
  import AskText from '../move/AskText.svelte';
  import type { PanelProps } from './panel';

  let { sheet, onplay, onclose }: PanelProps = $props();

  const form = new Held(
    () => `name:${sheet.character.id}`,
    () => sheet.character.name
  );

  function rename(name: string): void {
    void form.forget();
    onplay(request('rename', { name }));
  }
</script>

<Dialog title="Rename" {onclose}>
  <Resumed {form} />
  <AskText question={{ kind: 'text', id: 'name', prompt: 'Name' }} bind:text={form.value} onreply={rename} />
</Dialog>
