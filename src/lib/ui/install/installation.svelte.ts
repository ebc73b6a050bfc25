import { dev } from '$app/environment';
import { base } from '$app/paths';

/** Chrome's offer to install, which is not in the DOM's types. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** `insecure` means that the address lacks HTTPS; `failed`, that the browser would not keep the app. */
export type Offline = 'preparing' | 'ready' | 'insecure' | 'failed';

/** How the app stands on this phone: cached for offline use, up to date, on the home screen. */
class Installation {
  offline = $state<Offline>('preparing');
  /** True on the visit that made the app ready, until the player has seen that. */
  justReady = $state(false);
  /** `waiting` for a yes, or already accepted in another tab, which leaves this one on the old version. */
  update = $state<'none' | 'waiting' | 'elsewhere'>('none');
  installed = $state(matchMedia('(display-mode: standalone)').matches);
  /** Only Safari on an iPhone or iPad has `standalone`; a Mac has it too, but no touch screen. */
  readonly onIos = 'standalone' in navigator && navigator.maxTouchPoints > 0;

  #prompt = $state.raw<InstallPrompt>();
  #registration?: ServiceWorkerRegistration;
  #updateAccepted = false;

  get canPrompt(): boolean {
    return this.#prompt !== undefined;
  }

  /** Called once, when the app opens. */
  start(): void {
    // The page's template catches an offer that comes sooner than this.
    this.#prompt = (self as { earlyInstallPrompt?: InstallPrompt }).earlyInstallPrompt;
    addEventListener('beforeinstallprompt', (event) => (this.#prompt = event as InstallPrompt));
    addEventListener('appinstalled', () => (this.installed = true));
    if (!isSecureContext) this.offline = 'insecure';
    else if (!dev) this.#register().catch(() => this.#failUnlessReady());
  }

  async install(): Promise<void> {
    await this.#prompt?.prompt();
    this.#prompt = undefined;
  }

  acceptUpdate(): void {
    const waiting = this.#registration?.waiting;
    if (!waiting) return location.reload();
    this.#updateAccepted = true;
    waiting.postMessage('update accepted');
  }

  async #register(): Promise<void> {
    const workers = navigator.serviceWorker;
    if (workers.controller) this.offline = 'ready';
    workers.addEventListener('controllerchange', () => this.#takenOver());

    const registration = await workers.register(`${base}/sw.js`);
    this.#registration = registration;
    if (registration.active) this.offline = 'ready';
    if (registration.active && registration.waiting) this.update = 'waiting';
    this.#follow(registration.installing);
    registration.addEventListener('updatefound', () => this.#follow(registration.installing));

    // An installed app can stay open for weeks. With no network the check fails, and that is no matter.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration.update().catch(() => undefined);
    });
  }

  #follow(worker: ServiceWorker | null): void {
    worker?.addEventListener('statechange', () => {
      if (worker.state === 'installed' && this.offline === 'ready') this.update = 'waiting';
      if (worker.state === 'redundant') this.#failUnlessReady();
    });
  }

  #takenOver(): void {
    if (this.#updateAccepted) return location.reload();
    if (this.offline === 'ready') this.update = 'elsewhere';
    else this.justReady = true;
    this.offline = 'ready';
  }

  #failUnlessReady(): void {
    if (this.offline !== 'ready') this.offline = 'failed';
  }
}

export const installation = new Installation();
