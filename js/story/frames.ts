// A film as the steps that a screening goes through.
import type { Beat } from "../protocol";

export interface Film {
  heading: string;
  credits: string[];
  beats: Beat[];
  /** To show alongside: the same shots in the director's order. */
  original?: Beat[];
}

export type Frame = { film: Film; seconds: number } & (
  | { kind: "title" | "credits" }
  | { kind: "shot"; beat: Beat; index: number; subtitle: string; first: boolean }
);

const TITLE_SECONDS = 3;
const CREDITS_SECONDS = 5;
/** What fits under a picture in large letters. */
const PAGE = { characters: 170, lines: 3 };

export function framesOf(film: Film, firstIndex: number): Frame[] {
  const shots = film.beats.flatMap((beat, offset) => {
    const pages = paginate(beat.subtitle);
    const total = pages.reduce((sum, page) => sum + page.length + 1, 0);
    return pages.map((subtitle, page): Frame => {
      const seconds = Math.max(2, (beat.seconds * (subtitle.length + 1)) / total);
      return { kind: "shot", film, beat, index: firstIndex + offset, subtitle, first: page === 0, seconds };
    });
  });
  const credits: Frame[] = film.credits.length ? [{ kind: "credits", film, seconds: CREDITS_SECONDS }] : [];
  return [{ kind: "title", film, seconds: TITLE_SECONDS }, ...shots, ...credits];
}

/** Split a long subtitle between words, or within one that is longer than a page. No character is dropped but spaces. */
function paginate(text: string): string[] {
  const pages = [""];
  for (const word of text.match(/\s*\S{1,40}/gu) ?? []) {
    const longer = pages.at(-1) + word;
    if (longer.length > PAGE.characters || longer.trim().split("\n").length > PAGE.lines) pages.push(word);
    else pages[pages.length - 1] = longer;
  }
  return pages.map((page) => page.trim());
}
