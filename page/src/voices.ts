// Reads aloud, but only with a voice on the device: any other would send the text to a server.

import { post } from "./game";

/** Undefined until it is needed, since asking for the voices may start the system's speech service. */
let speech: SpeechSynthesis | undefined;

export function has(language: string): boolean {
  return voiceFor(language) !== undefined;
}

export function readAloud(text: string, language: string): void {
  const voice = voiceFor(language);
  if (!voice) return;
  hush();
  const utterance = new SpeechSynthesisUtterance(text);
  // A little slower than usual, for a child.
  speech?.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.85 }));
}

export function hush(): void {
  speech?.cancel();
}

/** Of several: one of the player's country, then the system's choice, then one such as fr-FR. */
function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  if (!speech && "speechSynthesis" in window) {
    speech = speechSynthesis;
    speech.onvoiceschanged = () => post("voicesChanged");
  }
  const tag = (voice: SpeechSynthesisVoice): string => voice.lang.replace("_", "-");
  const rank = (voice: SpeechSynthesisVoice): number =>
    4 * Number(navigator.languages.includes(tag(voice))) +
    2 * Number(voice.default) +
    Number(tag(voice) === `${language}-${language.toUpperCase()}`);
  return (speech?.getVoices() ?? [])
    .filter((voice) => voice.localService && tag(voice).split("-")[0] === language)
    .sort((one, other) => rank(other) - rank(one))[0];
}
