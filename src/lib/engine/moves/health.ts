import { isDead } from '../character';
import type { Move } from '../move';
import { lose } from '../play/conditions';
import { heal, hurt, kill, watchingLife } from '../play/health';
import { perform } from '../play/perform';
import { changeHealth } from '../play/pools';
import type { Chosen, Rule } from '../rule';
import { poolChanges } from '../sheet/changes';
import { figure } from '../words';

const damage: Move<{ amount: number; options?: Chosen }> = {
  name: 'Damage',
  run(play, { amount, options }) {
    play.say(`Took ${figure(amount)} damage`, { badge: figure(-amount), tone: 'bad' });
    play.outcome.amount = amount;
    hurt(play, amount, { options });
  }
};

const healing: Move<{ amount: number }> = {
  name: 'Heal',
  run(play, { amount }) {
    const before = play.sheet;
    const line = play.say(`Healed ${figure(amount)}`, { badge: `+${amount}`, tone: 'good' });
    heal(play, amount);
    if (poolChanges(before, play.sheet).length === 0 && play.report.lines.at(-1) === line)
      Object.assign(line, {
        text: `${line.text}, to no effect`,
        badge: '0',
        tone: 'neutral',
        detail: 'Health is as high as it can be now'
      });
  }
};

const HEALING = 'healing';

const healAlly: Move<{ amount: number }> = {
  name: 'Heal an ally',
  run(play, { amount }) {
    play.say(`Healed an ally for ${figure(amount)}`, { badge: `+${amount}`, tone: 'good' });
    play.outcome.aid = [{ id: HEALING, name: `Healing for ${figure(amount)}`, values: { amount } }];
  }
};

/** What an ally's help does, in every game. */
export const healthAids: Rule['aids'] = {
  [HEALING]: (play, { values: { amount = 0 } }) => perform(play, { move: 'heal', args: { amount } })
};

const die: Move = {
  name: 'Die',
  hint: 'When the GM says so',
  menu: 'body',
  run(play) {
    kill(play, play.askText('cause', 'What was the cause?', { optional: true }) || 'Cause unknown');
  }
};

const raise: Move = {
  name: 'Raise from the dead',
  menu: 'body',
  whileDead: true,
  when: (sheet) => isDead(sheet.character),
  run(play) {
    lose(play, 'dead', { quietly: true });
    play.say(`${play.character.name} lives again`, { tone: 'good' });
    watchingLife(play, { healing: { amount: 1 } }, () =>
      changeHealth(play, 'hp', Math.max(0, 1 - play.sheet.life))
    );
  }
};

const inscribe: Move<{ cause: string; epitaph: string }> = {
  name: 'Write on the stone',
  whileDead: true,
  run(play, { cause, epitaph }) {
    const death = play.character.deaths.at(-1) ?? play.refuse(`${play.character.name} has never died.`);
    Object.assign(death, { cause: cause.trim() || death.cause, epitaph: epitaph.trim() });
    play.say('Wrote on the stone', { detail: epitaph });
  }
};

export const healthMoves = { damage, heal: healing, 'heal-ally': healAlly, die, raise, inscribe };
