<!-- How a rulebook's stat line is read, as it is typed. -->
<script lang="ts">
  import type { Rulebook } from '$lib/engine/rulebook';
  import { lineFault, readCarried } from '$lib/monsters/stat-line/read';
  import { wayOfWritingAc } from '$lib/party/fight-rules';
  import { writeAcAsIn } from '../written-ac';
  import Review from './Review.svelte';

  let { line, name, rulebook }: { line: string; name: string; rulebook?: Rulebook } = $props();

  writeAcAsIn(() => rulebook);
</script>

{#if line.trim() && !lineFault(line)}
  <div class="card stack"><Review reading={readCarried({ name, line }, wayOfWritingAc(rulebook))} /></div>
{/if}
