import { HOUR, request, TURN, type Condition, type Events, type Play } from '../../engine';

export const unrested: Condition = {
  id: 'unrested',
  name: 'Unrested',
  text: 'The hourly rest was missed: −1 to attack and damage until a turn of rest.',
  modifiers: [
    { to: 'attack', value: -1 },
    { to: 'damage', value: -1 }
  ],
  gained(_, effect) {
    effect.left ??= TURN;
    effect.rest = true;
  }
};

/** Only a party that counts single turns is taken to be in a dungeon. */
export function remindToRest(play: Play, { seconds, resting }: Events['waited']): void {
  if (resting || seconds !== TURN || play.character.clock % HOUR >= TURN) return;
  play.say('Another hour has gone', { detail: 'In a dungeon, one turn in each hour is for rest.' });
  play.offer('Rest a turn', request('rest', { turns: 1 }));
  play.offer('Press on at −1', request('add-condition', { condition: unrested.id }));
}
