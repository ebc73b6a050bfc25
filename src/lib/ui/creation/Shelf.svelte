<!--
  The rulebooks to choose from, as a plain form. The first visit has it in its HTML, where it works before any
  script has run, so it brings its own styles.
-->
<svelte:options css="injected" />

<script lang="ts">
  import type { RulebookData } from '$lib/rules/rulebook-data';
  import { sources } from '$lib/rules/sources';
  import Check from '@lucide/svelte/icons/check';

  interface Props {
    rulebooks: readonly RulebookData[];
    chosen: string | undefined;
    /** The address of the page that makes characters. */
    action: string;
    onpick?: (id: string) => void;
    onsubmit?: (event: SubmitEvent) => void;
  }

  let { rulebooks, chosen, action, onpick, onsubmit }: Props = $props();

  const books = $derived(
    rulebooks.map(({ id, name }) => {
      const { blurb = 'Your table’s own rules', byTheBook } = sources.find((each) => each.id === id) ?? {};
      return { id, name, blurb, byTheBook };
    })
  );
  const isOwn = (id: string): boolean => !sources.some((source) => source.id === id);
  const withHouseRules = $derived(
    books.filter(({ byTheBook }) => !byTheBook).sort((one, other) => +isOwn(other.id) - +isOwn(one.id))
  );
</script>

{#snippet radio({ id, name, blurb }: (typeof books)[number], isBlurbShown: boolean)}
  <label>
    <input
      type="radio"
      name="rulebook"
      value={id}
      aria-label={name}
      aria-describedby="blurb-{id}"
      checked={id === chosen}
      onchange={() => onpick?.(id)}
    />
    <span class="display"><span class="tick"><Check size={18} /></span>{name}</span>
    <small id="blurb-{id}" hidden={!isBlurbShown}>{blurb}</small>
  </label>
{/snippet}

<form id="shelf" {action} {onsubmit}>
  <div class="stack" role="radiogroup" aria-label="Rulebook">
    <div class="card list">
      {#each withHouseRules as book (book.id)}{@render radio(book, true)}{/each}
    </div>
    <p class="caption">Or by the book, ready for your house rules</p>
    <div class="plain">
      {#each books.filter(({ byTheBook }) => byTheBook) as book (book.id)}{@render radio(book, false)}{/each}
    </div>
  </div>
</form>

<style>
  form label {
    position: relative;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 var(--gap);
    min-height: 48px;
    padding-block: 4px;
  }
  /* The whole row is the radio. */
  form label input[type='radio'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  form label input[type='radio'][name]::before {
    content: none;
  }
  .display {
    font-size: var(--size-lead);
  }
  .tick {
    display: none;
    margin-inline-end: 4px;
    vertical-align: -2px;
  }
  label:has(:checked) {
    color: var(--gold);
  }
  :checked + * .tick {
    display: inline;
  }
  .caption {
    margin-top: var(--tight);
  }
  .plain {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(9rem, 40%)), 1fr));
    gap: var(--gap);
  }
  .plain label {
    justify-content: center;
    padding-inline: 6px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--card);
    text-align: center;
  }
  .plain label:has(:checked) {
    border-color: var(--gold);
  }
  /* On a small phone, the ways in for a player with a code and for a GM stay in view below. */
  @media (max-height: 44em) {
    form .stack,
    .plain {
      gap: var(--tight) var(--gap);
    }
    form label {
      min-height: var(--tap);
      padding-block: 0;
    }
    .plain .display {
      font-size: var(--size-body);
    }
  }
</style>
