// uPlot formats numbers in `navigator.language` as it loads, and throws where the system's locale is
// not a language tag, such as "C". Import this first.
try {
  Intl.getCanonicalLocales(navigator.language);
} catch {
  Object.defineProperty(navigator, 'language', { value: 'en' });
}
