import { describe, expect, test } from 'vitest';
import { characterFrom } from '../../../tests/examples/runner/pc';
import { Battle, goblin, plainMember } from '../../../tests/support/fighting';
import { arranged } from '../../../tests/support/playing';
import { rulebookFor } from '../../../tests/support/rulebooks';
import { rulebookWith, variant } from '../../../tests/support/switches';
import { splinteredShields } from '../rules/templates/fighting';
import { addItem } from '../engine/play/items';
import { compileGame } from '../packs/game';
import { assemble } from '../engine/assemble';
import blank from '../rules/compiled/blank';
import { summaryOf } from '../monsters/words';
import { rehearse } from './changes';
import { passTurn } from './delve';
import { groupIn } from './fight-groups';
import { routineInWords } from './fight-swings';

async function battleIn(book, changes = {}, ...others) {
  const rulebook = typeof book === 'string' ? await rulebookFor(book) : await book;
  const { wares = [], ...rest } = changes;
  const ysolde = arranged(rulebook, plainMember(rulebook, 'Ysolde', rest), (play) => {
    for (const [ware, place] of wares) addItem(play, { name: ware, ware, count: 1 }).place = place;
  });
  return new Battle(rulebook, ysolde, ...others.map((name) => plainMember(rulebook, name)));
}

const switched = (...ids) => rulebookWith('bx', ids.map(variant));
const armed = (...attacks) => ({ ...goblin, attacks: attacks.map((attack) => ({ count: 1, ...attack })) });

describe('a d20 against AC', () => {
  test.each(['bx', 'bfrpg', 'eremus', 'commoners', 'terminus'])(
    'in %s a total that reaches AC hits',
    async (id) => {
      const battle = (await battleIn(id)).against(goblin, [4, 4]);
      expect(battle.attack(10, 11, 5)).toEqual(['Goblin 2 hits Ysolde for 5', 'Goblin 1 misses Ysolde']);
      expect(battle.lines[0]).toMatchObject({
        badge: '11',
        detail: expect.stringContaining('11 − 1 against AC 10')
      });
      expect(battle.sheet().life).toBe(15);
    }
  );

  test('a natural 20 always hits and does no more, a 1 always misses, and a hit deals 1', async () => {
    const battle = (await battleIn('bx', { overrides: { ac: 30 } })).against(armed({ damage: '1d6-3' }));
    expect(battle.attack(20, 1)).toEqual(['Goblin hits Ysolde for 1']);
    expect(battle.against({ ...goblin, name: 'Titan', attack: 40 }).attack(1)).toEqual([
      'Titan misses Ysolde'
    ]);
  });

  test('each round tells the blood that is lost, and the end of the fight says that it goes on', async () => {
    const battle = (await battleIn(switched('dying.bleeding'), { pools: { hp: 1 } })).against(goblin);
    battle.attack(19, 3);
    expect(battle.tap({ do: 'round' })).toEqual(['Round 2', 'Ysolde: Hit points −2 → −3']);
    expect(battle.tap({ do: 'end' })).toContain('Ysolde: Losing blood goes on');
  });

  test.each([
    ['bx', 'paralysis', 'paralysis', 'save.paralysis'],
    ['bx', 'petrification', 'turning to stone', 'save.paralysis'],
    ['bfrpg', 'poison', 'poison', 'save.death'],
    ['commoners', 'Paralyzing touch', 'paralysis', 'save.fortitude']
  ])('in %s a hit with %s calls for a save, and a miss does not', async (id, effect, what, save) => {
    const battle = (await battleIn(id)).against(armed({ damage: '1d3', effect }));
    expect(battle.attack(19, 2)).toEqual(['Goblin hits Ysolde for 2', `Ysolde: save against ${what}`]);
    const { name, shown } = battle.sheet().stat(save);
    expect(battle.lines[1].detail).toBe(`${name} ${shown}`);
    expect(battle.attack(2)).toEqual(['Goblin misses Ysolde']);
  });

  test('the saves for several hits are one row', async () => {
    const battle = (await battleIn('bx')).against(armed({ count: 3, damage: '1', effect: 'save or die' }));
    expect(battle.attack(19, 19, 19).filter((row) => row.includes('save'))).toEqual([
      'Ysolde: save against death × 3'
    ]);
  });

  test('a foe’s conditions run down by a turn, and the end of a fight counts its XP as it then stands', async () => {
    const battle = (await battleIn('bx')).against({ ...goblin, xp: 5 }, [4, 4]);
    const ids = battle.foes.map(({ id }) => id);
    battle.tap({ do: 'afflict', ids, condition: { name: 'Asleep', rounds: 2 } });
    expect(battle.tap({ do: 'afflict', ids, condition: { name: 'Held', rounds: 120 } })).toEqual([
      '2 Goblins: held for 2 turns'
    ]);
    battle.party = rehearse(battle.party, (party, act) => passTurn(party, act, battle.open), []).value.party;
    expect(battle.foes[0].foe.conditions).toEqual([{ name: 'Held', rounds: 60 }]);

    battle.tap({ do: 'fate', ids: ids.slice(0, 1), fate: 'slain' });
    battle.tap({ do: 'fate', ids: ids.slice(1), fate: 'fled' });
    battle.tap({ do: 'end', counting: ['slain'] });
    expect(battle.party.pool.xp).toBe(5);
  });

  test('an elf’s proof against ghouls is told with the save, and the dead save against nothing', async () => {
    const ghoul = { ...armed({ damage: '1d3', effect: 'paralysis' }), name: 'Ghoul' };
    const { levels } = characterFrom(await rulebookFor('bx'), { class: 'elf' });
    const elf = (await battleIn('bx', { levels })).against(ghoul);
    elf.attack(19, 1);
    expect(elf.lines[1].detail).toContain('A ghoul’s touch does not paralyse you.');
    const dying = (await battleIn('bx', { pools: { hp: 1 } })).against(ghoul);
    expect(dying.attack(19, 3).join()).not.toContain('save against');
  });

  test('descending AC is told as the group writes it', async () => {
    const battle = (await battleIn(switched('armour-class.descending-bx'))).against(goblin);
    battle.attack(11, 2);
    expect(battle.lines[0].detail).toContain('11, needing 11 against AC 9');
    expect(routineInWords(battle.rules, { monster: goblin }, goblin.attacks, 2)).toMatch(
      /^All attack THAC0 20 /
    );
    const lines = [13, 19, 20].map((ac) =>
      summaryOf({ name: 'Foe', ac, attacks: [] }, battle.rules.blank.stat('ac'))
    );
    expect(lines).toEqual(['AC 6', 'AC 0', 'AC −1']);
  });

  test('every attack of the chosen routine is made, and misses fold into one row', async () => {
    const dragon = armed(
      { name: 'claw', count: 2, damage: '1d4' },
      { name: 'bite', damage: '2d8' },
      { name: 'breath', or: true }
    );
    const battle = (await battleIn('bx')).against(dragon);
    expect(battle.attack(2, 3, 15, 4, 5)).toEqual(['Goblin hits Ysolde for 9', '2 attacks miss']);
    expect(battle.tap({ do: 'attack', group: 'Goblin', routine: 1 })).toEqual(['Goblin uses breath']);
  });

  test('with nobody scanned, the rolls are only told', async () => {
    const battle = new Battle(undefined).against(goblin);
    expect(battle.attack(15, 3)).toEqual(['Goblin: 3 damage, if it hits']);
    expect(battle.lines[0].detail).toBe('15 − 1 hits AC 14');
  });
});

describe('targets', () => {
  test('foes spread over the party, keep to their targets, and leave the fallen', async () => {
    const battle = (await battleIn('bx', { pools: { hp: 2 } }, 'Hild')).against(goblin, [4, 4, 4]);
    expect(battle.attack(15, 1, 15, 1, 2)).toEqual([
      'Goblin 1 hits Ysolde for 1',
      'Goblin 2 hits Hild for 1',
      'Goblin 3 misses Ysolde'
    ]);
    expect(battle.attack(15, 1, 2, 15, 1)).toEqual([
      'Goblin 1 hits Ysolde for 1',
      'Ysolde is dead',
      'Goblin 3 hits Hild for 1',
      'Goblin 2 misses Hild'
    ]);
    expect(battle.logged).toMatchObject([
      { kind: 'death', text: 'Ysolde died', detail: 'Slain by Goblin 1' }
    ]);
  });

  test('only those chosen are attacked, and not by the slain or the helpless', async () => {
    const battle = (await battleIn('bx', {}, 'Hild')).against(goblin, [4, 4, 4]);
    groupIn(battle.party.fight, 'Goblin').targets = [battle.party.members[1].id];
    battle.wound(0, 4);
    battle.tap({ do: 'afflict', ids: [battle.ids[1]], condition: { name: 'Asleep', helpless: true } });
    expect(battle.attack(2)).toEqual(['Goblin 3 misses Hild']);
  });
});

describe('the switches', () => {
  test.each([
    ['maximum', [2], 6],
    ['double', [2], 4],
    ['second-die', [2, 5], 7],
    ['maximum-and-roll', [2], 8]
  ])('a natural 20 by “%s”', async (id, faces, amount) => {
    const battle = (await battleIn(switched(`criticals.${id}`))).against(goblin);
    expect(battle.attack(20, ...faces)).toEqual([`Goblin hits Ysolde for ${amount}`]);
    expect(battle.attack(19, 2)).toEqual(['Goblin hits Ysolde for 2']);
  });

  test('tables of criticals and fumbles are rolled only once confirmed', async () => {
    const battle = (await battleIn(switched('criticals.confirmed-table', 'fumbles.confirmed-table'))).against(
      goblin
    );
    expect(battle.attack(20, 19, 1)).toEqual(['Goblin hits Ysolde for 1']);
    expect(battle.attack(20, 20, 1, 50)[1]).toContain('Disarmed');
    expect(battle.attack(1, 2)).toEqual(['Goblin misses Ysolde']);
    expect(battle.attack(1, 1, 40)[1]).toContain('Dropped');
  });

  test('“no critical hits” takes away the game’s own', async () => {
    const battle = (await battleIn(rulebookWith('knave', [variant('criticals.none')]))).against(goblin);
    expect(battle.attack(20, 2)).toEqual(['Goblin hits Ysolde for 2']);
  });

  test('a shield can be broken in place of a blow, even a deadly one', async () => {
    const battle = await battleIn(rulebookWith('bx', [splinteredShields()]), {
      wares: [['shield', 'hand']],
      pools: { hp: 3 }
    });
    battle.replies = { guard: [...battle.rulebook.amendments.keys()][0] };
    battle.against(goblin).attack(15, 6);
    expect([battle.sheet().life, battle.sheet().gear, battle.logged]).toEqual([3, [], []]);
  });

  test('a shield that soaks a die is offered too', async () => {
    const battle = await battleIn(switched('shields.soak'), { wares: [['shield', 'hand']] });
    battle.replies = { guard: '~break-the-shield' };
    battle.against(goblin).attack(15, 6, 4);
    expect([battle.sheet().life, battle.sheet().gear]).toEqual([18, []]);
  });
});

describe('Flesh & Grit', () => {
  const health = (battle) => ['grit', 'flesh'].map((id) => battle.sheet().value(id));

  test('a blow wears Grit, and a critical or a surprise cuts Flesh', async () => {
    const battle = (await battleIn('flesh-and-grit')).against(goblin, [4], 'party');
    battle.attack(15, 1);
    battle.tap({ do: 'round' });
    battle.attack(15, 5);
    battle.attack(20, 3);
    expect(health(battle)).toEqual([15, 16]);
  });

  test('a defensive stance has foes keep the lower die', async () => {
    const battle = await battleIn('flesh-and-grit', { rules: { stances: { stance: 'defensive' } } });
    expect(battle.against(goblin).attack(20, 3)).toEqual(['Goblin misses Ysolde']);
  });
});

describe('Eremus', () => {
  test('a slash doubles on 20, a bite impales on 19, and a club stuns', async () => {
    const battle = await battleIn('eremus');
    expect(battle.against(armed({ name: 'sword', damage: '1d8' })).attack(20, 3)).toEqual([
      'Goblin hits Ysolde for 6'
    ]);
    battle.against({ ...armed({ name: 'bite', damage: '1d4' }), name: 'Wolf' }).attack(19, 2);
    battle.against({ ...armed({ name: 'club', damage: '1d4' }), name: 'Ogre' }).attack(20, 1, 3);
    expect([battle.sheet().life, battle.sheet().has('impaled'), battle.sheet().has('stunned')]).toEqual([
      11,
      true,
      true
    ]);
  });

  test('a natural 1 fumbles only if it misses by 10', async () => {
    expect((await battleIn('eremus')).against(goblin).attack(1, 11)[0]).toBe('Goblin fumbles');
    expect((await battleIn('eremus')).against({ ...goblin, attack: 0 }).attack(1)).toEqual([
      'Goblin misses Ysolde'
    ]);
  });

  test('one who is dying bleeds on the GM’s copy, round by round', async () => {
    const battle = (await battleIn('eremus', { pools: { hp: 1 } })).against(goblin);
    battle.attack(15, 2);
    battle.tap({ do: 'round' });
    battle.tap({ do: 'round' });
    expect(battle.sheet().life).toBe(-3);
  });
});

describe('Commoners', () => {
  const orc = armed({ name: 'falchion', bonus: 4, damage: '1d4+1', effect: '18-20/x3' });

  test('a threat multiplies the damage only if it is confirmed', async () => {
    const battle = (await battleIn('commoners')).against(orc);
    expect(battle.attack(18, 5, 1)).toEqual(['Goblin hits Ysolde for 2']);
    expect(battle.attack(18, 6, 1, 2, 3)).toEqual(['Goblin hits Ysolde for 9']);
    expect(battle.attack(17, 1)).toEqual(['Goblin hits Ysolde for 2']);
  });

  test('a confirmed natural 20 rolls the chart, whose wound applies itself', async () => {
    const battle = (await battleIn('commoners')).against(goblin);
    const rows = battle.attack(20, 15, 10, 1, 1, 2, 3);
    expect(rows[0]).toBe('Goblin hits Ysolde for 5');
    expect([battle.sheet().life, battle.sheet().character.effects.length > 0]).toEqual([15, true]);
  });

  test('the surprised are flat-footed', async () => {
    const battle = await battleIn('commoners', { overrides: { ac: 15, 'ac.flat-footed': 11 } });
    expect(battle.against(goblin, [4], 'party').attack(12, 1)).toEqual(['Goblin hits Ysolde for 1']);
  });
});

describe('Hecatomb', () => {
  const troll = {
    name: 'Troll',
    armour: 2,
    attacks: [{ count: 2, name: 'club', chance: 50, damage: '1d6' }]
  };

  test('armour comes off a hit, a special rolls twice, and a critical gets past armour', async () => {
    const battle = (await battleIn('hecatomb', { overrides: { armour: 2 } })).against(troll);
    expect(battle.attack(50, 5, 51)).toEqual(['Troll hits Ysolde for 5', 'Troll misses Ysolde']);
    expect(battle.sheet().life).toBe(17);
    battle.attack(10, 2, 3, 3, 1, 2);
    expect(battle.sheet().life).toBe(17 - 3 - 3);
    expect(battle.attack(100, 1, 60)[0]).toBe('Troll fumbles');
  });

  test('each character parries one blow a round', async () => {
    const battle = await battleIn('hecatomb', {
      wares: [['dagger', 'hand']],
      overrides: { 'skill.dagger': 60 }
    });
    const rows = battle.against(troll).attack(40, 6, 20, 40, 4);
    expect([rows[0], rows.at(-1)]).toEqual(['Ysolde parries Troll’s blow', 'Troll hits Ysolde for 4']);
    battle.tap({ do: 'round' });
    expect(battle.attack(40, 6, 90, 60).at(-2)).toBe('Troll hits Ysolde for 6');
    expect(battle.sheet().life).toBe(10);
  });
});

test('in Terminus a critical adds its table’s damage, and a 1 rolls the fumble die', async () => {
  const battle = (await battleIn('terminus')).against(goblin);
  expect(battle.attack(20, 2, 4, 3)).toEqual(['Goblin hits Ysolde for 5', 'Telling blows: Winded']);
  expect(battle.attack(1, 1)).toEqual(['Goblin fumbles', expect.stringContaining('Blunders')]);
});

test('in Knave an attack must beat the defence, and a 20 deals a second die and wears the armour', async () => {
  const battle = await battleIn('knave', { wares: [['chain', 'worn']] });
  battle.against({ name: 'Wolf', hd: '2', attacks: [{ count: 1, damage: '1d6' }] });
  const quality = () => battle.sheet().value('armour.quality');
  const before = quality();
  expect(battle.attack(8)).toEqual(['Wolf misses Ysolde']);
  expect(battle.attack(9, 1)).toEqual(['Wolf hits Ysolde for 1']);
  expect(battle.attack(20, 2, 3)[0]).toBe('Wolf hits Ysolde for 5');
  expect(quality()).toBe(before - 1);
});

describe('Cairn', () => {
  const wolf = (attack) => ({
    name: 'Wolf',
    attacks: [{ count: 1, name: 'bite', damage: '1d8', ...attack }]
  });
  const stout = { overrides: { armour: 1, 'str.max': 12 }, pools: { hp: 3, str: 12 } };

  test('only the highest die counts, less armour, and the rest goes into STR with a save', async () => {
    const battle = (await battleIn('cairn', stout)).against(wolf(), [4, 4, 4]);
    expect(battle.attack(2, 6, 5, 11)[0]).toBe('Wolf 2 hits Ysolde for 6');
    expect([battle.sheet().life, battle.sheet().value('str'), battle.sheet().has('critical-damage')]).toEqual(
      [0, 10, true]
    );
  });

  test('one with no HP still stands, and is attacked', async () => {
    const battle = (await battleIn('cairn', { ...stout, pools: { hp: 0, str: 12 } })).against(wolf());
    battle.attack(3, 1);
    expect(battle.sheet().value('str')).toBe(10);
  });

  test('two weapons keep the higher, a blast rolls for each, and some blows ignore armour', async () => {
    const twoWeapons = wolf({ damage: '1d8+1d8', effect: 'ignores armour' });
    const battle = (await battleIn('cairn', { overrides: { armour: 1 } }, 'Hild')).against(twoWeapons);
    battle.attack(3, 5);
    expect(battle.sheet().life).toBe(15);
    expect(battle.against({ ...wolf({ effect: 'blast' }), name: 'Drake' }).attack(2, 7)).toEqual([
      'Drake hits Ysolde for 2',
      'Drake hits Hild for 7'
    ]);
  });
});

describe('a group’s own game', () => {
  const own = (change) =>
    assemble(
      { id: 'own', revision: 1, name: 'Own', settings: {} },
      compileGame({ ...blank, parts: change(blank.parts) }),
      []
    );

  test('foes roll against AC if it has one, and otherwise only damage', async () => {
    expect((await battleIn(own((parts) => parts))).against(goblin).attack(11, 2)).toEqual([
      'Goblin hits Ysolde for 2'
    ]);
    const unarmoured = own((parts) => parts.filter(({ id, armour }) => id !== 'ac' && !armour));
    expect((await battleIn(unarmoured)).against(goblin).attack(2)).toEqual(['Goblin hits Ysolde for 2']);
  });

  test('it can say how they attack', async () => {
    const rulebook = own((parts) => [
      ...parts,
      { kind: 'foes', id: 'foes', name: 'Foes', attack: 'percentile', toHit: '40 + hd' }
    ]);
    expect((await battleIn(rulebook)).against(goblin, [4, 4]).attack(41, 2, 42)).toEqual([
      'Goblin 1 hits Ysolde for 2',
      'Goblin 2 misses Ysolde'
    ]);
  });
});
