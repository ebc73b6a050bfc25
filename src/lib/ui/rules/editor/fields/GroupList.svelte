<!-- A ladder's stages, or the features of a class or a race. -->
<script lang="ts">
  import { capitalised } from '$lib/engine';
  import type { Fields as Described } from '$lib/packs/fields';
  import type { Holder } from '$lib/packs/writing/forms';
  import type { Wording } from '$lib/packs/writing/labels';
  import type { Part } from '$lib/packs/parts/kind';
  import { nextStage, STAGE_STAMP_LENGTH } from '$lib/packs/writing/starters';
  import { newId } from '$lib/store/ids';
  import { getBench } from '../bench.svelte';
  import { getScope } from '../scope.svelte';
  import Entries from './Entries.svelte';
  import Fields from './Fields.svelte';

  interface Props {
    form: string;
    fields: Described;
    /** The part that has the list. */
    holder: Holder;
    wording: Wording;
    at: string;
    error?: string;
    entries: Holder[] | undefined;
  }

  let { form, fields, holder, wording, at, error, entries = $bindable() }: Props = $props();

  const bench = getBench();
  const scope = getScope();
  const { label, noun = 'entry' } = $derived(wording);

  function next(): Holder {
    if (form === 'stages')
      return { ...nextStage($state.snapshot(holder as Part) as Part, newId(STAGE_STAMP_LENGTH)) };
    return { name: `${capitalised(noun)} ${(entries?.length ?? 0) + 1}` };
  }

  function titleOf({ name, text: _, ...rest }: Holder): string {
    return [name, bench.teller.feature(rest).replace(/\.$/, '')].filter(Boolean).join(': ');
  }
</script>

<Entries
  ordered
  {label}
  {noun}
  {error}
  {titleOf}
  faultOf={(entry) => scope.faultIn(entry)}
  onadd={(add) => add(next())}
  bind:entries
>
  {#snippet fieldsOf(entry, place)}<Fields {form} {fields} holder={entry} at="{at}.{place}" />{/snippet}
</Entries>
