import { test as base, expect } from '@playwright/test';
import { copyProfile, Phone, removeProfile, visitOnce, type PhoneOptions, type Profile } from './phone';

interface TestFixtures {
  /** Starts another phone. Unless given a profile, it has visited the app once and is now offline. */
  newPhone(options?: PhoneOptions, profile?: Profile): Promise<Phone>;
  phone: Phone;
}

/** `page` is a freshly started browser on a phone that has visited once, with the server since stopped. */
export const test = base.extend<TestFixtures, { visited: Profile }>({
  visited: [
    async ({ browserName: _chromium }, use) => {
      const profile = await visitOnce();
      await use(profile);
      removeProfile(profile);
    },
    { scope: 'worker', timeout: 120_000 }
  ],

  newPhone: async ({ visited }, use) => {
    const phones: Phone[] = [];
    await use(async (options, profile = copyProfile(visited)) => {
      const phone = await Phone.start(profile, options, phones.length + 1);
      phones.push(phone);
      return phone;
    });
    await Promise.all(phones.map((phone) => phone.discard()));
    expect(phones.flatMap((phone) => phone.problems)).toEqual([]);
  },

  phone: async ({ newPhone }, use) => use(await newPhone()),
  context: ({ phone }, use) => use(phone.context),
  page: ({ phone }, use) => use(phone.page)
});

export { expect };
export { expectUsable } from './checks';
