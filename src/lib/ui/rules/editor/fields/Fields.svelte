<!-- A form, made from descriptors. It shows the fields that matter or have a value, and offers the rest under More. -->
<script lang="ts">
  import type { Fields } from '$lib/packs/fields';
  import {
    changesWith,
    editableFields,
    hasValue,
    applies,
    leadingFields,
    type Holder
  } from '$lib/packs/writing/forms';
  import { inPlainWords } from '$lib/packs/writing/kinds';
  import { wordingOf, type Wording } from '$lib/packs/writing/labels';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack, type Snippet } from 'svelte';
  import Chip from '../../../kit/Chip.svelte';
  import { keepInView } from '../../../kit/keep-in-view';
  import { getBench } from '../bench.svelte';
  import { getScope } from '../scope.svelte';
  import Value from './Value.svelte';

  interface Props {
    /** Its name in `labels.ts` and `forms.ts`. */
    form: string;
    fields: Fields;
    holder: object;
    /** What its typing is held under. */
    at: string;
    /** In place of the usual words, by key. */
    wordings?: Record<string, Partial<Wording>>;
    onchange?: (key: string) => void;
    /** Stands after the fields that matter most. */
    children?: Snippet;
  }

  let { form, fields, holder: given, at, wordings, onchange, children }: Props = $props();

  const bench = getBench();
  const scope = getScope();

  const holder = $derived(given as Holder);
  const keys = $derived(editableFields(form, fields));
  const plain = $derived(bench.draft.plain.rulebook);
  const filled = $derived(
    keys.filter((key) => (hasValue(holder[key]) && applies(form, key, holder)) || scope.faultAt(holder, key))
  );
  const leading = $derived(leadingFields(form, fields, holder, plain));

  /** A field stays while it is being emptied. */
  let kept = $state(untrack(() => filled));
  let latest = $state<string>();

  const others = $derived(
    [...new Set([...kept, ...filled])].filter(
      (key) => !leading.includes(key) && (filled.includes(key) || applies(form, key, holder))
    )
  );
  const more = $derived(
    keys.filter((key) => ![...leading, ...others].includes(key) && applies(form, key, holder))
  );

  function set(key: string, value: unknown): void {
    for (const [each, next] of Object.entries(changesWith(form, key, value, holder, bench.checker))) {
      if (hasValue(next) || (each === 'name' && next === '')) holder[each] = next;
      else delete holder[each];
    }
    onchange?.(key);
  }

  function reveal(key: string): void {
    kept.push((latest = key));
    const type = fields[key]?.type;
    if (type === 'switch' || type === 'group') set(key, type === 'switch' || {});
  }

  /** A field that was asked for explains itself. */
  function wording(key: string): Wording {
    const about = key === latest ? inPlainWords(fields[key]?.about ?? '') : undefined;
    return { hint: about, ...wordingOf(form, key), ...wordings?.[key] };
  }
</script>

{#snippet field(key: string)}
  {#if fields[key]}
    <div class="stack" {@attach key === latest && keepInView}>
      <Value
        {form}
        {key}
        {holder}
        field={fields[key]}
        wording={wording(key)}
        at="{at}.{key}"
        bind:value={() => holder[key], (value) => set(key, value)}
      />
    </div>
  {/if}
{/snippet}

{#each leading as key (key)}{@render field(key)}{/each}
{@render children?.()}
{#each others as key (key)}{@render field(key)}{/each}
{#if more.length > 0}
  <details>
    <summary>More</summary>
    <div class="cluster">
      {#each more as key (key)}
        <Chip onclick={() => reveal(key)}><Plus size={14} />{wordingOf(form, key).label}</Chip>
      {/each}
    </div>
  </details>
{/if}

<style>
  summary {
    color: var(--soft);
  }
  .cluster {
    row-gap: 0;
  }
</style>
