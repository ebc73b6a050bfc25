<!-- Takes pasted text or a file, and reports the tables in it. -->
<script lang="ts">
  import { importTables, type Imported } from '$lib/tables/import';
  import { checkImportSize } from '$lib/tables/import/limits';
  import { refusalOf, type RollTable } from '$lib/tables/table';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Button from '../kit/Button.svelte';
  import Field from '../kit/Field.svelte';
  import Notice from '../kit/Notice.svelte';

  interface Props {
    /** Called with no tables when the text is empty or refused. */
    onread: (imported: Imported[]) => void;
    /** Tables that the imported rows may call. */
    known?: RollTable[];
  }

  let { onread, known }: Props = $props();

  /** A longer file is not put in the box, which would make a phone crawl. */
  const MOST_SHOWN = 100_000;

  let text = $state('');
  let fileName = $state<string>();
  let refusal = $state<string>();
  let picker: HTMLInputElement;

  function read(source: string): void {
    const name = fileName?.replace(/\.\w+$/, '');
    refusal = refusalOf(() =>
      onread(source === '' && !fileName ? [] : importTables(source, { name, known }))
    );
    if (refusal) onread([]);
  }

  function type(typed: string): void {
    text = typed;
    if (typed === '') fileName = undefined;
    read(typed);
  }

  function open(): void {
    const [file] = picker.files ?? [];
    picker.value = '';
    if (!file) return;
    refusal = refusalOf(() => checkImportSize(file.size));
    if (refusal) return;
    // Unlike File.text(), a FileReader follows a byte order mark, so Excel's "Unicode text" opens.
    const reader = new FileReader();
    reader.onerror = () => (refusal = `“${file.name}” could not be opened.`);
    reader.onload = () => {
      const source = String(reader.result);
      fileName = file.name;
      text = source.length > MOST_SHOWN ? '' : source;
      read(source);
    };
    reader.readAsText(file);
  }
</script>

<Field label="Paste a table" hint="From a blog, a PDF, a spreadsheet, Obsidian or Foundry VTT.">
  <textarea
    rows="5"
    spellcheck="false"
    placeholder={['d6 Weather', '1-3 Clear', '4-5 Rain', '6 Hail'].join('\n')}
    bind:value={() => text, type}></textarea>
</Field>
<div class="cluster">
  <Button onclick={() => picker.click()}><FolderOpen size={18} />Open a file</Button>
  {#if fileName}<small>{fileName}</small>{/if}
</div>
<input type="file" hidden bind:this={picker} onchange={open} />
{#if refusal}<Notice title="Nothing was imported">{refusal}</Notice>{/if}
