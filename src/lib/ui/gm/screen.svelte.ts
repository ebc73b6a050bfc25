import { changeParty, firstParty, openShownParty, shownParty } from '$lib/party/parties';
import { characters } from '$lib/store/characters';
import { parties, type Party } from '$lib/store/kinds/party';
import { rulebooks } from '$lib/store/own-rulebooks';
import { Live } from '../kit/live.svelte';
import { Task } from '../kit/task.svelte';

/** The party on one of the GM's pages, and the way to change it. Make it while a component is set up. */
export class GmScreen {
  readonly task = new Task();
  /** Stands in until the first change, so that looking at the screen stores nothing. */
  #unsaved = firstParty();
  readonly live = new Live([parties, shownParty, characters, rulebooks], () => openShownParty(this.#unsaved));

  /** Gives whether the change was saved. If not, `task.problem` says why. */
  async change(change: (party: Party) => unknown): Promise<boolean> {
    const shown = this.live.value?.party;
    if (shown) await this.task.run(() => changeParty(shown, change));
    return shown !== undefined && this.task.problem === undefined;
  }

  remove(party: Party): Promise<void> {
    this.#unsaved = firstParty();
    return this.task.run(() => parties.remove(party.id));
  }
}
