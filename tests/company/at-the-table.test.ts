import { expect, test } from 'vitest';
import { request } from '../../src/lib/engine';
import { parcelOf } from '../../src/lib/engine/parcel';
import { bannersOf } from '../../src/lib/engine/sheet/layout';
import { slowedInWords } from '../../src/lib/party/glance';
import { looseCoins, withItem } from '../../src/lib/ui/retainers/belongings';
import { Owner } from '../support/owner';
import { rulebookFor } from '../support/rulebooks';

const [bx, cairn, grit] = await Promise.all(['bx', 'cairn', 'flesh-and-grit'].map((id) => rulebookFor(id)));

const told = ({ last }) => last.lines.map(({ text }) => text);
const banners = ({ sheet }) => bannersOf(sheet).map(({ title }) => title);

test('a second shield takes the place of the first, and leaves the weapon', () => {
  const owner = new Owner(bx).take('mace', 'shield');
  const ac = owner.sheet.value('ac');
  owner.play('add-item', { name: 'Bad shield', ware: 'shield', count: 1, bonus: -2 });
  owner.play('place-item', { item: owner.id('Bad shield'), place: 'hand' });
  expect(owner.sheet.gear.filter(({ inUse }) => inUse).map(({ name }) => name)).toEqual([
    'Mace',
    'Bad shield'
  ]);
  expect(owner.sheet.value('ac')).toBe(ac - 2);
});

test('coins that stop a character are told to the GM before, and on Play after', () => {
  const owner = new Owner(bx);
  expect([1, 500, 5000].map((gp) => slowedInWords(owner.sheet, { gp }))).toEqual([
    undefined,
    'the coins slow them to 90′',
    'too heavy to carry'
  ]);
  expect(banners(owner)).toEqual([]);
  expect(banners(owner.play('coins', { coin: 'gp', by: 5000 }))).toEqual(['Too much to carry']);
});

test('coins are given out of a bag, and those of a bag that goes are not given twice', () => {
  const owner = new Owner(bx, { coins: { gp: 50 } }).take('backpack');
  const bag = owner.id('backpack');
  const { sheet } = owner.play('move-coins', { coins: { gp: 40 }, to: bag });
  const picked = { items: {}, coins: { gp: 30 } };
  expect(looseCoins(sheet, picked)).toEqual({ gp: 50 });
  expect(withItem(sheet, picked, bag, 1)).toEqual({ items: { [bag]: 1 }, coins: { gp: 10 } });

  owner.play('hand-over', { ...parcelOf(sheet, picked), to: 'Wat' });
  expect([owner.character.coins.gp, owner.character.items[0].coins]).toEqual([0, { gp: 20 }]);
});

test('a backpack that is given too much says so', () => {
  const owner = new Owner(bx, { coins: { gp: 900 } }).take('backpack');
  expect(told(owner.play('move-coins', { coins: { gp: 900 }, to: owner.id('backpack') }))).toContain(
    'Backpack is overloaded'
  );
});

test('a mule that is given too much says so', () => {
  const owner = new Owner(bx, { coins: { gp: 4300 } }).take('mule');
  const load = (gp) => told(owner.play('move-coins', { coins: { gp }, to: owner.id('mule') }));
  expect(load(4000)).not.toContain('Mule is overloaded');
  expect(load(300)).toContain('Mule is overloaded');
});

test('savings written into a bank are no treasure', () => {
  const owner = new Owner(grit).play('add-place', { name: 'Bank', kind: 'bank' });
  owner.play('coins', { coin: 'sp', by: 5000, at: owner.id('Bank') }).play('coins', { coin: 'sp', by: 30 });
  expect(owner.character.treasure).toEqual({ found: 300, counted: 50_000 });
});

test('healing that changes nothing says so', () => {
  const owner = new Owner(bx, { overrides: { 'hp.max': 9 }, pools: { hp: 8 } });
  expect(told(owner.play('heal', { amount: 5 }))).toEqual(['Healed 5']);
  expect(told(owner.play('heal', { amount: 5 }))).toEqual(['Healed 5, to no effect']);
});

test('in Cairn, critical damage stands as a warning', () => {
  expect(banners(new Owner(cairn).play('add-condition', { condition: 'critical-damage' }))).toEqual([
    'Critical damage'
  ]);
});

test('a lost level offers to lower the XP that would bring it back', () => {
  const lose = (xp) => new Owner(bx, { xp }).play('level-up').play('level-down').last.offers;
  expect(lose(0)).toEqual([]);
  expect(lose(5000)).toEqual([
    { name: 'Lower the XP too', request: { move: 'set-xp', args: { drained: true } } }
  ]);
});

test('a character who takes service has a retainer’s terms and the master’s time', () => {
  const { move, args } = request('enter-service', { master: 'hild', loyalty: 9, clock: 500_000 });
  const owner = new Owner(bx).play(move, args);
  expect(owner.character).toMatchObject({
    clock: 500_000,
    retainer: { master: 'hild', loyalty: 9, share: 0.5 }
  });
  expect(owner.attempt(move, args).reason).toContain('serves someone already');
});

test('numbers that depend on each other come out the same, whichever is read first', () => {
  const modifiers = [{ to: 'dex.mod', value: 'ac - 5' }];
  const owner = new Owner(bx, { effects: [{ id: 99, rule: 'core', condition: 'own', modifiers }] });
  const reading = (...ids) => {
    const { sheet } = owner;
    return Object.fromEntries(ids.map((id) => [id, sheet.value(id)]));
  };
  expect(reading('ac', 'dex.mod', 'ac.ranged')).toEqual(reading('ac.ranged', 'dex.mod', 'ac'));
});
