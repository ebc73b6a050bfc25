<!-- A player's way in for any code: from the camera, or from the link that opened the page. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import type { Payload } from '$lib/share/payload';
  import { address } from '../kit/address';
  import Notice from '../kit/Notice.svelte';
  import Page from '../kit/Page.svelte';
  import { vibrate } from '../kit/vibrate';
  import MoveHost from '../session/MoveHost.svelte';
  import AcceptHandOut from './AcceptHandOut.svelte';
  import ReceivedCharacter from './ReceivedCharacter.svelte';
  import Scanner from './Scanner.svelte';

  interface Props {
    /** What a link brought, or why it could not be read. After a link, the camera waits to be asked for. */
    link?: { payload?: Payload; trouble?: string };
    characterId?: string;
  }

  let { link, characterId }: Props = $props();

  let payload = $derived(link?.payload);

  function take(scanned: Payload): void {
    if (payload) return;
    vibrate();
    payload = scanned;
  }

  function dismiss(): void {
    payload = undefined;
  }

  function play(ids: string[]): Promise<void> {
    const id = ids.find((each) => each === characterId) ?? ids[0];
    return goto(address('play/', { id }), { replaceState: true });
  }
</script>

{#if payload?.kind === 'characters'}
  <ReceivedCharacter copies={payload.copies} rulebook={payload.rulebook} />
{:else}
  <Page
    title={link ? 'A shared link' : 'Scan a code'}
    subtitle="A hand-out, a gift, a rulebook or a character"
    back={characterId ? address('play/', { id: characterId }) : address('')}
  >
    {#if link}
      {#if link.trouble}<Notice title="Nothing was changed">{link.trouble}</Notice>{/if}
      <a class="button" href={address('scan/')}>Scan or paste a code</a>
    {:else}
      <Scanner onpayload={take} />
    {/if}
    <MoveHost />
  </Page>
  {#if payload?.kind === 'hand-out'}
    <AcceptHandOut handOut={payload.handOut} onaccepted={play} onclose={dismiss} />
  {:else if payload?.kind === 'rulebook'}
    {const { rulebook } = $derived(payload)}
    {#await import('../rules/AcceptRulebook.svelte') then { default: AcceptRulebook }}
      <AcceptRulebook data={rulebook} onclose={dismiss} />
    {/await}
  {/if}
{/if}
