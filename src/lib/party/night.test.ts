import { describe, expect, test } from 'vitest';
import { quickCharacter } from '../../../tests/support/playing';
import { rulebookFor } from '../../../tests/support/rulebooks';
import { Asker } from '../dice/asking';
import { Sheet } from '../engine/sheet/sheet';
import { builtInRulebooks } from '../rules/sources';
import { blankParty } from '../store/kinds/party';
import { checkWanderers, passTurn, restIsDue, takeBackTurn, turnsUntilCheck } from './delve';
import { actingIn, checkMorale, inOrder, leaveFight, muster, nextGo, rollInitiative } from './fight';
import { GmTables } from './tables';

const showing = (...faces) => new Asker([], () => faces.shift());
const foe = (id, initiative, hp = 4) => ({
  id,
  name: id,
  initiative,
  foe: { hp, maxHp: 4, morale: 7, group: 'Orc' }
});
const fightOf = (...fighters) => ({ round: 1, bySides: false, fighters });
const hild = { id: 'hild', name: 'Hild', initiative: 3 };

describe('a fight', () => {
  test('goes from the highest down, the party winning ties, past the fallen, and into the next round', () => {
    const fight = fightOf(foe('tied', 3), foe('fallen', 2, 0), foe('slow', 1), hild);
    const goes = [1, 2, 3].map(() => [actingIn(fight).id, nextGo(fight)]);
    expect(goes).toEqual([
      ['hild', false],
      ['tied', false],
      ['slow', true]
    ]);
    expect([fight.round, actingIn(fight).id]).toEqual([2, 'hild']);
  });

  test('one who leaves in their own go passes it on', () => {
    const fight = { ...fightOf(hild, foe('a', 2), foe('b', 1)), acting: 'a' };
    leaveFight(fight, 'a');
    expect(actingIn(fight).id).toBe('b');
  });

  test('foes roll hit points each, and are numbered on past those who have left', () => {
    const fight = fightOf({ ...foe('x', 5), name: 'Orc 3' });
    const more = muster(fight, { name: 'Orc', count: 2, hp: '1d8-2', morale: 8 }, showing(1, 8));
    expect(more.map(({ name, initiative, foe }) => [name, initiative, foe.hp])).toEqual([
      ['Orc 4', 5, 1],
      ['Orc 5', 5, 6]
    ]);
  });

  test('initiative uses the game’s die and each character’s bonus, or one d6 a side', async () => {
    const rulebook = await rulebookFor('commoners');
    const sheets = new Map([
      ['hild', new Sheet(rulebook, { ...quickCharacter(rulebook), overrides: { initiative: 4 } })]
    ]);
    const fight = fightOf(hild, foe('a', 0), foe('b', 0));
    const highest = new Asker([], ({ sides }) => sides);
    expect([...rollInitiative(fight, sheets, highest).values()]).toEqual([24, 20, 20]);
    expect(highest.answers).toHaveLength(2);
    expect([...rollInitiative({ ...fight, bySides: true }, sheets, showing(2, 5)).values()]).toEqual([
      2, 5, 5
    ]);
    expect(inOrder(fight)[0]).toBe(hild);
  });

  test('morale holds at or under the score, always at 12 and never at 2', () => {
    const holds = (morale, ...faces) => checkMorale({ morale }, showing(...faces)).holds;
    expect([holds(7, 3, 4), holds(7, 4, 4), holds(12, 6, 6), holds(2, 1, 1)]).toEqual([
      true,
      false,
      true,
      false
    ]);
  });
});

describe('a delve', () => {
  test('checks every second turn, and calls for rest after five', () => {
    const party = blankParty('p', 'Party');
    const turns = [1, 2, 3, 4, 5].map(() => {
      passTurn(party);
      return [turnsUntilCheck(party.delve), restIsDue(party.delve)];
    });
    expect(turns).toEqual([
      [1, false],
      [2, false],
      [1, false],
      [2, false],
      [1, true]
    ]);
    passTurn(party, { resting: true });
    expect(restIsDue(party.delve)).toBe(false);
    expect([1, 2].map((face) => checkWanderers(party.delve, showing(face)).met)).toEqual([true, false]);
  });

  test('a turn can be taken back', () => {
    const party = blankParty('p', 'Party');
    passTurn(party, { resting: true });
    takeBackTurn(party);
    expect(party).toEqual(blankParty('p', 'Party'));
  });
});

test('every rulebook gives one reaction table, and criticals and fumbles only where it has them', async () => {
  const tablesOf = async (id) => new GmTables(await rulebookFor(id));
  for (const { id } of builtInRulebooks) expect((await tablesOf(id)).withRole('reaction')).toHaveLength(1);
  expect((await tablesOf('eremus')).withRole('fumble')).toHaveLength(1);
  expect((await tablesOf('commoners')).withRole('critical')).toHaveLength(1);
  expect((await tablesOf('flesh-and-grit')).withRole('critical')).toEqual([]);
});
