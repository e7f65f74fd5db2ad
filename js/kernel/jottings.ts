// What has been typed but has not reached the kernel. It stays in the browser, under the name of its game.

const PREFIX = "cinescrabble/";

export function recall<T>(game: string, key: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(`${PREFIX}${game}/${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** With `null`, rub it out. */
export function jot(game: string, key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(`${PREFIX}${game}/${key}`);
    else localStorage.setItem(`${PREFIX}${game}/${key}`, JSON.stringify(value));
  } catch {
    // Storage is full or forbidden: the text still stands on the page.
  }
}

export function forgetJottings(game: string): void {
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(`${PREFIX}${game}/`)) localStorage.removeItem(key);
  } catch {
    // Where storage is forbidden, nothing was kept.
  }
}
