import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const SMALLEST_CONTROL = 44;

/** Controls that are too small for a thumb. A box's label counts as part of it; links in prose are exempt. */
function smallControls(page: Page): Promise<string[]> {
  return page.evaluate((smallest) => {
    const controls = document.querySelectorAll('button, a[href], input, select, textarea, summary');
    return [...controls].flatMap((control) => {
      const target = control.closest('label') ?? control;
      if (!target.checkVisibility() || control.matches('p a, [type=file]')) return [];
      const { width, height } = target.getBoundingClientRect();
      if (Math.round(Math.min(width, height)) >= smallest) return [];
      return `${control.ariaLabel ?? target.textContent?.trim()}: ${Math.round(width)}×${Math.round(height)}`;
    });
  }, SMALLEST_CONTROL);
}

async function axeFindings(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

/** How many pixels the page, or an open dialog, scrolls sideways at 360 px wide with text at this size. */
async function sidewaysScroll(page: Page, fontSize: string): Promise<number> {
  const viewport = page.viewportSize()!;
  await page.setViewportSize({ width: 360, height: 640 });
  const overflow = await page.evaluate((size) => {
    document.documentElement.style.fontSize = size;
    const areas = [...document.querySelectorAll('html, main, dialog[open]')];
    const widest = Math.max(...areas.map((area) => area.scrollWidth - area.clientWidth));
    document.documentElement.style.fontSize = '';
    return widest;
  }, fontSize);
  await page.setViewportSize(viewport);
  return overflow;
}

/** The floor for every screen, checked on what is showing now. */
export async function expectUsable(page: Page): Promise<void> {
  expect(await smallControls(page), 'controls under 44 px').toEqual([]);
  expect(await axeFindings(page), 'accessibility findings').toEqual([]);
  expect(await sidewaysScroll(page, '100%'), 'sideways scrolling at 360 px').toBe(0);
  expect(await sidewaysScroll(page, '200%'), 'sideways scrolling with text at 200%').toBe(0);
}
