import { expect, type Locator } from '@playwright/test';
import { Player } from './player';

/** Someone writing rules in the editor. A field is looked for in the topmost sheet, and the last one wins. */
export class Author extends Player {
  async fill(label: string, text: string): Promise<void> {
    await this.field(label).fill(text);
    await this.field(label).blur();
  }

  async pick(label: string, option: string): Promise<void> {
    await this.field(label).selectOption({ label: option });
  }

  field(label: string): Locator {
    const [text, choice] = (['textbox', 'combobox'] as const).map((role) =>
      this.page.getByRole(role, { name: label, exact: true })
    );
    return text!.or(choice!).last();
  }

  toggle(name: string): Locator {
    return this.page.getByRole('switch', { name, exact: true }).last();
  }

  async flip(...names: string[]): Promise<void> {
    for (const name of names) {
      await this.toggle(name).click();
      this.taps++;
    }
  }

  /** It takes one tap to reach the box. */
  async find(words: string): Promise<void> {
    await this.page.getByRole('searchbox').last().fill(words);
    this.taps++;
  }

  async retype(label: string, text: string): Promise<void> {
    await this.fill(label, text);
    this.taps++;
  }

  async startRulebook(name: string, from: string): Promise<void> {
    await this.page.goto('rules/');
    await this.tap('New rulebook');
    await this.fill('Name', name);
    await this.question.getByRole('button', { name: from, exact: true }).click();
    await expect(this.name).toHaveText(name);
  }

  async rule(name: string, write: () => Promise<void>): Promise<void> {
    await this.tap('Write a rule');
    await this.fill('Name of a new rule', name);
    await this.tap('Start from nothing');
    await write();
    await this.tap('Done');
    await expect(this.toggle(name)).toBeChecked();
  }

  async part(kind: string, name: string, write: () => Promise<void>): Promise<void> {
    await this.tap('Add a part');
    await this.question.getByRole('button', { name: kind, exact: true }).click();
    await this.question.getByRole('textbox', { name: 'Name' }).fill(name);
    await this.tap('Add');
    await expect(this.page.getByRole('dialog')).toHaveCount(0);
    await write();
    await expect(this.page.getByText('set aside until')).toBeHidden();
    await this.tap('Done');
    await this.page.getByRole('button', { name: 'Add a part' }).waitFor();
  }

  async step(kind: string, under = 'Steps'): Promise<void> {
    const list = this.page.getByRole('group', { name: under, exact: true });
    await list.getByRole('button', { name: 'Add a step' }).last().click();
    await this.question.getByRole('button', { name: kind, exact: true }).click();
  }

  /** Saves, with whoever plays the rulebook on this phone, and puts the code away. */
  async save(revision: number): Promise<void> {
    await this.tap('Save and send');
    const confirm = this.page.getByRole('button', { name: /^Save (rulebook|and play)$/ });
    const code = this.page.getByRole('img', { name: 'QR code' });
    await confirm.or(code).waitFor();
    if (await confirm.isVisible()) await confirm.click();
    await expect(code).toBeVisible();
    await this.tap('Close');
    await expect(this.page.getByText(`· revision ${revision}`)).toBeVisible();
  }
}
