<!-- Takes pasted text or a file, and reports the tables in it. -->
<script lang="ts">
  import { importTables, type Imported } from '$lib/tables/import';
  import { refusalOf, type RollTable } from '$lib/tables/table';
  import TextSource from '../kit/TextSource.svelte';

  interface Props {
    text: string;
    /** Called with no tables when the text is empty or refused. */
    onread: (imported: Imported[]) => void;
    /** Tables that the imported rows may call. */
    known?: RollTable[];
  }

  let { text = $bindable(), onread, known }: Props = $props();

  function read(source: string, fileName?: string): string | undefined {
    return refusalOf(() => onread(importTables(source, { name: fileName?.replace(/\.\w+$/, ''), known })));
  }
</script>

<TextSource
  label="Paste a table"
  hint="From a blog, a PDF, a spreadsheet, Obsidian or Foundry VTT."
  placeholder={['d6 Weather', '1-3 Clear', '4-5 Rain', '6 Hail'].join('\n')}
  bind:text
  onread={read}
  onnothing={() => onread([])}
/>
