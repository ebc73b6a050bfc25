import { expect, test } from 'vitest';
import { plainRulebook, Seat } from '../../../../tests/support/packs';
import { arranged } from '../../../../tests/support/playing';
import { addWare, request, TURN, wealthOf, wield } from '../../engine';
import { assemble } from '../../engine/assemble';
import { optionsOn } from '../../engine/sheet/layout';
import { compileGame } from '../../packs';
import { blankGame } from '../games';
import { templatesFor } from '.';

const night = request('rest', { nights: 1 });

async function seatWith(id, { game = 'bx', rules = [], classId = 'fighter' } = {}) {
  const plain = await plainRulebook(game, rules);
  const template = templatesFor(plain).find((each) => each.id === id);
  const seat = new Seat(plain, [template], classId);
  expect(seat.setAside).toEqual([]);
  return Object.assign(seat, { template });
}

test('rations step down on a 2, hold on a 3, and running out does not stop the rest', async () => {
  const seat = await seatWith('rations-die');
  expect(seat.play(night, 3)).toContain('Rations: holds');
  expect(seat.play(night, 2)).toContain('Rations d8 → d6');
  expect(seat.play(request('rest', { nights: 3 }), 1, 1)).toContain('Rations: none left');
  expect(seat.sheet.pool('rations').shown).toBe('Empty');
  seat.play(request('rest', { hours: 1 }));
});

test('stress rises on a failed save, costs saves from half, and breaks when full', async () => {
  const seat = await seatWith('stress', { game: 'lotfp', rules: ['grit'] });
  const horror = { move: '~face-horror' };
  const calm = seat.sheet.value('save.magic');
  seat.play(horror, 20);
  seat.play(horror, 2, 4);
  expect([seat.sheet.value('stress'), seat.sheet.value('save.magic')]).toEqual([4, calm]);
  seat.play(horror, 2, 1);
  expect(seat.sheet.stat('save.magic').reasons).toContainEqual(
    expect.objectContaining({ source: 'On edge', value: -1 })
  );
  expect(seat.sheet.value('save.magic')).toBe(calm + 1);

  seat.play(horror, 2, 4);
  expect(seat.play(horror, 2, 4, 5, 3)).toContain('Heedless');
  expect(seat.sheet.value('stress')).toBe(10);
  expect(seat.sheet.held.map(({ name, effect }) => [name, effect.left])).toEqual([['Heedless', 3 * TURN]]);

  // Flesh and Grit has an "In town" switch of its own, and the player sees only one.
  expect(optionsOn(seat.sheet, 'rest').map(({ id }) => id)).toEqual(['town']);
  seat.play(night);
  expect(seat.sheet.value('stress')).toBe(10);
  seat.play(request('rest', { nights: 2, options: { town: true } }));
  expect(seat.sheet.value('stress')).toBe(8);
});

test('a rule that is switched off and on again brings its state back, with its timers where they stood', async () => {
  const seat = await seatWith('stress');
  seat.play(request('set-pool', { pool: 'stress', value: 10 }), 1, 2);
  seat.adopt([{ ...seat.template, off: true }]);
  expect([seat.sheet.pool('stress'), seat.sheet.has('trembling')]).toEqual([undefined, false]);
  seat.play(request('wait', { days: 1 }));
  seat.adopt([seat.template]);
  expect(seat.sheet.value('stress')).toBe(10);
  expect(seat.sheet.held[0].effect).toMatchObject({ condition: 'trembling', left: 2 * TURN });
});

test('a shield cancels even a killing blow, once', async () => {
  const seat = await seatWith('breaking-shields');
  seat.character = arranged(seat.rulebook, { ...seat.character, items: [] }, (play) =>
    wield(play, addWare(play, 'shield').id)
  );
  seat.play(request('damage', { amount: 20 }));
  expect(seat.sheet.has('dead')).toBe(true);
  seat.amend('break-shield');
  expect([seat.sheet.value('hp'), seat.sheet.has('dead'), seat.sheet.gear]).toEqual([15, false, []]);
  seat.play(request('damage', { amount: 2 }));
  expect(seat.amendments).toEqual([]);
});

test.each(['bx', 'lotfp', 'srd35', 'dcc'])(
  'a Warden in %s has a ward for each level, each day',
  async (game) => {
    const seat = await seatWith('warden', { game, classId: 'warden' });
    const bare = seat.sheet.value('ac');
    for (let use = 0; use < 3; use++) seat.play({ move: '~raise-ward' });
    expect(seat.sheet.value('ac')).toBe(bare + 2);
    expect(() => seat.play({ move: '~raise-ward' })).toThrow('Ward: that takes 1, and you have 0');
    seat.play(night);
    expect([seat.sheet.value('uses.ward'), seat.sheet.value('hit-die')]).toEqual([3, 6]);
  }
);

test('hunger climbs and falls with the player’s answer', async () => {
  const seat = await seatWith('hunger');
  seat.play(request('rest', { nights: 2 }), { asked: false });
  expect([seat.sheet.value('hunger'), seat.sheet.has('famished')]).toEqual([2, true]);
  seat.play(night, { asked: true });
  expect(seat.sheet.held.map(({ name }) => name)).toEqual(['Hungry']);
});

test('one item beyond Strength overloads', async () => {
  const seat = await seatWith('item-slots');
  const carrying = (count) => {
    seat.character = {
      ...seat.character,
      items: Array.from({ length: count }, (_, id) => ({ id, name: 'Thing', count: 1, place: 'pack' }))
    };
    return seat.sheet.stat('attack.melee').edge;
  };
  expect([carrying(10), carrying(11)]).toEqual([0, -1]);
});

test('luck buys a reroll or a d4, while it lasts', async () => {
  const seat = await seatWith('luck-points');
  const target = seat.sheet.value('save.poison');
  seat.play(request('roll', { stat: 'save.poison' }), 2);
  expect(seat.amend('second-try', target - 4)).toContain('failed');
  expect(seat.amend('lucky-break', 3)).toContain('failed');
  expect(seat.amend('lucky-break', 1)).toContain('passed');
  expect(seat.amendments).toEqual([]);
  seat.play(request('game-night', {}));
  expect(seat.sheet.value('luck-points')).toBe(3);
});

test('only a natural 20 explodes', async () => {
  const seat = await seatWith('exploding-criticals');
  seat.play(request('attack', { target: 10 }), 19, 2);
  expect(seat.last.outcome.amount).toBe(2);
  seat.play(request('attack', { target: 10 }), 20, 2, 6, 3);
  expect(seat.last.outcome.amount).toBe(11);
});

test('dismemberment replaces the dying rule, and adds the damage beyond 0', async () => {
  const seat = await seatWith('dismemberment', { rules: ['bleeding-out'] });
  expect(seat.play(request('damage', { amount: 18 }), 9)).toContain('Lamed');
  expect([seat.sheet.value('hp'), seat.sheet.held.map(({ name }) => name)]).toEqual([0, ['Lamed']]);
  seat.play(request('damage', { amount: 20 }), 1);
  expect(seat.character.deaths).toMatchObject([{ cause: 'Cut down' }]);
});

test('carousing turns money into XP, and cannot be done on credit', async () => {
  const seat = await seatWith('carousing');
  seat.character = { ...seat.character, coins: { gp: 50 }, xp: 0 };
  expect(() => seat.play({ move: '~carouse' }, { answer: 51 })).toThrow('that takes 51, and you have 50');
  seat.play({ move: '~carouse' }, { answer: 30 }, 20);
  expect([seat.character.xp, wealthOf(seat.character, seat.rulebook)]).toEqual([30, 2000]);
});

const offeredIn = (plain) => templatesFor(plain).map(({ id }) => id);

test.each(['bx', 'lotfp', 'srd35', 'dcc'])('%s is offered all ten', async (game) => {
  expect(offeredIn(await plainRulebook(game))).toHaveLength(10);
});

test('the percentile game is offered those that need no d20', async () => {
  expect(offeredIn(await plainRulebook('brp'))).toEqual([
    'rations-die',
    'breaking-shields',
    'item-slots',
    'dismemberment'
  ]);
});

test('a game is not offered a template that needs classes, or names a number that it lacks', async () => {
  const heading = { id: 'ours', revision: 1, name: 'Ours', settings: {} };
  const offered = offeredIn(assemble(heading, compileGame(await blankGame()), []));
  expect(offered).toContain('rations-die');
  expect(offered).not.toContain('warden');
  expect(offered).not.toContain('item-slots');
});
