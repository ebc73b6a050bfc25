import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type BrowserContext, type Page } from '@playwright/test';
import { findChromium } from '../../../scripts/chromium.js';
import { startSite } from './site';

export type PhoneOptions = NonNullable<Parameters<typeof chromium.launchPersistentContext>[1]>;

/** A browser profile on disk, and the address at which it knows the app. */
export interface Profile {
  folder: string;
  url: string;
}

export function emptyProfile(url: string): Profile {
  return { folder: mkdtempSync(join(tmpdir(), 'tankard-')), url };
}

export function copyProfile(original: Profile): Profile {
  const copy = emptyProfile(original.url);
  cpSync(original.folder, copy.folder, { recursive: true });
  return copy;
}

export function removeProfile({ folder }: Profile): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** Resolves once the service worker has cached the app and taken over the page. */
export async function untilReadyOffline(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** A profile that has visited the app once. The server is stopped for good by the time it is returned. */
export async function visitOnce(): Promise<Profile> {
  const site = await startSite();
  try {
    const phone = await Phone.start(emptyProfile(site.url));
    await phone.page.goto('./');
    await untilReadyOffline(phone.page);
    await phone.context.close();
    if (phone.problems.length > 0) throw new Error(`The first visit failed: ${phone.problems.join('\n')}`);
    return phone.profile;
  } finally {
    await site.stop();
  }
}

/** Runs in the page. The app's dice follow one sequence from page to page, so every run plays the same game. */
function loadDice(seed: number): void {
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint32Array)) return draw(array);
    localStorage.dice = (Number(localStorage.dice ?? seed) * 48271) % 2147483647;
    return array.fill(Number(localStorage.dice));
  };
}

/** A phone-sized browser with a profile of its own. Addresses are relative to the app: `goto('new/')`. */
export class Phone {
  context!: BrowserContext;
  page!: Page;
  /** Uncaught errors, breaches of the content security policy and requests to other origins. */
  readonly problems: string[] = [];

  private constructor(
    readonly profile: Profile,
    private readonly options: PhoneOptions,
    private readonly seed: number
  ) {}

  static async start(profile: Profile, options: PhoneOptions = {}, seed = 1): Promise<Phone> {
    const phone = new Phone(profile, options, seed);
    await phone.launch();
    return phone;
  }

  /** Quits the browser and starts it again, on a blank page. */
  async restart(): Promise<Page> {
    await this.context.close();
    return this.launch();
  }

  /** Kills the browser with no warning, and starts it again. */
  async kill(): Promise<Page> {
    const devTools = await this.context.browser()!.newBrowserCDPSession();
    const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
    const closed = this.context.waitForEvent('close');
    // Playwright starts the browser as the leader of a process group, so this takes all of it.
    process.kill(-processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
    await closed;
    return this.launch();
  }

  async discard(): Promise<void> {
    await this.context.close();
    removeProfile(this.profile);
  }

  private async launch(): Promise<Page> {
    // With no HTTP cache, only the service worker can answer.
    rmSync(join(this.profile.folder, 'Default', 'Cache'), { recursive: true, force: true });
    this.context = await chromium.launchPersistentContext(this.profile.folder, {
      executablePath: findChromium(),
      baseURL: this.profile.url,
      viewport: { width: 390, height: 844 },
      isMobile: true,
      hasTouch: true,
      colorScheme: 'dark',
      reducedMotion: 'reduce',
      locale: 'en-GB',
      ...this.options,
      args: ['--disable-gpu', ...(this.options.args ?? [])]
    });
    this.context.setDefaultTimeout(30_000);
    await this.context.addInitScript(loadDice, this.seed);
    this.watchForProblems();
    this.page = this.context.pages()[0]!;
    return this.page;
  }

  private watchForProblems(): void {
    const { origin } = new URL(this.profile.url);
    this.context.on('weberror', (event) => this.problems.push(event.error().stack ?? String(event.error())));
    this.context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.problems.push(message.text());
    });
    this.context.on('request', (request) => {
      const url = new URL(request.url());
      if (url.protocol.startsWith('http') && url.origin !== origin) this.problems.push(`Requested ${url}`);
    });
  }
}
