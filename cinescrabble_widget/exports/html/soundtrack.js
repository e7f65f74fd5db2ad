/** How loud a sound is while someone speaks. */
const UNDER_A_VOICE = 0.3;

/** A voice of this machine for the page's language. The others would send the text to a server. */
function localVoice() {
  const language = document.documentElement.lang;
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const usable = voices.filter((voice) => voice.localService && voice.lang.toLowerCase().startsWith(language));
  return usable.find((voice) => voice.default) ?? usable[0];
}

/** All that is heard during a screening: sounds, recorded voices, and lines spoken by the browser. */
export class Soundtrack {
  #sound = null;
  #lingering = null;
  #voice = null;
  #line = "";
  #utterance = null;
  #muted = false;
  #onUnplayable;

  constructor(onUnplayable) {
    this.#onUnplayable = onUnplayable;
    // Some browsers list their voices only once they have been asked.
    localVoice();
  }

  get #clips() {
    return [this.#sound, this.#lingering, this.#voice].filter(Boolean);
  }

  /** Get ready for a scene. If it follows on from the last one, that one's sound runs on under it. */
  cue({ sound, voice, line }, followsOn) {
    const lingering = followsOn ? this.#sound : null;
    this.pause(lingering);
    this.#lingering = lingering;
    this.#sound = sound ? new Audio(sound) : null;
    this.#voice = voice ? new Audio(voice) : null;
    this.#line = voice || sound ? "" : (line ?? "");
  }

  play() {
    const speaking = this.#speak() || this.#voice;
    for (const clip of this.#clips) {
      clip.muted = this.#muted;
      clip.volume = speaking && clip !== this.#voice ? UNDER_A_VOICE : 1;
      if (!clip.ended) {
        clip.play().catch((error) => error.name === "NotSupportedError" && this.#onUnplayable());
      }
    }
  }

  pause(except = null) {
    for (const clip of this.#clips) {
      if (clip !== except) clip.pause();
    }
    this.#hush();
  }

  mute(muted) {
    this.#muted = muted;
    for (const clip of this.#clips) clip.muted = muted;
    if (muted) this.#hush();
  }

  #speak() {
    const voice = localVoice();
    if (!this.#line || !voice || this.#muted) return false;
    const utterance = Object.assign(new SpeechSynthesisUtterance(this.#line), { voice, lang: voice.lang });
    utterance.onend = () => {
      if (this.#utterance === utterance) this.#line = "";
    };
    this.#utterance = utterance;
    speechSynthesis.speak(utterance);
    return true;
  }

  /** Browsers do not all resume paused speech, so an interrupted line is said again from its start. */
  #hush() {
    if (!this.#utterance) return;
    this.#utterance = null;
    speechSynthesis.cancel();
  }
}
