import axe from 'axe-core';

const WCAG_21_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'];

/** What axe finds on a Playwright page: wide in light colours, then at 320 pixels in dark ones. */
export async function accessibilityFaults(page) {
  const faults = [];
  await page.evaluate(axe.source);
  for (const [colorScheme, width] of [
    ['light', 1100],
    ['dark', 320],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const { violations } = await page.evaluate(
      (runOnly) => window.axe.run({ runOnly, resultTypes: ['violations'] }),
      WCAG_21_AA,
    );
    faults.push(...violations.map(({ id, nodes }) => `${colorScheme}: ${id}: ${nodes[0].html}`));
    // Axe does not test reflow.
    const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
    if (pageWidth > width) faults.push(`${pageWidth} pixels of page on a screen of ${width}`);
  }
  return faults;
}
