import { beforeEach, describe, expect, test, vi } from 'vitest';
import { request } from '../../src/lib/engine';
import { companyOf } from '../../src/lib/engine/company';
import { parcelOf } from '../../src/lib/engine/parcel';
import { play } from '../../src/lib/engine/play/run';
import { DAY, TURN } from '../../src/lib/engine/time';
import { blankRulebook } from '../../src/lib/rules/own-game';
import { builtInRulebooks } from '../../src/lib/rules/sources';
import { giftOf } from '../../src/lib/share/gifts';
import { removeCharacter } from '../../src/lib/store/character-writes';
import { openCharacter } from '../../src/lib/store/characters';
import { commit } from '../../src/lib/store/commit';
import { readCompany } from '../../src/lib/store/company';
import { newId } from '../../src/lib/store/ids';
import { saveRulebook } from '../../src/lib/store/own-rulebooks';
import { listCharacters } from '../../src/lib/store/roster';
import { rulebookFor as stored } from '../../src/lib/store/rulebooks';
import { ableTo, historyOf, membersWith } from '../../src/lib/ui/band/members';
import { burdenOn, everything } from '../../src/lib/ui/retainers/belongings';
import { fallenBeside, ordering } from '../../src/lib/ui/retainers/serving';
import {
  fellowsOf,
  freeToServe,
  handing,
  hiring,
  promoting,
  takingOn
} from '../../src/lib/ui/retainers/steps';
import { timeKeepers } from '../../src/lib/ui/session/company';
import { runner } from '../../src/lib/ui/session/moves';
import { characterFrom } from '../examples/runner/pc';
import { act, characterOf, enlist, reverseOn, run, sheetOf } from '../support/company';
import { finished, scripted } from '../support/playing';
import { rulebookFor } from '../support/rulebooks';
import { emptyStore } from '../support/store';

vi.mock('$app/navigation', () => ({}));
vi.mock('$app/paths', () => ({}));

const bx = await rulebookFor('bx');
const ALL = ['Hild', 'Wat', 'Pip'];
const each = (read, ids = ALL) => Promise.all(ids.map(async (id) => read(await characterOf(id))));
const namesWith = async (id) => (await readCompany(id)).map(({ name }) => name);

/** Wat serves Hild, and Pip serves Wat. Odo is no part of it. */
async function household(rulebook = bx, facts = {}) {
  await enlist('Hild', rulebook, {}, facts);
  await enlist('Wat', rulebook, { master: 'Hild' }, facts);
  await enlist('Pip', rulebook, { master: 'Wat' }, facts);
  await enlist('Odo', rulebook, {}, facts);
}

beforeEach(async () => {
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('reportError', console.error);
  await emptyStore();
});

test('a company is the same whichever of it is asked, in the store and in the roster', async () => {
  await enlist('Ann', bx, { band: 'b' });
  await enlist('Bet', bx, { band: 'b' });
  await enlist('Cob', bx, { master: 'Bet' });
  await enlist('Dan', bx, { master: 'Cob' });
  await enlist('Odo', bx, { band: 'other' });
  await act('Bet', 'die');
  for (const id of ['Ann', 'Bet', 'Cob', 'Dan']) {
    const names = await namesWith(id);
    expect([names[0], names.toSorted()]).toEqual([id, ['Ann', 'Bet', 'Cob', 'Dan']]);
    expect(companyOf(id, await listCharacters()).map(({ name }) => name)).toEqual(names);
  }
});

describe.each([...builtInRulebooks, { id: 'blank', name: 'a game made from the blank one' }])(
  'in $name',
  ({ id }) => {
    test('a fight starts, ends and is undone for the whole company', async () => {
      const own = id === 'blank' && (await blankRulebook('Ours', newId));
      if (own) await saveRulebook(own);
      await household(own ? await stored(own) : await rulebookFor(id));
      const fighting = () => each(({ fight }) => fight !== undefined, [...ALL, 'Odo']);
      await act('Hild', 'start-fight');
      expect(await fighting()).toEqual([true, true, true, false]);
      await act('Pip', 'end-fight');
      expect(await fighting()).toEqual([false, false, false, false]);
      await reverseOn('Hild');
      expect(await fighting()).toEqual([true, true, true, false]);
    });
  }
);

test('a side rolls initiative once, and otherwise each rolls their own', async () => {
  const dice = () => Promise.all(ALL.map(async (id) => (await openCharacter(id)).last.answers.length));
  await household(await rulebookFor('knave'));
  await act('Hild', 'start-fight');
  expect(await dice()).toEqual([1, 0, 0]);
  await emptyStore();
  await household();
  await act('Hild', 'start-fight');
  expect(await dice()).toEqual([1, 1, 1]);
});

test('one who is out cold, dead or in no fight holds nobody up', async () => {
  await household();
  await act('Wat', 'add-condition', { condition: 'unconscious' });
  await act('Pip', 'die');
  await act('Hild', 'start-fight');
  await enlist('Late', bx, { master: 'Hild' });
  for (const move of ['end-fight', 'game-night']) await act('Hild', move);
  expect(await each(({ fight }) => fight)).toEqual([undefined, undefined, undefined]);
});

test('a new game night and the clock reach all but those who are left out', async () => {
  await household();
  await timeKeepers('Hild').set({ Pip: false, Odo: true });
  await act('Hild', 'game-night');
  const lastOf = async (id) => (await openCharacter(id)).last.request.move;
  expect(await Promise.all(['Wat', 'Pip', 'Odo'].map(lastOf))).toEqual([
    'game-night',
    'create',
    'game-night'
  ]);
  await act('Hild', 'set-clock', { clock: DAY });
  expect(await each(({ clock }) => clock === DAY)).toEqual([true, true, false]);
});

describe('days spent on study', () => {
  beforeEach(async () => household(await rulebookFor('hecatomb'), { coins: { sp: 9000 } }));
  const study = async () => ({
    move: [...(await sheetOf('Hild')).rulebook.moves].find(([, { name }]) => name.startsWith('Study a'))[0]
  });

  test('pass for all as rest, and are undone for all', async () => {
    const [start] = await each(({ clock }) => clock);
    await run([{ characterId: 'Hild', request: await study() }]);
    const clocks = await each(({ clock }) => clock);
    expect(clocks[0]).toBeGreaterThan(start + DAY);
    expect(new Set(clocks).size).toBe(1);
    expect((await openCharacter('Pip')).last.request.move).toBe('rest');
    await reverseOn('Hild');
    expect(await each(({ clock }) => clock)).toEqual([start, start, start]);
  });

  test('pass for the master who ordered them', async () => {
    await run(ordering(await characterOf('Hild'), await characterOf('Wat'), await study()));
    const clocks = await each(({ clock }) => clock);
    expect([new Set(clocks).size, clocks[0] > DAY]).toEqual([1, true]);
  });
});

test('time in a hand-out reaches only those whom it names', async () => {
  await household();
  const [start] = await each(({ clock }) => clock);
  const portions = [{ to: 'Hild', xp: 10, time: { span: { turns: 1 }, resting: false } }];
  await act('Hild', 'receive', { handOut: { id: 'h1', from: 'The GM', portions } });
  expect(await each(({ clock }) => clock - start)).toEqual([TURN, 0, 0]);
  expect((await openCharacter('Hild')).last.offers).toEqual([]);
});

test('the master’s XP is offered to the living retainers, who take half', async () => {
  await household(bx, { overrides: { 'xp.bonus': 0 } });
  await act('Pip', 'die');
  await act('Hild', 'xp', { amount: 200 });
  const [offer] = (await openCharacter('Hild')).last.offers;
  expect(offer.name).toBe('XP for Wat too');
  await run([{ characterId: 'Hild', request: offer.request }]);
  expect(await each(({ xp }) => xp, [...ALL, 'Odo'])).toEqual([200, 100, 0, 0]);
  expect((await openCharacter('Hild')).last.offers).toEqual([]);
  await reverseOn('Hild');
  expect(await each(({ xp }) => xp)).toEqual([200, 0, 0]);
});

const holdings = (ids) => each(({ items, coins }) => [items.length, coins.gp ?? 0], ids);

async function handAll(from, to) {
  const giver = await sheetOf(from);
  await run(handing(giver.character, await characterOf(to), parcelOf(giver, everything(giver))));
}

test.each([
  ['Wat', 'Hild'],
  ['Hild', 'Pip']
])('the gear and coin of a dead %s pass to %s, and back with Undo', async (dead, taker) => {
  await household(bx, { coins: { gp: 5 } });
  await act(dead, 'die');
  const fallen = async () =>
    fallenBeside(await characterOf(taker), await readCompany(taker)).map(({ id }) => id);
  const before = await holdings([dead, taker]);
  expect(await fallen()).toEqual([dead]);
  await handAll(dead, taker);
  expect([await holdings([dead]), (await characterOf(taker)).coins.gp, await fallen()]).toEqual([
    [[0, 0]],
    10,
    []
  ]);
  await reverseOn(taker);
  expect(await holdings([dead, taker])).toEqual(before);
});

test('a handing is not undone for one side, once the other is deleted', async () => {
  await household();
  await handAll('Hild', 'Odo');
  await removeCharacter('Odo');
  await reverseOn('Hild');
  expect([runner.refusal, await holdings(['Hild'])]).toEqual([expect.stringContaining('deleted'), [[0, 0]]]);
});

test.each([
  [true, ['Wat', 'Hild', 'Late', 'Pip']],
  [false, ['Wat', 'Hild', 'Pip']]
])('an heir keeps the dead master in the company (the others follow: %s)', async (theyFollow, names) => {
  await household();
  await enlist('Late', bx, { master: 'Hild' });
  await act('Hild', 'die');
  const [master, heir, company] = [
    await sheetOf('Hild'),
    await characterOf('Wat'),
    await readCompany('Hild')
  ];
  const parcel = parcelOf(master, everything(master));
  await run(
    promoting(master.character, heir, parcel, fellowsOf(heir, master.character, company), theyFollow)
  );
  expect(await namesWith('Wat')).toEqual(names);
  expect((await namesWith('Hild')).toSorted()).toEqual(names.toSorted());
  expect((await characterOf('Late')).retainer?.master).toBe(theyFollow ? 'Wat' : undefined);
  await reverseOn('Wat');
  expect(await readCompany('Hild')).toEqual(company);
});

test('the retainer of a dead master is free to serve another, and one of a living master is not', async () => {
  await household();
  const free = async () => freeToServe(await characterOf('Odo'), await listCharacters());
  expect((await free()).map(({ id }) => id)).toEqual(['Hild']);
  await act('Hild', 'die');
  const [wat, ...others] = await free();
  expect([wat.id, others]).toEqual(['Wat', []]);
  await run(takingOn(await sheetOf('Odo'), [], wat));
  expect([await namesWith('Odo'), await namesWith('Hild')]).toEqual([['Odo', 'Pip', 'Wat'], ['Hild']]);
  await reverseOn('Odo');
  expect(await namesWith('Hild')).toEqual(['Hild', 'Pip', 'Wat']);
});

test('a hiring is undone once all that the retainer has done since is undone', async () => {
  await enlist('Hild', bx);
  await run(hiring(await sheetOf('Hild'), []));
  const [, { id }] = await readCompany('Hild');
  await act(id, 'attack');
  await reverseOn('Hild');
  expect(runner.refusal).toContain('has done something since');
  await reverseOn(id);
  await reverseOn('Hild');
  expect([runner.refusal, await namesWith('Hild')]).toEqual([undefined, ['Hild']]);
});

test('the taker is told beforehand what a load would do, and “everything” leaves a curse behind', async () => {
  const ring = { id: 1, name: 'Ring', count: 1, place: 'worn', curse: 'known' };
  await household(bx, { coins: { gp: 700 }, items: [ring] });
  const giver = await sheetOf('Hild');
  const parcel = parcelOf(giver, everything(giver));
  expect(parcel.items).toEqual([]);
  expect(burdenOn(await sheetOf('Wat'), parcel)).toEqual(['Speed 60′ → 30′']);
});

test.each(['cleric', 'paladin'])('a %s’s healing reaches an ally, and is undone for both', async (id) => {
  const healer = characterFrom(bx, { class: id, level: 3 });
  await enlist('Hild', bx, {}, { ...healer, id: 'Hild', name: 'Hild' });
  await enlist('Wat', bx, {}, { overrides: { 'hp.max': 20 }, pools: { hp: 1 } });
  if (id === 'paladin') await act('Hild', 'lay-on-hands');
  else await act('Hild', 'cast', { spell: 'cure-light-wounds' });
  const { offers, outcome } = (await openCharacter('Hild')).last;
  const { request: healing } = offers.find(({ name }) => name === 'Heal an ally');
  await act('Hild', healing.move, healing.args, { ally: 'Wat' });
  expect((await sheetOf('Wat')).life).toBe(1 + outcome.amount);
  await reverseOn('Hild');
  expect((await sheetOf('Wat')).life).toBe(1);
});

test('a move that another tab has saved with another answer is refused', async () => {
  await enlist('Hild', bx);
  const base = await openCharacter('Hild');
  const awarding = (amount) => {
    const { character, entry } = finished(
      play(bx, base.character, request('xp', {}), [], scripted({ amount }))
    );
    return [{ rulebook: bx, character, entry, base }];
  };
  const [first] = await commit('one-move', awarding(100));
  expect((await commit('one-move', awarding(100)))[0].character).toEqual(first.character);
  await expect(commit('one-move', awarding(50))).rejects.toThrow('answered in another tab');
});

test('a band’s Undo takes back the last thing done by anyone, whomever it is opened on', async () => {
  const now = vi.spyOn(Date, 'now');
  let tick = 1e12;
  now.mockImplementation(() => tick++);
  for (const id of ['Ann', 'Bet']) await enlist(id, bx, { band: 'b' });
  await act('Ann', 'die');
  await act('Bet', 'attack');
  const reach = async () => {
    const { undo, redo } = historyOf(await membersWith('Ann'));
    return [undo, redo].map((way) => way && `${way.characterId} ${way.move.request.move}`);
  };
  expect(await reach()).toEqual(['Bet attack', undefined]);
  await reverseOn('Bet');
  expect(await reach()).toEqual(['Ann die', 'Bet attack']);
  await reverseOn('Ann');
  expect(await reach()).toEqual([undefined, 'Ann die']);
  await reverseOn('Ann', 'redo');
  expect(await reach()).toEqual(['Ann die', 'Bet attack']);
  now.mockRestore();
});

test('one of a band who is out cold sits out a check, and still saves', async () => {
  for (const id of ['Ann', 'Bet']) await enlist(id, bx, { band: 'b' });
  await act('Ann', 'add-condition', { condition: 'unconscious' });
  const members = await membersWith('Ann');
  const rollers = (stat) => ableTo(members, request('roll', { stat })).map(({ name }) => name);
  expect([rollers('check.str'), rollers('save.death')]).toEqual([['Bet'], ['Ann', 'Bet']]);
});

describe('Undo of a gift of 50 gp in a code', () => {
  let gift;
  const gold = () => each(({ coins }) => coins.gp, ['Hild', 'Odo']);
  beforeEach(async () => {
    await household(bx, { coins: { gp: 60 } });
    gift = giftOf(await sheetOf('Hild'), { items: {}, coins: { gp: 50 } });
    await run([{ characterId: 'Hild', request: request('give', { gift }) }]);
  });

  test('is for both when it was taken on this phone, and the taker cannot redo it alone', async () => {
    await act('Odo', 'receive', { handOut: gift });
    expect(await reverseOn('Hild')).toEqual([]);
    expect([await gold(), (await openCharacter('Odo')).redo]).toEqual([[60, 60], undefined]);
  });

  test('is refused when the taker has played on', async () => {
    await act('Odo', 'receive', { handOut: gift });
    await act('Odo', 'attack');
    await reverseOn('Hild');
    expect([runner.refusal, await gold()]).toEqual([expect.stringContaining('Odo took that'), [10, 110]]);
  });

  test.each([
    ['taken', 10],
    ['untaken', 60]
  ])('otherwise says that it cannot be recalled, and asks: %s', async (recall, left) => {
    const [question] = await reverseOn('Hild', 'undo', { recall });
    expect([question.prompt, await gold()]).toEqual([expect.stringContaining('cannot recall'), [left, 60]]);
  });
});
