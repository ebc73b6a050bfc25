import type { MagicItem } from '../wares';
import { identified } from '../disguise';
import { goodsOf } from '../magic-items';
import type { Move, Request } from '../move';
import { inWords } from '../parcel';
import { gearNamed, itemNamed, putAway } from '../play/items';
import { perform } from '../play/perform';
import { useItem } from '../play/powers';
import { takeParcel } from '../play/transfer';
import { stopsActs } from '../sheet/able';
import { ammunitionFor } from '../sheet/attacks';
import { tagged, type Gear } from '../sheet/gear';
import type { Sheet } from '../sheet/sheet';
import { useOf, usesInWords } from '../sheet/uses';

type About = { item: number };

function itemOn({ gear }: Sheet, id: number): Gear | undefined {
  return gear.find((item) => item.id === id);
}

/** Each thing that is within reach and can be used, with the move that uses it. */
function usables(sheet: Sheet): { item: Gear; request: Request }[] {
  return sheet.gear.flatMap((item) => {
    const move = useOf(item, sheet.rulebook);
    return move && item.carried && item.count > 0
      ? [{ item, request: { move, args: { item: item.id } } }]
      : [];
  });
}

/** Without an item it asks which. */
function using(id: string, name: string, did: string): Move<Partial<About>> {
  const open = (sheet: Sheet, wanted?: number): Gear[] =>
    usables(sheet).flatMap(({ item, request }) =>
      request.move === id && item.id === (wanted ?? item.id) ? [item] : []
    );
  return {
    name,
    about: 'item',
    pinned: true,
    when: (sheet, { item }) => open(sheet, item).length > 0,
    run(play, { item }) {
      const options = open(play.sheet, item).map((each) => ({ id: String(each.id), name: each.name }));
      useItem(play, Number(play.choose('item', `${name} which?`, options).id), did);
    }
  };
}

/** It asks even of one thing, since its button does not name what a tap would spend. */
const useSomething: Move = {
  name: 'Use an item',
  hint: 'A potion, a scroll, a wand',
  menu: 'magic',
  pinned: true,
  // The move that it leads to is checked for itself, and a potion can be poured for the helpless.
  passive: (sheet) => usables(sheet).some(({ item }) => tagged(item, 'potion')),
  when: (sheet) => usables(sheet).length > 0,
  run(play) {
    const { sheet } = play;
    const isHelpless = stopsActs(sheet).length > 0;
    const open = usables(sheet).filter(({ item }) => !isHelpless || tagged(item, 'potion'));
    const options = open.map(({ item }) => ({
      id: String(item.id),
      name: inWords(item),
      hint: usesInWords(item, sheet.rulebook).join(' · ') || undefined
    }));
    const prompt = isHelpless ? 'A friend pours which?' : 'Use which?';
    const chosen = play.asker.ask({ kind: 'choice', id: 'item', prompt, options });
    const { request } =
      open.find(({ item }) => String(item.id) === chosen) ?? play.refuse('That item is gone.');
    perform(play, isHelpless ? { ...request, move: 'pour' } : request);
  }
};

const pour: Move<About> = {
  name: 'A friend pours it',
  about: 'item',
  passive: true,
  when: (sheet, { item: id }) =>
    stopsActs(sheet).length > 0 &&
    usables(sheet).some(({ item }) => item.id === id && tagged(item, 'potion')),
  run: (play, { item }) =>
    perform(
      play,
      { move: useOf(gearNamed(play, item), play.rulebook) ?? '', args: { item } },
      { forced: true }
    )
};

/** The catalogue is not part of the rulebook, so its entry comes with the request. */
const find: Move<{ entry: MagicItem; count?: number; disguised?: boolean; into?: number }> = {
  name: 'Add a magic item',
  passive: true,
  run(play, { entry, count, disguised = false, into }) {
    // The dice of an unknown thing are not the player's to see.
    play.asker.unattended = disguised;
    const goods = goodsOf(entry, play.rulebook, play.asker, { disguised, told: !disguised });
    play.asker.unattended = false;
    goods.count = count ?? goods.count;
    takeParcel(play, { items: [goods], coins: {} }, { into });
    play.say(`Took ${inWords(goods)}`);
  }
};

const identify: Move<About> = {
  name: 'Identify',
  about: 'item',
  passive: true,
  when: (sheet, { item }) => itemOn(sheet, item)?.secret !== undefined,
  run(play, { item: id }) {
    const at = play.character.items.findIndex((each) => each.id === id);
    const item = play.sheet.character.items[at] ?? play.refuse('That item is gone.');
    const known = identified(item);
    if (!item.secret?.name)
      known.name =
        play.askText('name', `What does the GM say that ${item.name} is?`, { suggested: item.name }) ||
        item.name;
    play.character.items[at] = known;
    play.say(`${item.name} is ${known.name}`, { detail: gearNamed(play, id).text });
  }
};

const liftCurse: Move<About> = {
  name: 'Lift the curse',
  about: 'item',
  passive: true,
  when: (sheet, { item }) => itemOn(sheet, item)?.curse === 'known',
  run(play, { item: id }) {
    const item = itemNamed(play, id);
    item.curse = 'lifted';
    play.say(`The curse on ${item.name} is lifted`, { detail: 'It can be put aside', tone: 'good' });
  }
};

/** The other piles that a weapon could shoot in place of this one, unless this is the next already. */
function rivalsOf({ gear }: Sheet, id: number): Gear[] {
  const piles = gear
    .map((weapon) => ammunitionFor(weapon, gear))
    .find((each) => each.slice(1).some((pile) => pile.id === id));
  return piles?.filter((pile) => pile.id !== id) ?? [];
}

const shootFirst: Move<About> = {
  name: 'Shoot these first',
  about: 'item',
  when: (sheet, { item }) => rivalsOf(sheet, item).length > 0,
  run(play, { item: id }) {
    for (const rival of rivalsOf(play.sheet, id)) if (rival.inUse) putAway(itemNamed(play, rival.id), 'pack');
    putAway(itemNamed(play, id), 'worn');
    play.say(`At the ready: ${itemNamed(play, id).name}`);
  }
};

export const magicItemMoves = {
  quaff: using('quaff', 'Drink', 'Drank'),
  'read-item': using('read-item', 'Read', 'Read'),
  'use-power': using('use-power', 'Use', 'Used'),
  'use-something': useSomething,
  pour,
  'find-item': find,
  identify,
  'lift-curse': liftCurse,
  'shoot-first': shootFirst
};
