import { gearNamed, useUp, type Move, type RollTable, type Table } from '../../engine';
import { follow, runOrRefuse } from './running';
import { StepContext, type Context } from './step-context';
import type { PartOf } from './schema';
import type { Piece } from './trackers';

export function tableOf(part: PartOf<'table'>): RollTable {
  const { id, name, text: note, die, rows, gives, deck, role } = part;
  return { id, name, note, die, rows, gives, deck, role };
}

export function tablePiece(part: PartOf<'table'>, context: Context): Piece {
  return {
    tables: [tableOf(part)],
    rowEffects: {
      [part.id](play, row, occasion) {
        const { steps = [] } = part.rows.find((each) => each === row) ?? {};
        follow(new StepContext(play, context, part.name, {}, occasion), steps);
      }
    }
  };
}

export function referencePiece({ id, name, text: note, columns, cells }: PartOf<'reference'>): Piece {
  const table: Table = { id, name, note, columns, cells };
  return { tables: [table] };
}

export function itemPiece({ kind, steps, usedUp, ...ware }: PartOf<'item'>, context: Context): Piece {
  const use: Move<{ item: number }> = {
    name: 'Use',
    about: kind,
    act: true,
    when: ({ gear }, { item }) =>
      gear.some((each) => each.id === item && each.ware === ware.id && each.carried && each.count > 0),
    run(play, { item }) {
      play.say(`Used ${gearNamed(play, item).name}`);
      if (usedUp) useUp(play, item);
      runOrRefuse(new StepContext(play, context, ware.name), steps);
    }
  };
  return { wares: [ware], moves: steps.length > 0 || usedUp ? { [`~use-${ware.id}`]: use } : {} };
}

export function spellPiece(part: PartOf<'spell'>, context: Context): Piece {
  return {
    spells: [part],
    on: {
      cast: {
        aftermath(play, { spell }) {
          if (spell.id !== part.id || spell.name !== part.name) return;
          runOrRefuse(
            new StepContext(play, context, part.name, { 'caster.level': spell.caster.level }),
            part.steps
          );
        }
      }
    }
  };
}
