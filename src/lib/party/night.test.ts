import { describe, expect, test } from 'vitest';
import { Gm, Phone } from '../../../tests/support/gm';
import { rulebookFor } from '../../../tests/support/rulebooks';
import { rulebookWith, variant } from '../../../tests/support/switches';
import { builtInRulebooks } from '../rules/sources';
import { goToLevel, passTurn, rollWhatIsDue, turnsUntilRest } from './delve';
import { hasFallen } from './hand-outs';
import { GmTables } from './tables';

describe('a delve', () => {
  const goblins = ({ level }) => ({ title: `Goblins of level ${level}`, groups: [], distance: 40 });
  const rollDue = (party, act) => {
    while (party.delve.due) rollWhatIsDue(party, act, goblins);
  };

  test('whoever still bleeds after the fight dies in the next turn, and gets no share', async () => {
    const rulebook = await rulebookWith('bx', [variant('dying.bleeding')]);
    const [wat, hild] = ['Wat', 'Hild'].map((name) => new Phone(rulebook, name));
    wat.play('damage', { amount: wat.sheet.life + 4 });
    const asked = [];
    const answering = (reply) =>
      Object.assign(new Gm(rulebook), { answer: ({ prompt }) => (asked.push(prompt), reply) })
        .scan(wat, hild)
        .turns(1);
    expect(answering('no').party.members.map(hasFallen)).toEqual([false, false]);
    expect(asked).toEqual(['Is Wat dead?']);

    const gm = answering('yes');
    expect(gm.party.members.map(hasFallen)).toEqual([true, false]);
    expect(gm.said.join()).toContain('−4 → −10');
    expect(gm.said.join()).not.toMatch(/(Senseless|Losing blood) ×/);
    expect(gm.log.map(({ text }) => text)).toContain('Wat died');
    expect(gm.handOut({ xp: 100 }).portions.filter(({ xp }) => xp)).toMatchObject([{ to: 'hild', xp: 100 }]);
  });

  test('checks every second turn, and calls for rest after five', () => {
    const gm = new Gm();
    const turns = [1, 2, 3, 4, 5].map(() => {
      const { delve } = gm.turns(1).party;
      gm.do(rollDue, 2);
      return [delve.due, turnsUntilRest(delve)];
    });
    expect(turns).toEqual([
      [undefined, 4],
      ['check', 3],
      [undefined, 2],
      ['check', 1],
      [undefined, 0]
    ]);
    gm.do((party, act) => passTurn(party, act, gm.open, { resting: true }));
    expect(turnsUntilRest(gm.party.delve)).toBe(5);
  });

  test('a check that meets something brings an encounter of the party’s level, which no later check replaces', () => {
    const gm = new Gm().turns(2);
    gm.do((party, act) => goToLevel(party, act, 3));
    gm.do(rollDue, 1);
    gm.do((party, act) => goToLevel(party, act, 2));
    gm.turns(2).do(rollDue, 1);
    expect([gm.party.encounter, gm.said]).toEqual([goblins({ level: 3 }), ['No wandering check']]);
    expect(gm.log.map(({ text }) => text)).toEqual([
      'The delve began on level 1',
      'Went down to level 3',
      'Met Goblins of level 3',
      'Went up to level 2'
    ]);
  });
});

test('every rulebook gives one reaction table, and criticals and fumbles only where it has them', async () => {
  const tablesOf = async (id) => new GmTables(await rulebookFor(id));
  for (const { id } of builtInRulebooks) expect((await tablesOf(id)).withRole('reaction')).toHaveLength(1);
  expect((await tablesOf('eremus')).withRole('fumble')).toHaveLength(1);
  expect((await tablesOf('commoners')).withRole('critical')).toHaveLength(1);
  expect((await tablesOf('flesh-and-grit')).withRole('critical')).toEqual([]);
});
