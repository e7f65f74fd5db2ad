// What cinescrabble_widget/widget/sorter.py sends.

export interface Pile {
  key: string;
  name: string;
  meaning: string;
}

export interface Question {
  id: string;
  alt: string;
  answer: string;
  replies: Record<string, string>;
}

export interface Exercise {
  kind: string;
  title: string;
  language: string;
  words: Record<"progress" | "next" | "finish" | "again" | "tally" | "choose" | "retried", string>;
  piles: Pile[];
  cards: Question[];
}

export interface Progress {
  /** The index of the card shown; past the last, the sorted piles are. */
  at: number;
  tries: Record<string, string[]>;
}

export function fill(text: string, values: Record<string, number>): string {
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}
