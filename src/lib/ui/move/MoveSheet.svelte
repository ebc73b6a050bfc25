<!-- A move that is waiting for an answer: what has happened so far, and its question. -->
<script lang="ts">
  import BottomSheet from '../kit/BottomSheet.svelte';
  import type { Asking } from '../session/performer';
  import Ask from './Ask.svelte';
  import Lines from './Lines.svelte';

  let { asking }: { asking: Asking } = $props();
</script>

<BottomSheet
  title={asking.title}
  subtitle={asking.name}
  closing="Cancel"
  onclose={() => asking.respond('cancel')}
>
  <Lines lines={asking.lines.filter(({ text, badge, detail }) => badge || detail || text !== asking.title)} />
  {#key asking}
    <Ask
      question={asking.question}
      onreply={(reply) => asking.respond({ reply })}
      onrollrest={() => asking.respond('roll the rest')}
    />
  {/key}
</BottomSheet>
