import type { RulebookData } from '$lib/rules/rulebook-data';
import type { LineFault } from '$lib/packs/text/tree';
import type { TextImport } from '$lib/rules/rulebook-text';
import { unpackPayload } from '$lib/share/payload';
import { fromText, holdsCode } from '$lib/share/text';
import { holdsBackup } from '$lib/store/backup-file';
import { newId } from '$lib/store/ids';
import { rulebookRevisions } from '$lib/store/own-rulebooks';
import { checkImportSize } from '$lib/tables/import/limits';
import { textOfFile } from '../kit/file-text';
import { messageOf } from '../share/messages';

/** Takes house rules into the rulebook whose page is open. */
export interface Destination {
  data: () => RulebookData;
  add: (data: RulebookData) => void;
}

/** A file or a pasted text on its way to becoming a rulebook. It saves nothing. */
export class Importing {
  /** The text that was last read. */
  text = $state<string>();
  fileName = $state<string>();
  faults = $state.raw<LineFault[]>([]);
  /** Why it was not read at all. */
  trouble = $state<string>();
  /** It holds house rules alone, so the GM says which rulebook they are for. */
  needsRulebook = $state(false);
  /** What is ready to be accepted. */
  offered = $state.raw<RulebookData>();
  busy = $state(false);

  constructor(private readonly destination: () => Destination | undefined) {}

  open(file: File): Promise<void> {
    return this.#orTell(async () => {
      this.clear();
      this.fileName = file.name;
      checkImportSize(file.size);
      await this.#read(await textOfFile(file));
    });
  }

  read(text: string, into?: RulebookData): Promise<void> {
    return this.#orTell(() => this.#read(text, into));
  }

  clear(): void {
    this.text = this.fileName = this.trouble = this.offered = undefined;
    this.faults = [];
    this.needsRulebook = false;
  }

  async #read(text: string, picked?: RulebookData): Promise<void> {
    this.text = text;
    if (holdsBackup(text)) throw new Error('That is a backup. Open “Backups and data”, and choose Restore.');
    if (holdsCode(text)) return this.#readCode(text);

    const { readRulebookText } = await import('$lib/rules/rulebook-text');
    const destination = this.destination();
    const into = picked ?? destination?.data();
    const { faults, data, packs }: TextImport = await readRulebookText(text, into);
    this.faults = faults;
    this.needsRulebook = packs !== undefined && !destination;
    if (!data) return;
    if (packs && destination) return destination.add(data);

    const { importedRevision } = await import('$lib/rules/imported-revision');
    this.offered = await importedRevision(data, await rulebookRevisions(), newId, packs && into);
  }

  async #readCode(text: string): Promise<void> {
    const payload = await unpackPayload(fromText(text));
    if (payload.kind !== 'rulebook') throw new Error('That code is not a rulebook. Choose Scan to open it.');
    this.offered = payload.rulebook;
  }

  async #orTell(work: () => Promise<void>): Promise<void> {
    this.busy = true;
    this.trouble = undefined;
    this.faults = [];
    try {
      await work();
    } catch (error) {
      this.trouble = messageOf(error);
    } finally {
      this.busy = false;
    }
  }
}
