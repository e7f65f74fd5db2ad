// All that is heard, mixed as story/edit.py says. Web Audio places it to the sample, and iOS ignores an element's volume.
import type { Levels, PlayedSound, Playlist } from "../protocol";
import type { Files } from "./files";
import type { Trouble } from "./trouble";

/** In seconds: how early a sound is decoded, then handed to the browser. */
const DECODE_AHEAD = 5;
const START_AHEAD = 1;
const NO_CLICK = 0.015;
/** How far the sound card's clock may stray from the picture's before the sound is started again. */
const MOST_DRIFT = 0.3;
/** There, reading `outputLatency` can lock the page against the sound's thread, for good. */
const IS_FIREFOX_ON_LINUX = /Linux.*Firefox/.test(navigator.userAgent);

interface Decoded {
  /** `null` if it cannot be heard, for the reason in `trouble`; not yet there while `undefined`. */
  buffer?: AudioBuffer | null;
  trouble?: Trouble;
  gain: number;
}

interface Graph {
  context: AudioContext;
  master: GainNode;
  /** What a voice lowers; and within it, what a line lowers too. */
  underVoice: GainNode;
  underLine: GainNode;
}

export class Mixer {
  private graph: Graph | null = null;
  private readonly decoded = new Map<string, Decoded>();
  /** Of each file that has been decoded. */
  private readonly lengths = new Map<string, number>();
  private readonly started = new Map<PlayedSound, { source: AudioBufferSourceNode; gate: GainNode } | null>();
  /** The context's time at the playlist's second 0, while it plays. */
  private origin: number | null = null;
  private readonly volumes = new Map<AudioParam, number>();
  muted = false;

  constructor(
    private readonly files: Files,
    private readonly onTrouble: (trouble: Trouble) => void,
  ) {}

  /** WebKit lets a context sound only if it was resumed during a click or a key press. */
  allow(): void {
    this.graph ??= newGraph();
    this.graph.context.resume().catch(() => {});
  }

  get allowed(): boolean {
    return this.graph?.context.state === "running";
  }

  /** Seconds from asking for a sound to hearing it. */
  get latency(): number {
    const context = this.graph?.context;
    if (!context || !this.allowed) return 0;
    return context.baseLatency + (IS_FIREFOX_ON_LINUX ? 0 : context.outputLatency || 0);
  }

  /** Decode what is heard from that second on, let go of the rest, and say whether that second can be played. */
  prepare({ sounds, levels }: Playlist, second: number): boolean {
    const near = sounds.filter((sound) => sound.start < second + DECODE_AHEAD && this.end(sound) + 1 > second);
    const keys = near.map(keyOf);
    for (const key of this.decoded.keys()) if (!keys.includes(key)) this.decoded.delete(key);
    const due = near.filter((sound) => sound.start <= second && this.end(sound) > second);
    const ready = due.map((sound) => this.decode(sound, levels)).every(({ buffer }) => buffer !== undefined);
    if (ready) for (const sound of near) if (sound.start > second) this.decode(sound, levels);
    return ready;
  }

  /** Called again and again while it plays, with the picture's second. It gives how far ahead the sound is. */
  play({ sounds, levels }: Playlist, second: number, from: number, speaking: boolean): number {
    const { graph } = this;
    if (!graph || !this.allowed) return 0;
    const origin = graph.context.currentTime - this.latency - second;
    if (this.origin !== null && Math.abs(origin - this.origin) > MOST_DRIFT) this.stop();
    const jump = this.origin === null;
    this.origin ??= origin;
    const now = graph.context.currentTime - this.origin;
    const presence = (role: string) =>
      sounds.reduce((most, sound) => {
        const away = sound.role === role ? Math.max(sound.start - now, now - this.end(sound), 0) : Infinity;
        return Math.max(most, 1 - away / levels.ducking_seconds);
      }, 0);
    const underVoice = 1 - presence("voice") * (1 - levels.under_voice);
    const underLine = 1 - (speaking ? 1 : presence("line")) * (1 - levels.under_line);
    this.turn(graph.master, this.muted ? 0 : 1, jump);
    this.turn(graph.underVoice, underVoice, jump);
    this.turn(graph.underLine, Math.min(1, underLine / underVoice), jump);
    for (const sound of sounds) {
      if (this.end(sound) <= now) this.started.delete(sound);
      else if (sound.start < now + START_AHEAD && !this.started.has(sound)) {
        this.start(graph, this.origin, sound, Math.max(sound.start, now, from));
      }
    }
    return origin - this.origin;
  }

  stop(): void {
    for (const playing of this.started.values()) {
      // The clock is read again for each call: it runs on while the page is held up.
      playing?.gate.gain.setTargetAtTime(0, playing.gate.context.currentTime, NO_CLICK / 3);
      playing?.source.stop(playing.source.context.currentTime + 3 * NO_CLICK);
    }
    this.started.clear();
    this.origin = null;
  }

  forgetFailures(): void {
    for (const [key, { trouble }] of this.decoded) if (trouble) this.decoded.delete(key);
  }

  close(): void {
    this.stop();
    this.decoded.clear();
    const context = this.graph?.context;
    this.graph = null;
    // Once the last sounds have died away.
    setTimeout(() => context?.close(), 100);
  }

  private turn({ gain, context }: GainNode, volume: number, jump: boolean): void {
    if (jump) gain.setTargetAtTime(volume, context.currentTime, NO_CLICK / 5);
    else if (this.volumes.get(gain) !== volume) gain.setTargetAtTime(volume, context.currentTime, NO_CLICK);
    this.volumes.set(gain, volume);
  }

  private end({ file, role, start, seconds, skip }: PlayedSound): number {
    return start + (role === "music" ? seconds : Math.min(seconds, (this.lengths.get(file) ?? Infinity) - skip));
  }

  private decode(sound: PlayedSound, levels: Levels): Decoded {
    const known = this.decoded.get(keyOf(sound));
    if (known) return known;
    const decoded: Decoded = { gain: 1 };
    const context = this.graph?.context;
    if (!context) return decoded;
    this.decoded.set(keyOf(sound), decoded);
    const fail = (trouble: Trouble) => Object.assign(decoded, { buffer: null, trouble });
    const read = async (file: Blob) => {
      const buffer = await context.decodeAudioData(await file.arrayBuffer());
      this.lengths.set(sound.file, buffer.duration);
      const gain = evening(buffer, sound, levels) * (sound.role === "music" ? levels.music : 1);
      Object.assign(decoded, { buffer, gain });
    };
    this.files.get(sound.file).then(
      (file) => read(file).catch(() => fail("sound.unplayable")),
      () => fail("sound.not_loaded"),
    );
    return decoded;
  }

  private start({ context, ...buses }: Graph, origin: number, sound: PlayedSound, from: number): void {
    const { buffer, gain, trouble } = this.decoded.get(keyOf(sound)) ?? {};
    const end = this.end(sound);
    if (trouble && origin + sound.start <= context.currentTime) {
      this.started.set(sound, null);
      this.onTrouble(trouble);
    }
    if (!buffer || gain === undefined || from >= end) return;
    const source = new AudioBufferSourceNode(context, { buffer, loop: sound.role === "music" });
    const [fades, gate] = [new GainNode(context, { gain: 0 }), new GainNode(context, { gain: 0 })];
    const volume = (at: number) => gain * Math.min(1, (at - sound.start) / sound.fade_in, (end - at) / sound.fade_out);
    const corners = [from + NO_CLICK, sound.start + sound.fade_in, end - sound.fade_out];
    fades.gain.setValueAtTime(0, origin + from);
    for (const at of corners.filter((at) => at >= from + NO_CLICK && at < end).sort((a, b) => a - b)) {
      fades.gain.linearRampToValueAtTime(volume(at), origin + at);
    }
    fades.gain.linearRampToValueAtTime(0, origin + end);
    const bus = sound.role === "voice" ? buses.master : sound.role === "line" ? buses.underVoice : buses.underLine;
    source.connect(fades).connect(gate).connect(bus);
    source.onended = () => gate.disconnect();
    source.start(origin + from, (sound.skip + from - sound.start) % buffer.duration);
    source.stop(origin + end);
    // A sound due now may reach the sound card after its fade is over. This one begins whenever it gets there.
    gate.gain.setTargetAtTime(1, context.currentTime, NO_CLICK / 5);
    this.started.set(sound, { source, gate });
  }
}

function keyOf({ file, role, skip, seconds }: PlayedSound): string {
  return role === "music" ? file : `${file} ${skip} ${seconds}`;
}

function newGraph(): Graph {
  const context = new AudioContext();
  const [master, underVoice, underLine] = [new GainNode(context), new GainNode(context), new GainNode(context)];
  // Peaks that add up are rounded rather than clipped. A curve spans -1 to 1, so the mix is halved to reach it.
  const curve = Float32Array.from({ length: 401 }, (_, index) => {
    const level = index / 100 - 2;
    return Math.abs(level) < 0.9 ? level : Math.sign(level) * (0.9 + 0.1 * Math.tanh((Math.abs(level) - 0.9) * 10));
  });
  const limiter = new WaveShaperNode(context, { curve });
  underLine.connect(underVoice).connect(master);
  master.connect(new GainNode(context, { gain: 0.5 })).connect(limiter);
  limiter.connect(context.destination);
  return { context, master, underVoice, underLine };
}

/** The gain that evens the part of a file that is heard. */
function evening(buffer: AudioBuffer, { role, skip, seconds }: PlayedSound, levels: Levels): number {
  const [first, last] =
    role === "music" ? [0, buffer.length] : [skip, skip + seconds].map((s) => s * buffer.sampleRate);
  let [squares, peak, count] = [0, 0, 0];
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel).subarray(first, last);
    for (let index = 0; index < samples.length; index++) {
      const sample = Math.abs(samples[index] ?? 0);
      squares += sample * sample;
      if (sample > peak) peak = sample;
    }
    count += samples.length;
  }
  return peak ? Math.min(levels.most_gain, levels.rms / Math.sqrt(squares / count), levels.peak / peak) : 1;
}
