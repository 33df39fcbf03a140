// Short tunes from an oscillator, so that there is no file to fetch.
/** @import { RoomEvent } from "../../net/protocol.js" */
import { whenAudible } from "../../ui/gestures.js";

/** In semitones from the A above middle C. */
const TUNES = {
  hit: [3, 10],
  miss: [-14, -17],
  turn: [7, 7, 15],
  lastCall: [15, 10, 15, 10, 15, 10, 19],
  won: [3, 7, 10, 15, 10, 15],
  finale: [3, 3, 3, 7, 10, 7, 10, 15, 15, 19, 22, 27],
  lost: [-2, -5, -9, -14],
};
const NOTE_SECONDS = 0.11;

/** @param {number[]} notes */
export const play = (notes = TUNES.hit) => whenAudible((audio) => schedule(audio, notes));

/**
 * @param {AudioContext} audio
 * @param {number[]} notes
 */
function schedule(audio, notes) {
  notes.forEach((semitones, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (semitones / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  });
}

/**
 * @param {RoomEvent} event
 * @param {{ moment?: "lastCall" | "won" | "lost" | "finale", called: boolean }} effect What it did to the round, and
 *   whether it made it our turn.
 */
export function playFor(event, { moment, called }) {
  if (moment) return play(TUNES[moment]);
  const guessed = event.kind === "guess" || event.kind === "solve";
  play([...(guessed ? TUNES[event.hits || event.correct ? "hit" : "miss"] : []), ...(called ? TUNES.turn : [])]);
}
