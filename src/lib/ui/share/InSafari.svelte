<!-- iOS opens every link in Safari, whose storage the Home Screen app cannot see. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { address } from '../kit/address';
  import Button from '../kit/Button.svelte';
  import Field from '../kit/Field.svelte';
  import Notice from '../kit/Notice.svelte';
  import Page from '../kit/Page.svelte';

  let { code, onstay }: { code: string; onstay: () => void } = $props();

  let told = $state('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      told = 'Code copied';
    } catch {
      told = 'The browser would not copy it, so copy it from the box.';
    }
  }
</script>

<Page title="A shared link" back={address('')}>
  <Notice tone="gold" title="This link opened in Safari">
    What you accept here will not reach the Tankard on your Home Screen.
  </Notice>
  <ol>
    <li>Copy the code.</li>
    <li>Open Tankard from the Home Screen.</li>
    <li>Choose “Scan a code” (under More, in play), then Paste.</li>
  </ol>
  <Field label="Code">
    <textarea readonly value={code} onfocus={(event) => event.currentTarget.select()}></textarea>
  </Field>
  <p class="hint" role="status">{told}</p>
  {#snippet dock()}
    <div class="actions">
      <Button onclick={onstay}>I play in Safari</Button>
      <Button variant="primary" onclick={copy}><Copy size={18} />Copy code</Button>
    </div>
  {/snippet}
</Page>
