<!-- The GM's last scan as a code, with the group's own rulebook, which a new phone will lack. -->
<script lang="ts">
  import { builtInRulebook } from '$lib/rules/sources';
  import type { Member } from '$lib/store/kinds/party';
  import { findRulebookData } from '$lib/store/rulebooks';
  import Dialog from '../kit/Dialog.svelte';
  import Notice from '../kit/Notice.svelte';
  import Code from '../share/Code.svelte';
  import { messageOf } from '../share/messages';

  let { member, onclose }: { member: Member; onclose: () => void } = $props();

  const { character, revisions } = $derived(member);
  const finding = $derived(
    builtInRulebook(character.rulebook.id) ? undefined : findRulebookData(character.rulebook)
  );
</script>

<Dialog title="Restore {character.name}" subtitle="On the other phone, choose “Scan a code”" {onclose}>
  {#await finding then rulebook}
    <Code
      payload={{ kind: 'characters', copies: [{ character, revisions }], rulebook }}
      title={character.name}
    />
  {:catch error}
    <Notice>{messageOf(error)}</Notice>
  {/await}
  <p class="hint">This is your last scan, without your jottings.</p>
</Dialog>
