// The turn being prepared. Cards move at once, here; the kernel judges, and we draw its answer.
import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { jot, recall } from "../kernel/jottings";
import { Refused } from "../kernel/link";
import type { Advice, Cut, IntroSpot, Lay } from "../protocol";
import type { Room } from "../room";
import { type Recording, sendRecording } from "../story/recorder";
import type { Cell, Direction, GameView } from "../view";
import { keyOf } from "./grid";

interface Draft {
  /** The turn that the cards were laid for. */
  turns: number;
  lays: Lay[];
  /** By `slot`. They outlive the draft, so that words typed for a card wait until it is played. */
  texts: Record<string, string>;
}

export interface Lit {
  cell: Cell;
  direction?: Direction;
  /** Legal, but several cards away from its crossing. */
  far?: boolean;
}

export class Turn {
  private readonly draft = signal<Draft>({ turns: -1, lays: [], texts: {} });
  private readonly picked = signal<number | null>(null);
  private readonly introSpots = signal<IntroSpot[]>([]);
  private readonly answer = signal<{ question: string; advice: Advice } | null>(null);
  /** The revision for which a turn is on its way, so that a double click sends one. */
  private sending: string | null = null;
  private advising: Promise<unknown> = Promise.resolve();
  readonly recordings = signal<Record<string, Recording | undefined>>({});
  readonly refusal = signal<Refused | null>(null);
  /** The cell under a dragged card. */
  readonly hovered = signal<Cell | null>(null);
  readonly dragging = signal(false);

  /** The cards of the seat to play, if they are on screen. */
  readonly hand = computed(() => this.view.value.hands.find(({ seat }) => seat === this.view.value.turn) ?? null);
  readonly lays = computed(() => {
    const { turns, lays } = this.draft.value;
    const taken = new Set(this.view.value.tiles.map(([, row, col]) => keyOf([row, col])));
    const valid = (lay: Lay) => this.hand.value?.cards.includes(lay.card) && !taken.has(keyOf([lay.row, lay.col]));
    return turns === this.view.value.turns ? lays.filter(valid) : [];
  });
  readonly selected = computed(() =>
    this.hand.value?.cards.includes(this.picked.value ?? 0) ? this.picked.value : null,
  );
  private readonly question = computed(() =>
    JSON.stringify([this.view.value.revision, this.view.value.language, this.lays.value]),
  );
  /** What the kernel says of the draft as it stands. */
  readonly advice = computed(() =>
    this.answer.value?.question === this.question.value ? this.answer.value.advice : null,
  );
  /** Likewise, or of the draft as it was a moment ago, so that nothing flickers while the kernel answers. */
  readonly lastAdvice = computed(() => (this.lays.value.length ? (this.answer.value?.advice ?? null) : null));

  readonly lit = computed((): Lit[] => {
    const card = this.selected.value;
    const kind = card && this.room.faces.get(card)?.kind;
    if (!kind) return [];
    if (kind === "intro") {
      return this.introSpots.value.map(([row, col, direction, gap]) => ({ cell: [row, col], direction, far: gap > 1 }));
    }
    const spots = this.lays.value.length ? this.advice.value?.spots : this.view.value.spots;
    return (spots?.[kind === "end" ? "end" : "shot"] ?? []).map((cell) => ({ cell }));
  });

  constructor(
    private readonly room: Room,
    private readonly view: ReadonlySignal<GameView>,
  ) {
    this.draft.value = recall<Draft>(view.peek().name, "draft") ?? this.draft.peek();
  }

  /** Start following the draft; the function returned stops. */
  watch(): () => void {
    const revision = computed(() => this.view.value.revision);
    const stops = [
      effect(() => this.askAdvice(this.question.value)),
      effect(() => this.askIntroSpots(this.selected.value)),
      effect(() => {
        void revision.value;
        this.refusal.value = this.picked.value = null;
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  select(card: number | null): void {
    batch(() => {
      this.picked.value = card;
      this.refusal.value = null;
    });
  }

  /** Lay a card, or move one already in the draft. Laid on another of the draft, it changes places with it. */
  lay(card: number, [row, col]: Cell): void {
    if (this.view.value.tiles.some(([, r, c]) => r === row && c === col)) {
      this.refusal.value = new Refused("occupied", this.room.t("refusal.occupied"), [[row, col]]);
      return;
    }
    const from = this.lays.value.find((lay) => lay.card === card);
    const others = this.lays.value.flatMap((lay) => {
      if (lay === from) return [];
      if (lay.row !== row || lay.col !== col) return [lay];
      return from ? [{ ...lay, row: from.row, col: from.col }] : [];
    });
    this.change([...others, { card, row, col, direction: null }]);
  }

  /** One card, or by default all of them. */
  takeBack(card?: number): void {
    this.change(card ? this.lays.value.filter((lay) => lay.card !== card) : []);
  }

  direction(lay: Lay): Direction {
    return lay.direction ?? this.lastAdvice.value?.direction ?? "right";
  }

  rotate(intro: Lay): void {
    const direction = this.direction(intro) === "right" ? "down" : "right";
    this.change(this.lays.value.map((lay) => (lay.card === intro.card ? { ...lay, direction } : lay)));
  }

  /** Where a cut's words are kept. They follow the card when it is moved, unless it is told twice. */
  slot(cut: Cut): string {
    const twice = this.lastAdvice.value?.cuts.some(
      (other) => other.card === cut.card && other.direction !== cut.direction,
    );
    return twice && cut.direction === "down" ? `${cut.card} down` : `${cut.card}`;
  }

  text(cut: Cut): string {
    return this.draft.value.texts[this.slot(cut)] ?? cut.kept;
  }

  write(cut: Cut, text: string): void {
    this.keep({ ...this.draft.value, texts: { ...this.draft.value.texts, [this.slot(cut)]: text } });
  }

  record(cut: Cut, recording: Recording | undefined): void {
    this.recordings.value = { ...this.recordings.value, [this.slot(cut)]: recording };
  }

  async confirm(): Promise<void> {
    const { revision } = this.view.value;
    if (this.sending === revision) return;
    this.sending = revision;
    await this.room.attempt(this.send());
    if (this.sending === revision) this.sending = null;
  }

  private async send(): Promise<void> {
    await this.room.studio.finish();
    // Words go to the sequences that the advice names, so it must be about this very draft.
    const hasWords = Object.keys({ ...this.draft.value.texts, ...this.recordings.value }).length > 0;
    if (hasWords) await this.advising;
    const cuts = (this.advice.value?.cuts ?? []).map((cut) => ({ ...cut, slot: this.slot(cut), text: this.text(cut) }));
    const told = cuts
      .filter((cut) => cut.text !== cut.kept)
      .map(({ sequence, card, text }) => ({ sequence, card, text }));
    try {
      await this.room.link.ask("play", { lays: this.lays.value, told });
    } catch (error) {
      if (!(error instanceof Refused) || error.code === "problem.stale") throw error;
      this.refusal.value = error;
      return;
    }
    const unplayed = <T>(kept: Record<string, T>) =>
      Object.fromEntries(Object.entries(kept).filter(([slot]) => !cuts.some((cut) => cut.slot === slot)));
    const recordings = this.recordings.value;
    this.recordings.value = unplayed(recordings);
    const { turns, lays, texts } = this.draft.value;
    // By now the next seat may have laid a card of its own.
    this.keep({ turns, lays: turns === this.view.value.turns ? lays : [], texts: unplayed(texts) });
    for (const cut of cuts) {
      const recording = recordings[cut.slot];
      if (recording) await sendRecording(this.room, cut, recording);
    }
  }

  private change(lays: Lay[]): void {
    batch(() => {
      if (!this.lays.value.length) this.answer.value = null;
      this.keep({ ...this.draft.value, turns: this.view.value.turns, lays });
      this.select(null);
    });
  }

  private keep(draft: Draft): void {
    this.draft.value = draft;
    jot(this.view.peek().name, "draft", draft.lays.length || Object.keys(draft.texts).length ? draft : null);
  }

  private askAdvice(question: string): void {
    const lays = this.lays.peek();
    if (!lays.length) return;
    this.advising = this.room.tell("advise", { lays }).then((advice) => {
      if (advice && question === this.question.peek()) this.answer.value = { question, advice };
    });
  }

  private askIntroSpots(card: number | null): void {
    this.introSpots.value = [];
    if (!card || this.room.faces.get(card)?.kind !== "intro") return;
    void this.room.tell("intro_spots", { lays: this.lays.peek().filter((lay) => lay.card !== card) }).then((answer) => {
      if (answer && this.selected.peek() === card) this.introSpots.value = answer.spots;
    });
  }
}
