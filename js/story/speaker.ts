// Sounds, recorded voices and spoken lines.
import { useEffect, useMemo } from "preact/hooks";
import type { Face } from "../protocol";
import { type Room, useRoom } from "../room";

export class Speaker {
  private readonly playing = new Map<HTMLAudioElement, number>();
  private speaks = false;
  private paused = false;

  constructor(private readonly room: Room) {
    // Browsers load their voices on first being asked.
    globalThis.speechSynthesis?.getVoices();
  }

  canPlay(face: Face): boolean {
    return face.audio !== null || (face.spoken && this.localVoice() !== undefined);
  }

  /** `until` is any number, for `stop` to compare with. */
  playCard(face: Face, until = 0): void {
    const voice = this.localVoice();
    if (face.audio) this.play(face.audio, until);
    else if (face.spoken && voice) {
      this.speaks = true;
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(face.caption), { voice, lang: voice.lang }));
    }
  }

  /** Play a file of the kernel's, by name, or a recording that has not been sent yet. */
  play(source: string | Blob, until = 0): void {
    const audio = new Audio();
    this.playing.set(audio, until);
    const url =
      typeof source === "string" ? this.room.faces.file(source) : Promise.resolve(URL.createObjectURL(source));
    url
      .then((src) => {
        audio.src = src;
        return this.playing.has(audio) && !this.paused ? audio.play() : undefined;
      })
      // Every card shows what is heard, so a film goes on without its sound.
      .catch(() => {});
  }

  /** Silence what was to last until before `now`; by default, everything. */
  stop(now = Number.POSITIVE_INFINITY): void {
    for (const [audio, until] of this.playing) {
      if (until >= now) continue;
      audio.pause();
      this.playing.delete(audio);
    }
    if (this.speaks) speechSynthesis.cancel();
    this.speaks = false;
  }

  pause(paused: boolean): void {
    this.paused = paused;
    for (const audio of this.playing.keys()) {
      if (paused) audio.pause();
      else if (audio.src && !audio.ended) audio.play().catch(() => {});
    }
    if (this.speaks && paused) speechSynthesis.cancel();
  }

  /** Other voices would send the line to a server. */
  private localVoice(): SpeechSynthesisVoice | undefined {
    const language = this.room.language.peek();
    return globalThis.speechSynthesis
      ?.getVoices()
      .find((voice) => voice.localService && voice.lang.startsWith(language));
  }
}

/** A speaker that falls silent when its component goes. */
export function useSpeaker(): Speaker {
  const room = useRoom();
  const speaker = useMemo(() => new Speaker(room), [room]);
  useEffect(() => () => speaker.stop(), [speaker]);
  return speaker;
}
