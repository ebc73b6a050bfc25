<!-- Takes pasted text or a file to import. -->
<script lang="ts">
  import { looksLikePack } from '$lib/packs/text/recognise';
  import { checkImportSize } from '$lib/tables/import/limits';
  import { refusalOf } from '$lib/tables/table';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { untrack } from 'svelte';
  import { address } from './address';
  import Button from './Button.svelte';
  import Field from './Field.svelte';
  import { textOfFile } from './file-text';
  import Notice from './Notice.svelte';

  interface Props {
    label: string;
    hint?: string;
    placeholder?: string;
    /** What is typed or pasted, for the caller to hold. A file's text is not, since the file stays. */
    text: string;
    /** Reads the text, and gives the reason if it cannot. */
    onread: (text: string, fileName?: string) => string | undefined;
    /** Called when the text is empty or refused. */
    onnothing: () => void;
  }

  let { label, hint, placeholder, text = $bindable(), onread, onnothing }: Props = $props();

  /** A longer file is not put in the box, which would make a phone crawl. */
  const MOST_SHOWN = 100_000;

  let opened = $state.raw<{ text: string }>();
  let fileName = $state<string>();
  let refusal = $state<string>();
  let picker: HTMLInputElement;

  function refuse(reason: string | undefined): void {
    refusal = reason;
    if (reason) onnothing();
  }

  const source = $derived(opened?.text ?? text);
  const shown = $derived(opened && source.length > MOST_SHOWN ? '' : source);

  function read(): void {
    refusal = undefined;
    if (source === '' && !opened) onnothing();
    else refuse(refusalOf(() => checkImportSize(source.length)) ?? onread(source, fileName));
  }

  function type(typed: string): void {
    if (typed === '') fileName = undefined;
    opened = undefined;
    text = typed;
  }

  $effect(() => {
    void [source, opened];
    untrack(read);
  });

  async function open(): Promise<void> {
    const [file] = picker.files ?? [];
    picker.value = '';
    if (!file) return;
    refuse(refusalOf(() => checkImportSize(file.size)));
    if (refusal) return;
    const held = await textOfFile(file).catch((error: Error) => refuse(error.message));
    if (typeof held !== 'string') return;
    fileName = file.name;
    opened = { text: held };
    text = '';
  }
</script>

<Field {label} {hint}>
  <textarea rows="5" spellcheck="false" {placeholder} bind:value={() => shown, type}></textarea>
</Field>
<div class="cluster">
  <Button onclick={() => picker.click()}><FolderOpen size={18} />Open a file</Button>
  {#if fileName}<small>{fileName}</small>{/if}
</div>
<input type="file" hidden bind:this={picker} onchange={open} />
{#if looksLikePack(source)}
  <Notice tone="gold" title="That looks like a rulebook">
    Games and house rules are imported under Rules.
    {#snippet action()}<a class="button" href={address('rules/')}>Open Rules</a>{/snippet}
  </Notice>
{/if}
{#if refusal}<Notice title="Nothing was imported">{refusal}</Notice>{/if}
