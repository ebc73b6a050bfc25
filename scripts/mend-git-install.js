// To install globally from a git URL, npm first prepares a temporary clone, and by mistake links that clone
// into place. It then unpacks through the link and deletes the clone, which leaves no command. Putting a real
// folder where the link is lets the install finish.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const {
  _PACOTE_NO_PREPARE_: preparingClone,
  npm_config_global: global,
  npm_config_global_prefix: prefix
} = process.env;

if (preparingClone && global === 'true') {
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'tankard');
  const isLink = lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink();
  if (isLink && realpathSync(place) === realpathSync('.')) {
    unlinkSync(place);
    mkdirSync(place);
  }
}
