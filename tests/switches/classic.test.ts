import { describe, expect, test } from 'vitest';
import { blankCharacter, request } from '../../src/lib/engine';
import { play } from '../../src/lib/engine/play/run';
import { attackMatrix } from '../../src/lib/engine/sheet/matrix';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { traitsInWords } from '../../src/lib/ui/gear/describe';
import { listingsOf } from '../../src/lib/ui/print/listings';
import { plainRulebook, Seat } from '../support/packs';
import { finished, scripted } from '../support/playing';
import { rulebookWith, variant } from '../support/switches';

const bx = await plainRulebook('bx');

function bareHanded(plain, packs, classId) {
  const seat = new Seat(plain, packs, classId);
  seat.character = { ...seat.character, items: [] };
  return seat;
}

describe('descending AC', () => {
  const descending = () => bareHanded(bx, [variant('armour-class.descending-bx')]);

  test.each([
    ['bx', '9'],
    ['bfrpg', '9'],
    ['lotfp', '9'],
    ['dcc', '10'],
    ['srd35', '10']
  ])('the unarmoured of %s have %s', async (game, shown) => {
    const rulebook = await rulebookWith(game, [variant(`armour-class.descending-${game}`)]);
    const base = Object.fromEntries(rulebook.scores.map(({ id }) => [id, 10]));
    const sheet = new Sheet(rulebook, { ...blankCharacter('bare', rulebook), base });
    expect(sheet.stat('ac').shown).toBe(shown);

    const suit = { id: 1, name: 'Mail', count: 1, place: 'worn', armour: { bonus: 4, kind: 'medium' } };
    const mailed = sheet.with({ items: [suit] });
    expect(traitsInWords(mailed.gear[0], mailed)).toEqual([`AC ${shown - 4}`]);
  });

  test('armour lowers it, against missiles too, and a rule still sees a number that grows', () => {
    const seat = descending();
    seat.character.items = [
      { id: 1, name: 'Plate', count: 1, place: 'worn', armour: { bonus: 6, kind: 'heavy' } }
    ];
    expect(['ac', 'ac.ranged'].map((id) => seat.sheet.stat(id).shown)).toEqual(['3', '3']);
    expect(seat.sheet.value('ac')).toBe(16);
  });

  test('an attack has a THAC0, and tells the AC that it hits', () => {
    const seat = descending();
    expect(seat.sheet.stat('attack.unarmed').shown).toBe('THAC0 19');
    expect(seat.play(request('attack', {}), 14, 1)).toContain('hits AC 5');
    expect(seat.last.lines[0].detail).toBe('14 at THAC0 19');
  });

  test('the matrix gives just the rolls that hit', () => {
    const seat = descending();
    const cells = attackMatrix(seat.sheet.stat('attack.unarmed'));
    expect(cells.map(({ needs }) => needs)).toEqual([10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 20, 20]);
    for (const { target, needs } of cells) {
      const resultOf = (face) =>
        finished(
          play(
            seat.rulebook,
            seat.character,
            request('attack', { target }),
            [],
            scripted({}, (sides) => Math.min(face, sides))
          )
        ).entry.outcome.result;
      expect([resultOf(needs - 1), resultOf(needs)]).toEqual(['miss', 'hit']);
    }
  });

  test('the printed sheet has the matrix, and only then', () => {
    const matrixOf = ({ sheet }) =>
      listingsOf(sheet, { listed: [], retainers: [], withNotes: false }).find(
        ({ name }) => name === 'Attack matrix'
      );
    expect(matrixOf(descending()).lines).toEqual([
      { name: 'THAC0 19', text: expect.stringMatching(/^AC\s9:\s10 · /) }
    ]);
    expect(matrixOf(bareHanded(bx, []))).toBeUndefined();
  });
});

describe('alignment', () => {
  test.each([
    ['three', 'fighter', 'chaotic', 'Fighter 3 · Chaotic'],
    ['three', 'paladin', undefined, 'Paladin 3 · Lawful'],
    ['nine', 'fighter', 'neutral-evil', 'Fighter 3 · Neutral evil'],
    ['by-class', 'magic-user', undefined, 'Magic-user 3 · Chaotic'],
    ['by-class', 'thief', 'neutral', 'Thief 3 · Neutral']
  ])('%s: a %s who joins is asked once, and it stands in the title', (id, classId, alignment, title) => {
    const seat = new Seat(bx, [], classId);
    seat.adopt([variant(`alignment.${id}`)], { alignment });
    expect(seat.sheet.title).toBe(title);
  });
});

describe('languages', () => {
  function joining(id, int, ...given) {
    const seat = new Seat(bx, []);
    seat.character = { ...seat.character, base: { ...seat.character.base, int } };
    seat.adopt([variant(`languages.${id}`)], ...given);
    return seat.sheet.features.find(({ name }) => name === 'More languages')?.text;
  }

  test('each point of Intelligence bonus picks one', () => {
    expect(joining('chosen', 16, { languages: ['dragon', 'ogre'] })).toBe('Dragon, Ogre');
    expect([joining('chosen', 12), joining('chosen', 4)]).toEqual([undefined, undefined]);
  });

  test('one that is rolled twice is rolled again', async () => {
    const rulebook = await rulebookWith('bx', [variant('languages.random')]);
    const faces = [3, 3, 17, 1];
    const answerer = (question) =>
      question.kind === 'die' && question.sides === 20 ? faces.shift() : scripted({}, () => 6)(question);
    const blank = blankCharacter('sage', rulebook);
    const { character } = finished(
      play(rulebook, blank, request('create', { mode: 'guided' }), [], answerer)
    );
    expect(character.choices.languages).toEqual(['Dragon', 'Ogre', 'Bugbear']);
  });

  test('alignments can go without tongues', async () => {
    const hasTongue = async (on) => {
      const rulebook = await rulebookWith('bx', [], { 'bx.alignment-tongues': on });
      return new Sheet(rulebook, blankCharacter('any', rulebook)).features.some(
        ({ name }) => name === 'Alignment tongue'
      );
    };
    expect([await hasTongue(true), await hasTongue(false)]).toEqual([true, false]);
  });
});
