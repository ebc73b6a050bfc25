import * as v from 'valibot';
import {
  changeScore,
  Count,
  gain,
  isDead,
  kill,
  levelOf,
  lose,
  rollTest,
  ruleState,
  setPool,
  type Banner,
  type Move,
  type Play,
  type Rule,
  type Sheet
} from '../../engine';
import { penalties } from '../common/penalties';

/** `checked` is how many deaths there had been when a body was last turned over in vain. */
const state = ruleState('last-rounds', v.object({ checked: Count }), { checked: 0 });

const BODY = ['str', 'agi', 'sta'];

function mayBeAlive(sheet: Sheet): boolean {
  const { character } = sheet;
  return isDead(character) && levelOf(character) > 0 && sheet.state(state).checked < character.deaths.length;
}

const recoverBody: Move = {
  name: 'Recover the body',
  hint: 'Within an hour: a Luck check, to be alive after all',
  menu: 'body',
  whileDead: true,
  when: mayBeAlive,
  run(play) {
    const { character } = play;
    if (!rollTest(play, 'check.luck').passed) {
      play.state(state).checked = character.deaths.length;
      return void play.say(`${character.name} is truly dead`, { tone: 'bad' });
    }
    character.deaths.pop();
    lose(play, 'dead', { quietly: true });
    lose(play, 'dying', { quietly: true });
    setPool(play, 'hp', Math.max(1, play.sheet.value('hp')));
    play.say(`${character.name} was only knocked out`, { tone: 'good' });
    gain(play, 'groggy', { for: { hours: 1 } });
    changeScore(
      play,
      BODY[play.die(3, 'Lasting injury', '1 Strength, 2 Agility, 3 Stamina') - 1] ?? 'sta',
      -1
    );
  }
};

function fall(play: Play, cause = 'Died of wounds'): void {
  const level = levelOf(play.character);
  setPool(play, 'hp', 0);
  if (level === 0) kill(play, cause);
  else if (!play.sheet.has('dying')) gain(play, 'dying', { for: { rounds: level } });
}

function pullThrough(play: Play): void {
  if (!lose(play, 'dying')) return;
  changeScore(play, 'sta', -1);
  gain(play, 'death-scar');
}

function banners(sheet: Sheet): Banner[] {
  if (mayBeAlive(sheet)) {
    const offers = [{ name: recoverBody.name, request: { move: 'recover-body' } }];
    return [{ title: 'Perhaps not dead', text: recoverBody.hint, tone: 'neutral', offers }];
  }
  const left = sheet.held.find(({ condition }) => condition.id === 'dying')?.effect.left;
  if (left === undefined) return [];
  const figure = String(Math.ceil(left / sheet.rulebook.game.round));
  const offers = [{ name: 'Pass a round', request: { move: 'wait', args: { rounds: 1 } } }];
  return [{ title: 'Bleeding out', text: 'Rounds left for healing to come', figure, tone: 'bad', offers }];
}

export const lastRounds: Rule = {
  id: 'last-rounds',
  name: 'Bleeding out, by level',
  text: `At 0 hit points a level-0 character is dead. Anyone else bleeds out in as many rounds as they have levels. Healing in that time saves them, with a scar and a point of Stamina gone for good.

A body that is reached within an hour gets a Luck check. On a success the character wakes with 1 hit point, at −4 for an hour, and loses a point of Strength, Agility or Stamina.`,
  rulings: [
    'Hit points stop at 0. The body of a level-0 character gets no check, and any other gets one a death.'
  ],
  fills: ['dying'],
  state,
  conditions: [
    {
      id: 'dying',
      name: 'Bleeding out',
      text: 'Death comes unless healing comes first.',
      ruled: true,
      implies: ['unconscious'],
      expired: (play) => void kill(play, 'Bled out')
    },
    {
      id: 'death-scar',
      name: 'Scar of a mortal wound',
      kind: 'trait',
      heading: 'Scars',
      stacks: true,
      ruled: true
    },
    {
      id: 'groggy',
      name: 'Groggy',
      text: '−4 to every roll.',
      modifiers: penalties(4)
    }
  ],
  banners,
  moves: { 'recover-body': recoverBody },
  on: {
    lifeChanged: {
      apply(play, { before, after, harm }) {
        if (after > 0) pullThrough(play);
        else if (after < before) fall(play, harm?.cause);
      }
    }
  }
};
