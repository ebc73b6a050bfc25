import type { Rule } from '../../../engine';
import { encounterTables } from './encounters';
import { ruinTables } from './ruins';
import { travelTables } from './travel';
import { treasureTables } from './treasure';

const sandbox: Rule = {
  id: 'sandbox',
  name: 'The GM’s sandbox',
  text: `Tables for a party that goes where it likes. For each day of travel, roll “Getting lost” once, and “Encounter frequency” as often as “Travel, by country” says. Then roll that country’s encounters.

“Ruins” and “Treasure” each give a whole find in one roll.`,
  rulings: ['The tables are Tankard’s own. They name no game’s numbers, and so serve any rulebook.'],
  tables: [...travelTables, ...encounterTables, ...treasureTables, ...ruinTables]
};

export default sandbox;
