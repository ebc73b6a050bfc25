<!-- The way into a game that the group wrote. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Row from '../kit/Row.svelte';
  import type { RulebookDraft } from './draft.svelte';
  import { rulesAddress, type Whose } from './opening';

  let { draft, whose }: { draft: RulebookDraft; whose: Whose } = $props();

  const fault = $derived(draft.withPacks.setAside.find(({ pack }) => pack.game)?.reason);
</script>

{#if draft.ownGame}
  <div class="card list">
    <Row
      title="Change the game"
      detail={fault ? `A part is set aside. ${fault}` : 'Its scores, gear, tables and procedures'}
      href={rulesAddress(whose, { rule: draft.ownGame.id })}
    >
      {#if fault}<TriangleAlert size={18} color="var(--blood)" />{/if}
    </Row>
  </div>
{/if}
