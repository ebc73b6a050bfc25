<script lang="ts">
  import { builtInRulebook } from '$lib/rules/sources';
  import { characters, openCharacter, type CharacterCopy } from '$lib/store/characters';
  import { listCharacters } from '$lib/store/roster';
  import { findRulebookData } from '$lib/store/rulebooks';
  import Gift from '@lucide/svelte/icons/gift';
  import ScanLine from '@lucide/svelte/icons/scan-line';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { address } from '../kit/address';
  import Button from '../kit/Button.svelte';
  import { Live } from '../kit/live.svelte';
  import Page from '../kit/Page.svelte';
  import ReadFailure from '../kit/ReadFailure.svelte';
  import Switch from '../kit/Switch.svelte';
  import Code from './Code.svelte';
  import Invite from './Invite.svelte';
  import { namesOf } from './messages';

  let { copy }: { copy: CharacterCopy } = $props();

  const { id, name, band, rulebook: played } = $derived(copy.character);

  const extras = new Live([characters], async () => {
    const [ownId, ownBand, ref] = [id, band, played];
    const company = (await listCharacters()).filter(
      (other) =>
        other.id !== ownId &&
        !other.dead &&
        (other.retainer?.master === ownId || (ownBand && other.band === ownBand))
    );
    const opened = await Promise.all(company.map((other) => openCharacter(other.id)));
    return {
      company: opened.filter((stored) => stored !== undefined),
      ownRulebook: builtInRulebook(ref.id) ? undefined : await findRulebookData(ref)
    };
  });

  let withRulebook = $state(false);
  let inviting = $state(false);

  const company = $derived(extras.value?.company ?? []);
  // The GM needs retainers to split by shares. Companions of one band each have a code of their own.
  let withCompany = $derived(company.some(({ character }) => character.retainer));
  const copies = $derived(withCompany ? [copy, ...company] : [copy]);
  const rulebook = $derived(withRulebook ? extras.value?.ownRulebook : undefined);
</script>

<Page title={name} subtitle="Show this to the GM’s “Scan players”" back={address('play/', { id })}>
  <Code payload={{ kind: 'characters', copies, rulebook }} title={name} />
  <ReadFailure of={extras} />
  {#if company.length > 0}
    <Switch
      label="Add {namesOf(company.map(({ character }) => character))}"
      hint="In the same code, so that one scan does for all"
      bind:checked={withCompany}
    />
  {/if}
  {#if extras.value?.ownRulebook}
    <Switch
      label="Add the rulebook"
      hint="For a phone that lacks {extras.value.ownRulebook.name}. The code gets longer."
      bind:checked={withRulebook}
    />
  {/if}
  <p class="hint">Your private notes and your journal stay on this phone.</p>

  {#snippet dock()}
    <div class="actions">
      <Button onclick={() => (inviting = true)}><UserPlus size={18} />Invite</Button>
      <a class="button" href={address('share/give/', { id })}><Gift size={18} />Give</a>
      <a class="button primary" href={address('scan/', { id })}><ScanLine size={18} />Scan</a>
    </div>
  {/snippet}
</Page>

{#if inviting}<Invite onclose={() => (inviting = false)} />{/if}

<style>
  p {
    text-align: center;
  }
</style>
