import type { CreationStep, CreationOptions, Move } from '../move';
import { randomName } from '../names';
import { copyFromPaper } from '../play/lasting';
import { earnsXp, hasLevels } from './growth';

/** Where the keypad starts, in a game that rolls all of a character's health. */
const USUAL_HEALTH = 6;

const copyFigures: CreationStep = {
  order: 80,
  run(play, { mode }) {
    if (mode !== 'paper') return;
    const health = play.sheet.pools.filter(
      ({ role, max, quiet }) => role === 'health' && max !== undefined && !quiet
    );
    const fields = health.map(({ id, name, max = 1, countsUp }) => ({
      id,
      name: countsUp ? `${name}, maximum` : name,
      min: 1,
      max: 9999,
      value: max > 0 ? max : USUAL_HEALTH
    }));
    const prompt = health.some(({ countsUp }) => countsUp)
      ? 'How much harm can be taken?'
      : 'At full health, the sheet has';
    for (const [id, max] of Object.entries(play.askNumbers('health', prompt, fields))) {
      copyFromPaper(play, `${id}.max`, max);
    }
    const isForSpending = earnsXp(play.sheet) && !hasLevels(play);
    if (isForSpending || play.sheet.value('xp.next') > 0 || play.sheet.value('xp.reached') > 0)
      play.character.xp = play.askNumber('xp', 'How much XP?', {
        max: 99_999_999,
        suggested: play.sheet.value('xp.reached')
      });
  }
};

const takeName: CreationStep = {
  order: 90,
  run(play, { name = randomName(play) }) {
    play.character.name = play.askText('name', 'What is the name?', { suggested: name });
  }
};

/** Played on a blank character. */
const create: Move<CreationOptions> = {
  name: 'Make a character',
  when: (sheet) => sheet.character.name === '',
  run(play, creation) {
    const { character } = play;
    const { mode, band } = creation;
    character.clock = creation.clock ?? character.clock;
    if (band) character.band = band;

    play.asker.unattended = mode === 'quick';
    const steps = [...play.sheet.gather((rule) => rule.creation), copyFigures, takeName];
    for (const step of steps.sort((first, second) => first.order - second.order)) step.run(play, creation);
    play.asker.unattended = false;

    // Whatever was stored on the way, a new character starts with every pool as it should start.
    for (const pool of play.sheet.pools) if (pool.max !== undefined) delete character.pools[pool.id];
    play.report.lines.splice(0);
    play.say(`${character.name} is ready`, { detail: play.sheet.title, tone: 'good' });
  }
};

/** Without `band`, the character goes on alone. */
const setBand: Move<{ band?: string }> = {
  name: 'Join or leave a band',
  run(play, { band }) {
    if (band) play.character.band = band;
    else delete play.character.band;
    play.say(`${play.character.name} ${band ? 'joined' : 'left'} the band`);
  }
};

export const creationMoves = { create, 'set-band': setBand };
