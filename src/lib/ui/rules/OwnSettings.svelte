<!-- The settings that the group's own game and house rules declare. -->
<script lang="ts">
  import type { RulebookDraft } from './draft.svelte';
  import SettingField from './SettingField.svelte';

  let { draft }: { draft: RulebookDraft } = $props();

  const settings = $derived(
    draft.withPacks.rulebook.inForce.flatMap(({ id, settings = [] }) => (id.startsWith('~') ? settings : []))
  );
</script>

{#if settings.length > 0}
  <section class="stack">
    <h2 class="caption">Your settings</h2>
    {#each settings as setting (setting.id)}<SettingField {draft} {setting} />{/each}
  </section>
{/if}
