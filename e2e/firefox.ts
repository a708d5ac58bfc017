import type { Browser } from '@playwright/test';

/** Over BiDi, Playwright fills a field by setting its value, which React does not hear of. This has it typed instead. */
export function typeForReal(browser: Browser): void {
  const newContext = browser.newContext.bind(browser);
  browser.newContext = async (options) => {
    const context = await newContext(options);
    await context.addInitScript(() => {
      const insert = (text: string) => void document.execCommand('insertText', false, text);
      Object.defineProperty(window, '__pw_bidiInsertText', { get: () => insert, set: () => {} });
    });
    return context;
  };
}
