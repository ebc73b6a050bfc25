import { assemble } from '../../src/lib/engine/assemble';
import { addPacks, outsideOf } from '../../src/lib/packs';
import { compileRule } from '../../src/lib/packs/compile';
import { loadCatalogue } from '../../src/lib/rules/catalogue';
import { choose } from '../../src/lib/rules/switches/choosing';
import { displacedBy, rowsOf } from '../../src/lib/rules/switches/rows';
import { switches } from './switches';

export const catalogue = await loadCatalogue();

/** A rulebook's page without its screen. It starts from a rulebook, or from the id of a bare game. */
export class RulebookPage {
  constructor(start) {
    const { game, rules } = typeof start === 'string' ? { game: start, rules: [] } : start;
    this.game = catalogue.games.find(({ id }) => id === game);
    this.take({ rules, settings: {}, packs: [] });
  }

  take(chosen) {
    const rules = catalogue.rules.filter(({ id }) => chosen.rules.includes(id));
    const plain = assemble(
      { id: 'ours.1', revision: 1, name: 'Ours', settings: chosen.settings },
      this.game,
      rules
    );
    const { rulebook, setAside } = addPacks(plain, chosen.packs);
    const own = chosen.packs.filter(({ off }) => !off).map((pack) => compileRule(pack, outsideOf(plain)));
    this.chosen = chosen;
    this.setAside = setAside;
    this.state = { chosen, catalogue, switches, plain, rulebook, on: [...rules, ...own] };
    this.rows = rowsOf(this.state);
    return this;
  }

  row(id) {
    return this.rows.find((row) => row.id === id);
  }

  way(id) {
    return this.rows.flatMap(({ ways }) => ways).find((way) => way.id === id);
  }

  tap(id) {
    const way = this.way(id);
    const row = this.rows.find(({ ways }) => ways.includes(way));
    return this.take(
      way.isOn ? choose(undefined, [way], this.state) : choose(way, displacedBy(way, row), this.state)
    );
  }

  edit(change) {
    return this.take({ ...this.chosen, packs: change(this.chosen.packs) });
  }
}
