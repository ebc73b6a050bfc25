<script lang="ts" module>
  /** `either` is for pages that players and GMs share: it keeps the tabs that were last shown. */
  export type Tabs = 'player' | 'gm' | 'either';

  let lastShown: 'player' | 'gm' = 'player';
  let hadMagic = true;
</script>

<script lang="ts">
  import { page } from '$app/state';
  import Backpack from '@lucide/svelte/icons/backpack';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Dices from '@lucide/svelte/icons/dices';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Swords from '@lucide/svelte/icons/swords';
  import Users from '@lucide/svelte/icons/users';
  import { address } from './address';

  interface Props {
    tabs: Tabs;
    characterId?: string;
    /** A page that shows no character leaves the Magic tab as it was. */
    hasMagic?: boolean;
  }

  let { tabs, characterId, hasMagic = hadMagic }: Props = $props();

  const side = $derived(tabs === 'either' ? lastShown : tabs);
  const links = $derived([
    ...(side === 'player'
      ? [
          { name: 'Play', href: address('play/', { id: characterId }), Icon: Swords },
          { name: 'Gear', href: address('gear/', { id: characterId }), Icon: Backpack },
          ...(hasMagic
            ? [{ name: 'Magic', href: address('magic/', { id: characterId }), Icon: Sparkles }]
            : []),
          { name: 'Journal', href: address('journal/', { id: characterId }), Icon: ScrollText }
        ]
      : [
          { name: 'Party', href: address('gm/'), Icon: Users },
          { name: 'Fight', href: address('gm/fight/'), Icon: Swords },
          { name: 'Delve', href: address('gm/delve/'), Icon: Hourglass },
          { name: 'Rules', href: address('rules/'), Icon: BookOpen }
        ]),
    { name: 'Tables', href: address('tables/'), Icon: Dices }
  ]);
  // The last match, because Delve lies inside Party's address.
  const current = $derived(
    links.findLast(({ href }) => page.url.pathname.startsWith(new URL(href, page.url).pathname))
  );

  $effect(() => {
    lastShown = side;
    hadMagic = hasMagic;
  });
</script>

<nav aria-label="Main">
  {#each links as link (link.name)}
    <a href={link.href} aria-current={link === current ? 'page' : undefined}>
      <link.Icon size={22} />{link.name}
    </a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    margin-inline: -8px;
  }
  a {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 1px;
    min-height: 56px;
    border-radius: var(--radius);
    color: var(--soft);
    font-size: min(0.75rem, 5vw);
    text-decoration: none;
    outline-offset: -2px;
  }
  [aria-current] {
    color: var(--gold);
    font-weight: 600;
  }
</style>
