<!-- Everything that a shared character shows, for reading only. -->
<script lang="ts">
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { figure } from '$lib/engine/words';
  import Row from '../kit/Row.svelte';
  import { listingsOf } from '../print/listings';
  import Attacks from '../sheet/Attacks.svelte';
  import Features from '../sheet/Features.svelte';
  import Heading from '../sheet/Heading.svelte';
  import Sections from '../sheet/Sections.svelte';
  import Vitals from '../sheet/Vitals.svelte';

  let { sheet }: { sheet: Sheet } = $props();

  const BELONGINGS = ['Gear', 'Coins', 'Spells'];

  const listings = $derived(
    listingsOf(sheet, [], false).filter(({ name, lines }) => BELONGINGS.includes(name) && lines.length > 0)
  );
  const [xp, next] = $derived([sheet.find('xp'), sheet.value('xp.next')]);
</script>

<div class="columns">
  <div class="stack">
    <Vitals {sheet} />
    <Attacks {sheet} />
    <Sections {sheet} />
    {#if xp !== undefined}<p class="hint">
        {figure(xp)} XP{next > 0 ? `, next level at ${figure(next)}` : ''}
      </p>{/if}
  </div>
  <div class="stack">
    <Features {sheet} />
    {#each listings as { name, lines } (name)}
      <section>
        <Heading {name} />
        <div class="list">
          {#each lines as line, index (index)}
            <Row title={line.name} detail={line.text}><small>{line.figure}</small></Row>
          {/each}
        </div>
      </section>
    {/each}
  </div>
</div>
