import type { Request } from '../move';
import type { Play } from './play';

/** Plays one move, or refuses it with the reason. A move may call this to play another as part of itself. */
export function perform(play: Play, { move: id, args = {} }: Request, { forced = false } = {}): void {
  const move = play.rulebook.moves.get(id) ?? play.refuse(`${play.rulebook.name} has no such move.`);
  const { sheet } = play;
  const { name } = sheet.character;
  if (!move.whileDead && sheet.has('dead')) play.refuse(`${name} is dead.`);

  const bar = sheet.held.find(
    ({ condition: { forbids = [] } }) => forbids.includes(id) || (move.act && forbids.includes('act'))
  );
  if (bar) play.refuse(`${name} cannot do that now: ${bar.name.toLowerCase()}.`);
  if (move.when?.(sheet, args) === false) play.refuse(`“${move.name}” is not open to ${name} now.`);
  play.emit('performing', { move: id });
  move.run(play, args);
  play.emit('performed', { move: id, args, act: move.act ?? false, before: sheet, forced });
}
