<!-- A move that is waiting for an answer: what has happened so far, and its question. -->
<script lang="ts">
  import BottomSheet from '../kit/BottomSheet.svelte';
  import type { Asking } from '../session/performer';
  import Ask from './Ask.svelte';
  import Lines from './Lines.svelte';

  let { asking }: { asking: Asking } = $props();

  const [first] = $derived(asking.lines);
  /** A first line that only says more exactly what the move is, such as "Cast Web", is the title. */
  const opening = $derived(first && !first.badge && first.text.startsWith(asking.title) ? first : undefined);
</script>

<BottomSheet
  title={opening?.text ?? asking.title}
  subtitle={[asking.name, opening?.detail].filter(Boolean).join(' · ')}
  closing="Cancel"
  onclose={() => asking.respond('cancel')}
>
  <Lines lines={asking.lines.slice(opening ? 1 : 0)} />
  {#key asking}
    <Ask
      question={asking.question}
      onreply={(reply) => asking.respond({ reply })}
      onrollrest={() => asking.respond('roll the rest')}
    />
  {/key}
</BottomSheet>
