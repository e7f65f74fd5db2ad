// The catalogue that Python reads too; cinescrabble_widget/locales/__init__.py describes its format.
import game from "../cinescrabble_widget/locales/game.json";
import page from "../cinescrabble_widget/locales/page.json";
import problems from "../cinescrabble_widget/locales/problems.json";
import rules from "../cinescrabble_widget/locales/rules.json";
import type { Language } from "./view";

const catalogue = { ...game, ...page, ...problems, ...rules };

export type Key = keyof typeof catalogue;
export type Values = Record<string, string | number>;

export function isKey(key: string): key is Key {
  return key in catalogue;
}

export function say(language: Language, key: Key, values: Values = {}): string {
  const forms: string | string[] = catalogue[key][language];
  const singular = values.n === 1 || (values.n === 0 && language === "fr");
  const text = typeof forms === "string" ? forms : (forms[singular ? 0 : 1] ?? "");
  return text.replace(/\{(\w+)\}/g, (_, name: string) => isolated(String(values[name])));
}

/** Keeps a name in a right-to-left script from reordering the sentence around it. */
function isolated(text: string): string {
  return /[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;
}

export function browserLanguage(): Language {
  const first = [...navigator.languages, navigator.language].find((tag) => /^(fr|en)\b/i.test(tag));
  return first?.toLowerCase().startsWith("fr") ? "fr" : "en";
}
