import { appDice, realDice, type Answerer } from '$lib/dice/asking';
import { setting } from '$lib/store/settings';
import * as v from 'valibot';
import { appDie } from './die';

const stored = setting('real-dice', v.boolean(), false);

/** Whether the player rolls real dice or lets the app roll. */
class Habit {
  real = $state(false);

  #loading: Promise<unknown> | undefined;

  /** Reads the habit, once. If it cannot be read, the app rolls. */
  async load(): Promise<void> {
    await (this.#loading ??= Promise.allSettled([stored.get().then((real) => (this.real = real))]));
  }

  /** The choice holds for now even if it cannot be remembered. */
  async set(real: boolean): Promise<void> {
    this.real = real;
    await Promise.allSettled([stored.set(real)]);
  }

  get answerer(): Answerer {
    return this.real ? realDice(appDie) : appDice(appDie);
  }
}

export const habit = new Habit();
