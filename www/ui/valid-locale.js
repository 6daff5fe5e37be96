// uPlot makes a number formatter for `navigator.language` as it loads. That throws if the system's
// locale is not a language tag, as "C" is not. So this module must be imported before uPlot.
try {
  Intl.getCanonicalLocales(navigator.language);
} catch {
  Object.defineProperty(navigator, 'language', { value: 'en' });
}
