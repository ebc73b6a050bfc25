import { created, dump, emptyStore, failWrite, rulebook } from '../../../tests/support/store';
import { beforeEach, describe, expect, test } from 'vitest';
import { Phone } from '../../../tests/support/gm';
import { appDice } from '../dice/asking';
import { TURN } from '../engine';
import { backUpEverything } from '../store/backup';
import { readBackup } from '../store/backup-file';
import { listBin, putBack } from '../store/bin';
import { openCharacter } from '../store/characters';
import { database } from '../store/database';
import { blankParty, parties } from '../store/kinds/party';
import { readLog } from '../store/party-log';
import { restore } from '../store/restore';
import { changeParty, tryOnParty, undoStep } from './changes';
import { secondsOwed } from './clock';
import { checkWanderers, endNight, passTurn } from './delve';
import { timersOf } from './glance';
import { addNote, recapOf, searchLog, textOfEntry } from './log';
import { changeMember, removeMember, runHere } from './members';
import { openShownParty, scanInto, takeOver } from './parties';
import { addTreasure } from './pool';

const shown = blankParty('sunday', 'Sunday party');
const open = () => openShownParty(shown);
const texts = async () => (await readLog(shown.id)).map(({ text }) => text);
const undo = async () => undoStep(shown, (await open()).last.number);
const find = (gp) =>
  changeParty(shown, (party, act) => addTreasure(party, act, { coins: { gp }, goods: [] }));
const turns = async (count) => {
  for (let turn = 0; turn < count; turn++) {
    const opened = await open();
    await changeParty(shown, (party, act) => passTurn(party, act, opened));
  }
};

let hild;
beforeEach(async () => {
  await emptyStore();
  hild = new Phone(rulebook, 'Hild');
  await scanInto(shown, [hild.take('torch').play('light', { item: hild.id('torch') }).copy]);
});

describe('a change', () => {
  test('is made to the stored party, so two tabs lose nothing', async () => {
    await Promise.all([find(1), find(2), turns(1)]);
    expect((await open()).party).toMatchObject({ pool: { coins: { gp: 3 } }, elapsed: TURN });
  });

  test('is saved whole with its log and its step, or not at all', async () => {
    const before = await dump();
    for (let nth = 1; ; nth++) {
      const fault = failWrite(nth);
      await find(5).catch(() => undefined);
      fault.lift();
      if (!fault.failed) return expect(nth).toBeGreaterThan(3);
      expect(await dump()).toEqual(before);
    }
  });

  test('that waits for a real die stores nothing, and the check stays due', async () => {
    await turns(2);
    expect(await tryOnParty(shown, checkWanderers)).toHaveProperty('answers', []);
    expect((await open()).party.delve.due).toBe('check');
    await changeParty(
      shown,
      checkWanderers,
      appDice(() => 4)
    );
    expect((await open()).party.delve.due).toBeUndefined();
  });

  test('writes no more with a long log than with a short one', async () => {
    const size = async () => JSON.stringify((await database.records.get(['party', shown.id])).value).length;
    const before = await size();
    await changeParty(shown, (_, act) => {
      for (let entry = 0; entry < 500; entry++) act.log({ kind: 'time', text: 'Something' });
    });
    expect(await size()).toBe(before);
  });
});

describe('Undo', () => {
  test('takes back steps one by one with their entries, and leaves what was typed since', async () => {
    const { party } = await open();
    const [{ id }] = party.members;
    await turns(2);
    await find(5);
    await addNote(shown, 'Mind the stairs');
    await changeParty(shown, (stored) =>
      changeMember(stored, id, ({ jottings }) => (jottings.note = 'Owes 5 gp'))
    );
    await changeParty(shown, (stored, act) => act.say(String(removeMember(stored, id))));
    for (let step = 0; step < 4; step++) await undo();

    party.members[0].jottings.note = 'Owes 5 gp';
    expect((await open()).party).toEqual(party);
    expect(await texts()).toEqual(['Mind the stairs', 'Hild joined the party']);
  });

  test('is refused to a tab that has not seen the last step', async () => {
    const { last } = await open();
    await find(5);
    await expect(undoStep(shown, last.number)).rejects.toThrow('another tab');
  });
});

describe('a character run here', () => {
  test('keeps the jotted figures, and its torch follows the clock', async () => {
    await turns(4);
    await changeParty(shown, (party) => (party.members[0].jottings.pools.flesh = 1));
    const { party } = await open();
    const id = await takeOver(party, party.members[0]);
    expect((await openCharacter(id)).character.pools.flesh).toBe(1);
    expect(timersOf((await open()).seats[0])).toMatchObject([{ label: 'Torch · 2 turns' }]);
    await turns(8);
    expect(timersOf((await open()).seats[0])).toMatchObject([{ label: 'Torch · out' }]);
  });

  test('owes only the turns since it was seated', async () => {
    await turns(2);
    const { character, revisions } = await created('pell');
    await changeParty(shown, (party) => runHere(party, { character, revisions }, 0));
    await turns(1);
    const { party } = await open();
    expect(party.members.map((member) => secondsOwed(party, member) / TURN)).toEqual([3, 1]);
  });
});

describe('the log', () => {
  test('tells a night without its turns, and a death once', async () => {
    await turns(30);
    await find(400);
    await addNote(shown, '  The *door* is a mimic ');
    await scanInto(shown, [hild.play('die').copy]);
    await scanInto(shown, [hild.copy]);
    await changeParty(shown, endNight);
    await find(7);

    const [{ party }, log] = [await open(), await readLog(shown.id)];
    expect(recapOf(party, 1, log).split('\n')).toEqual([
      'Sunday party, night 1',
      '',
      'Day 1',
      '08:00  Hild joined the party',
      '08:00  The delve began on level 1 (Hild)',
      '13:00  Found 400 gp',
      expect.stringMatching(/^13:00 {2}Hild died/),
      '13:00  The delve ended after 30 turns',
      ''
    ]);
    expect(recapOf(party, 1, log, { notes: true })).toContain('13:00    The *door* is a mimic \n');
    expect(searchLog(log, 'GP fóund').map(({ night }) => night)).toEqual([2, 1]);
  });

  test('is in a backup, where an edited note makes the newer copy', async () => {
    await addNote(shown, 'A mimic');
    const older = readBackup(await backUpEverything());
    const [{ id }] = await readLog(shown.id);
    await textOfEntry(shown, id).update(() => 'Two mimics');
    const newer = readBackup(await backUpEverything());

    await emptyStore();
    await restore(older);
    expect(await texts()).toEqual(['A mimic', 'Hild joined the party']);
    await emptyStore();
    for (const backup of [older, newer, older]) await restore(backup);
    expect(await texts()).toEqual(['Two mimics', 'Hild joined the party']);
  });

  test('goes to the bin with its party, and comes back with it', async () => {
    await parties.remove(shown.id);
    expect([await texts(), (await open()).last]).toEqual([[], undefined]);
    await putBack((await listBin())[0].id);
    expect(await texts()).toEqual(['Hild joined the party']);
  });
});
