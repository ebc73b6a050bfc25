import { writeFileSync } from 'node:fs';
import { packReference, REFERENCE } from './pack-reference';

writeFileSync(REFERENCE, await packReference());
