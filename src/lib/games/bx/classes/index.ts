import type { CharacterClass } from '../../../engine/content';
import { advancedClasses } from './advanced';
import { classicClasses } from './classic';
import { demihumanClasses } from './demihuman';

export const classes: CharacterClass[] = [...classicClasses, ...advancedClasses, ...demihumanClasses];
