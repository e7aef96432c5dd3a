/** Sounds, synthesised as they are played, each with the vibration that goes with it. */

/** @typedef {"light" | "medium" | "heavy" | "success" | "error"} Feel */
/** @typedef {keyof typeof SOUNDS} Sound */

/**
 * One voice of a sound: a wave that glides between two pitches, or noise in a band that does.
 * @typedef {object} Voice
 * @property {OscillatorType | "noise"} wave
 * @property {number} from Hz
 * @property {number} [to] Hz
 * @property {number} seconds
 * @property {number} volume from 0 to 1
 * @property {number} [after] seconds
 */

const MUTED_KEY = "tappo.muted";
const SILENCE = 0.0001; // an exponential ramp cannot reach 0
const ATTACK_SECONDS = 0.004;

/** @type {Record<Feel, number[]>} */
const VIBRATIONS = {
  light: [8],
  medium: [20],
  heavy: [45],
  success: [20, 60, 20],
  error: [60, 50, 120],
};

/**
 * @param {OscillatorType} wave
 * @param {number[]} pitches
 * @param {number} step seconds from one note to the next
 * @returns {Voice[]}
 */
function tune(wave, pitches, step) {
  return pitches.map((from, n) => ({
    wave,
    from,
    after: n * step,
    seconds: step * (n === pitches.length - 1 ? 5 : 2),
    volume: 0.25,
  }));
}

/**
 * @param {number} after
 * @returns {Voice}
 */
function flick(after) {
  return { wave: "noise", from: 2600, to: 4200, seconds: 0.07, volume: 0.5, after };
}

/** @satisfies {Record<string, { feel?: Feel, voices: Voice[] }>} */
const SOUNDS = {
  pick: { feel: "light", voices: [flick(0)] },
  pass: { voices: [{ wave: "noise", from: 900, to: 2800, seconds: 0.26, volume: 0.45 }] },
  deal: { voices: [0, 0.08, 0.16, 0.24].map(flick) },
  tick: { voices: [{ wave: "sine", from: 1250, seconds: 0.05, volume: 0.2 }] },
  one: { feel: "light", voices: tune("triangle", [440], 0.05) },
  two: { feel: "light", voices: tune("triangle", [440], 0.05) },
  three: { feel: "medium", voices: tune("triangle", [587], 0.08) },
  turn: { feel: "light", voices: tune("sine", [660, 880], 0.06) },
  join: {
    feel: "light",
    voices: [{ wave: "sine", from: 280, to: 900, seconds: 0.12, volume: 0.5 }],
  },
  refused: { feel: "medium", voices: tune("triangle", [233, 196], 0.06) },
  call: {
    feel: "heavy",
    voices: [
      { wave: "square", from: 784, seconds: 0.4, volume: 0.16 },
      { wave: "square", from: 1175, seconds: 0.4, volume: 0.12 },
      { wave: "noise", from: 1800, seconds: 0.08, volume: 0.6 },
    ],
  },
  slap: {
    feel: "medium",
    voices: [
      { wave: "noise", from: 1500, to: 700, seconds: 0.13, volume: 1 },
      { wave: "sine", from: 190, to: 60, seconds: 0.18, volume: 0.7 },
    ],
  },
  win: { feel: "success", voices: tune("triangle", [523, 659, 784, 1047], 0.1) },
  lose: { feel: "error", voices: tune("triangle", [392, 370, 349, 262], 0.18) },
  flush: {
    feel: "medium",
    voices: [
      { wave: "noise", from: 2400, to: 250, seconds: 1.8, volume: 0.8 },
      ...[0.5, 0.68, 0.8, 0.98].map(bubble),
    ],
  },
  splash: {
    feel: "heavy",
    voices: [
      { wave: "sine", from: 520, to: 110, seconds: 0.16, volume: 0.6 },
      { wave: "noise", from: 700, to: 3200, seconds: 0.7, volume: 0.8, after: 0.06 },
      ...[0.3, 0.42].map(bubble),
    ],
  },
};

/**
 * @param {number} after
 * @returns {Voice}
 */
function bubble(after) {
  return { wave: "sine", from: 180 + 200 * after, to: 700, seconds: 0.1, volume: 0.22, after };
}

let muted = false;
try {
  muted = localStorage.getItem(MUTED_KEY) === "true";
} catch {
  // Telegram's web frame may block storage.
}

/** @type {{ context: AudioContext, noise: AudioBuffer } | undefined} */
let audio;

/** @type {(feel: Feel) => void} */
let vibrate = (feel) => {
  if (audio) navigator.vibrate?.(VIBRATIONS[feel]); // like sound, it is refused before a touch
};

// Browsers allow sound only from a gesture on, and suspend it again when the phone is locked.
for (const gesture of ["pointerup", "click", "keyup"]) {
  window.addEventListener(gesture, wake, { capture: true, passive: true });
}

function wake() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (!audio) {
    const context = new AudioContext();
    const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
    audio = { context, noise };
  }
  if (audio.context.state !== "running") void audio.context.resume();
}

/** @param {Sound} name */
export function play(name) {
  if (muted) return;
  /** @type {{ feel?: Feel, voices: Voice[] }} */
  const { feel, voices } = SOUNDS[name];
  if (feel) vibrate(feel);
  // A suspended context would keep the sound, and play a stale call when it resumes.
  if (audio?.context.state !== "running") return;
  for (const voice of voices) sing(voice, audio.context, audio.noise);
}

/**
 * @param {Voice} voice
 * @param {AudioContext} context
 * @param {AudioBuffer} noise
 */
function sing({ wave, from, to = from, seconds, volume, after = 0 }, context, noise) {
  const start = context.currentTime + after;
  const end = start + seconds;
  const source =
    wave === "noise"
      ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
      : new OscillatorNode(context, { type: wave });
  const pitched =
    source instanceof OscillatorNode
      ? source
      : new BiquadFilterNode(context, { type: "bandpass", Q: 0.8 });
  if (pitched !== source) source.connect(pitched);
  pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  const envelope = new GainNode(context, { gain: SILENCE });
  envelope.gain
    .setValueAtTime(SILENCE, start)
    .linearRampToValueAtTime(volume, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(volume / 100, end);
  pitched.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

export function isMuted() {
  return muted;
}

/**
 * Silence sounds and vibrations, here and on the next visit.
 * @param {boolean} wanted
 */
export function setMuted(wanted) {
  muted = wanted;
  try {
    localStorage.setItem(MUTED_KEY, String(muted));
  } catch {
    // Then it lasts for this visit.
  }
}

/**
 * Use the haptics of the app that shows the page.
 * @param {(feel: Feel) => void} haptics
 */
export function vibrateWith(haptics) {
  vibrate = haptics;
}
