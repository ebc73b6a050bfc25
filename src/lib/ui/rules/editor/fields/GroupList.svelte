<!-- A ladder's stages, or the features of a class or a race. -->
<script lang="ts">
  import { capitalised } from '$lib/engine';
  import type { Fields as Described } from '$lib/packs/fields';
  import type { Holder } from '$lib/packs/writing/forms';
  import type { Wording } from '$lib/packs/writing/labels';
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

  const STAMP_LENGTH = 4;

  const bench = getBench();
  const scope = getScope();
  const { label, noun = 'entry' } = $derived(wording);

  /** A new stage starts from the one before, since each replaces it. Its id is one that no removed stage had. */
  function next(): Holder {
    const count = (entries?.length ?? 0) + 1;
    if (!('id' in fields)) return { name: `${capitalised(noun)} ${count}` };
    const modifiers = $state.snapshot(entries?.at(-1)?.modifiers);
    return {
      id: `${holder.id}-${newId(STAMP_LENGTH).toLowerCase()}`,
      name: `${holder.name} ${count}`,
      modifiers
    };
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
