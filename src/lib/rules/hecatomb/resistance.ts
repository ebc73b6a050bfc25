import { clamp, type Move, type ReferenceTable, type Rule } from '../../engine';

function chanceOf(active: number, passive: number): number {
  return clamp(50 + 5 * (active - passive), 0, 100);
}

const FORCES = Array.from({ length: 21 }, (_, index) => index + 1);

const matrix: ReferenceTable = {
  id: 'resistance-matrix',
  name: 'The resistance matrix',
  note: 'Find the active force along the top, and the passive one down the side. Roll d100 at or under.',
  columns: ['Passive', ...FORCES.map(String)],
  cells: FORCES.map((passive) => [passive, ...FORCES.map((active) => chanceOf(active, passive))].map(String))
};

/** A tap on a characteristic gives it as `stat`, and it is then the active force. */
const resist: Move<{ stat?: string }> = {
  name: 'Resistance roll',
  hint: 'One force against another',
  menu: 'explore',
  run(play, { stat }) {
    const own = stat === undefined ? undefined : play.sheet.stat(stat);
    const active = own?.value ?? play.askNumber('active', 'How strong is the active force?', { max: 999 });
    const name = own ? `${own.name} ${active}` : String(active);
    const passive = play.askNumber('passive', `${name} against what?`, { max: 999, note: 'Equal forces are 50%.' });

    const chance = chanceOf(active, passive);
    const certain = chance === 0 || chance === 100;
    const face = certain ? undefined : play.die(100, 'Resistance', `Needs ${chance} or less`);
    const passed = (face ?? 100) <= chance;
    play.outcome.result = passed ? 'success' : 'failure';
    play.say(`${name} against ${passive}: ${passed ? 'overcomes it' : 'fails'}`, {
      badge: face?.toString(),
      detail: certain ? 'Ten or more apart, so no roll' : `Needed ${chance} or less`,
      tone: passed ? 'good' : 'bad'
    });
  }
};

const resistance: Rule = {
  id: 'resistance',
  name: 'The resistance matrix',
  text: `When one force is set against another, such as Strength against a door or a poison against Constitution, the chance is 50%, and 5% more for each point by which the active force is greater.

Tap a characteristic to use it as the active force.`,
  rulings: ['Forces that are ten or more apart need no roll. A resistance roll has no criticals or fumbles.'],
  needs: { games: ['brp'] },
  tables: [matrix],
  restate: (stat) => (stat.groups?.includes('abilities') ? { ...stat, move: 'resist' } : stat),
  moves: { resist }
};

export default resistance;
