import { expect, type Locator, type Page } from '@playwright/test';

/** Someone playing a character, whose taps are counted. */
export class Player {
  protected taps = 0;

  constructor(readonly page: Page) {}

  get lastAction(): Locator {
    return this.page.getByRole('status');
  }

  get name(): Locator {
    return this.page.getByRole('heading', { level: 1 });
  }

  get question(): Locator {
    return this.page.getByRole('dialog').last();
  }

  meter(name: string): Locator {
    return this.page.getByRole('meter', { name, exact: true });
  }

  async valueOf(meter: string): Promise<number> {
    return Number(await this.meter(meter).getAttribute('aria-valuenow'));
  }

  async expectMeter(name: string, value: number): Promise<void> {
    await expect(this.meter(name)).toHaveAttribute('aria-valuenow', String(value));
  }

  /** Taps buttons, links or radios by name, in turn. */
  async tap(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) {
      const [button, link, radio] = (['button', 'link', 'radio'] as const).map((role) =>
        this.page.getByRole(role, { name, exact: true })
      );
      await button!.or(link!).or(radio!).last().click();
      this.taps++;
    }
  }

  /** Taps the faces of real dice, each once its die is asked for. */
  async roll(sides: number, ...faces: number[]): Promise<void> {
    for (const face of faces) {
      const pad = this.page.getByRole('group', { name: `Faces of the d${sides}`, exact: true });
      const key = await pad.getByRole('button', { name: String(face), exact: true }).elementHandle();
      await key!.click();
      await key!.waitForElementState('hidden');
    }
  }

  async within(most: number, work: () => Promise<void>): Promise<void> {
    const before = this.taps;
    await work();
    expect(this.taps - before, 'taps').toBeLessThanOrEqual(most);
  }

  async makeQuickly(rulebook = 'Flesh & Grit'): Promise<void> {
    await this.page.goto('new/');
    await this.tap(rulebook, 'Quick character');
    await expect(this.lastAction).toContainText('is ready');
  }

  /** Sets a stepper through its keypad. */
  async enter(label: string, value: number): Promise<void> {
    await this.tap(new RegExp(`^${label}: `), ...String(value), 'Set');
  }

  /** Lets the app answer whatever is asked, until the last action says `ending`. */
  async leaveToTheApp(ending: string): Promise<void> {
    const done = this.lastAction.filter({ hasText: ending });
    const shortcut = this.page.getByRole('button', { name: /for me$/ });
    for (;;) {
      await done.or(shortcut).first().waitFor();
      if (await done.isVisible()) return;
      const button = await shortcut.elementHandle();
      await button!.click();
      await button!.waitForElementState('hidden');
    }
  }
}
