import type { Table } from '../../../engine';
import { encounterTables } from './encounters';
import { magicTables } from './magic-items';
import { monsterTables } from './monsters';
import { treasureTables } from './treasure';

const gmTables: Table[] = [...encounterTables, ...treasureTables, ...magicTables, ...monsterTables];

export default gmTables;
