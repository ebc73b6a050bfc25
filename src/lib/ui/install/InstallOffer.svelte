<script lang="ts">
  import { address } from '../kit/address';
  import Button from '../kit/Button.svelte';
  import Notice from '../kit/Notice.svelte';
  import { installation } from './installation.svelte';

  /** With characters already made in Safari, the offer says how to bring them along. */
  let { hasCharacters = false }: { hasCharacters?: boolean } = $props();

  const canInstall = $derived(!installation.installed && installation.offline !== 'insecure');
</script>

{#if canInstall && installation.onIos}
  <Notice tone="gold" title="Add Tankard to your Home Screen">
    <p>
      Safari wipes a site after a week without a visit; on the Home Screen your characters are safe from that.
    </p>
    <p>Tap Safari’s Share button, then “Add to Home Screen”, and open Tankard from there.</p>
    {#if hasCharacters}
      <p>It starts empty, so <a href={address('data/#carry')}>carry your characters across</a>.</p>
    {/if}
  </Notice>
{:else if canInstall && installation.canPrompt}
  <Notice tone="plain" title="Add to your home screen">
    Your characters are safer there.
    {#snippet action()}<Button onclick={() => installation.install()}>Install</Button>{/snippet}
  </Notice>
{/if}

<style>
  p + p {
    margin-top: 6px;
  }
</style>
