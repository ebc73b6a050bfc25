<!-- A text's mistakes, with the text to mend; and for house rules alone, the rulebooks that they could go into. -->
<script lang="ts">
  import { counted } from '$lib/engine';
  import { builtInRulebook } from '$lib/rules/sources';
  import { listRulebooks, rulebooks } from '$lib/store/own-rulebooks';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Button from '../kit/Button.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Field from '../kit/Field.svelte';
  import { Held } from '../kit/held.svelte';
  import { Live } from '../kit/live.svelte';
  import Notice from '../kit/Notice.svelte';
  import ReadFailure from '../kit/ReadFailure.svelte';
  import Resumed from '../kit/Resumed.svelte';
  import Row from '../kit/Row.svelte';
  import type { Importing } from './importing.svelte';

  interface Props {
    importing: Importing;
    onpick: () => void;
    onclose: () => void;
  }

  let { importing, onpick, onclose }: Props = $props();

  /** A longer file is not put in the box, which would make a phone crawl. */
  const MOST_SHOWN = 100_000;
  const LONGEST_QUOTE = 120;
  const EXAMPLE = 'name: Heroic scores\nprocedure create.scores:\n  - roll scores: 4d6kh3';

  const typed = new Held(
    () => 'rules-text',
    () => ''
  );
  const shelf = new Live([rulebooks], async () =>
    (await listRulebooks()).toSorted((one, other) => Math.sign(other.revision) - Math.sign(one.revision))
  );
  let box = $state<HTMLTextAreaElement>();

  const { faults, fileName, trouble, busy } = $derived(importing);
  // A file's text is not held, since the file stays.
  const text = $derived(fileName ? (importing.text ?? '') : typed.value);
  const lines = $derived(faults.length > 0 ? (importing.text ?? '').split(/\r\n?|\n/) : []);

  function type(words: string): void {
    importing.fileName = undefined;
    typed.value = words;
  }

  function goTo(line: number): void {
    if (!box) return;
    const all = box.value.split('\n');
    const end = all.slice(0, line).join('\n').length;
    box.setSelectionRange(end, end);
    box.focus();
    box.scrollTop = (box.scrollHeight * (line - 1)) / all.length - box.clientHeight / 2;
  }
</script>

<Dialog title="Rules as text" subtitle={fileName ?? 'A game or house rules, in YAML'} {onclose}>
  {#if !fileName}<Resumed form={typed} />{/if}
  {#if trouble}
    <Notice title="Nothing was saved">{trouble}</Notice>
  {:else if faults.length > 0}
    <Notice title="{counted(faults.length, 'mistake')}. Nothing was saved">
      <ul aria-label="Mistakes">
        {#each faults as { line, message }, place (place)}
          <li>
            <button type="button" class="quiet" onclick={() => goTo(line)}>Line {line}</button>
            <p>{message}</p>
            <code>{lines[line - 1]?.trim().slice(0, LONGEST_QUOTE)}</code>
          </li>
        {/each}
      </ul>
    </Notice>
  {/if}
  {#if importing.needsRulebook}
    <h3 class="caption">These are house rules. Add them to</h3>
    <ReadFailure of={shelf} />
    <div class="list">
      {#each shelf.value ?? [] as book (book.id)}
        <Row
          title={book.name}
          detail={builtInRulebook(book.id) ? 'As a copy of your own' : 'As its next revision'}
          onclick={() => importing.read(text, book)}
        />
      {/each}
    </div>
  {/if}
  {#if text.length <= MOST_SHOWN || !fileName}
    <Field label="The text">
      <textarea
        rows="8"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        placeholder={EXAMPLE}
        bind:this={box}
        bind:value={() => text, type}></textarea>
    </Field>
  {/if}
  {#snippet footer()}
    <div class="actions">
      <Button onclick={onpick}><FolderOpen size={18} />Open a file</Button>
      <Button variant="primary" disabled={busy || text.trim() === ''} onclick={() => importing.read(text)}>
        Read it
      </Button>
    </div>
  {/snippet}
</Dialog>

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li button {
    margin-inline-start: -8px;
  }
  code {
    display: block;
    color: var(--soft);
    overflow-wrap: anywhere;
  }
  textarea {
    font-family: monospace;
  }
</style>
