/** The bridge to a Telegram client, which opens the page in a web view or in a frame. */

import { night } from "./night.js";
import { vibrateWith } from "./sound.js";

/** @import { State } from "./types.js" */
/** @typedef {Record<string, unknown>} Details */
/** @typedef {{ postEvent(name: string, json: string): void }} NativeProxy */

const SIDES = ["top", "right", "bottom", "left"];

/** What the device covers, and what Telegram's own controls cover inside that. */
const insets = new Map([
  ["safe_area_changed", /** @type {Details} */ ({})],
  ["content_safe_area_changed", {}],
]);

/**
 * Greet the client. Call it while the address still has the fragment that Telegram gave it.
 * Old clients ignore the events that they do not know.
 * @returns {{ initData: string, language: string, follow(state: State): void }}
 */
export function connect() {
  const launch = new URLSearchParams(location.hash.slice(1));
  const initData = launch.get("tgWebAppData") ?? "";
  listen();
  if (window.parent !== window) post("iframe_ready", { reload_supported: true });
  post("web_app_ready");
  post("web_app_expand");
  // Or scrolling a list could minimise the page. A swipe on Telegram's header still does.
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  post("web_app_request_safe_area");
  post("web_app_request_content_safe_area");
  const color = document.querySelector("meta[name=theme-color]")?.getAttribute("content");
  if (color) {
    for (const part of ["header", "background", "bottom_bar"]) {
      post(`web_app_set_${part}_color`, { color });
    }
  }
  vibrateWith((feel) => post("web_app_trigger_haptic_feedback", haptic(feel)));

  /** @type {boolean | undefined} */
  let wasPlaying;
  let finished = false;
  // Telegram Desktop would raise this window in place of the next table's.
  if (launch.get("tgWebAppPlatform") === "tdesktop") {
    window.addEventListener("blur", () => finished && post("web_app_close"));
  }
  return {
    initData,
    language: String(parsed(new URLSearchParams(initData).get("user")).language_code ?? ""),
    follow(state) {
      const over = state.screen === "game" && state.phase === "over";
      finished = night ? night.stage === "over" : over || state.screen === "notice";
      const playing = state.screen === "game" && !over && Boolean(state.own);
      if (playing === wasPlaying) return;
      wasPlaying = playing;
      post("web_app_setup_closing_behavior", { need_confirmation: playing });
    },
  };
}

/** @param {import("./sound.js").Feel} feel */
function haptic(feel) {
  return feel === "success" || feel === "error"
    ? { type: "notification", notification_type: feel }
    : { type: "impact", impact_style: feel };
}

/**
 * @param {string} eventType
 * @param {Details} [eventData]
 */
function post(eventType, eventData = {}) {
  const proxy = /** @type {NativeProxy | undefined} */ (
    Reflect.get(window, "TelegramWebviewProxy")
  );
  if (proxy) proxy.postEvent(eventType, JSON.stringify(eventData));
  // No secret goes this way, and the content security policy lets only Telegram be the parent.
  else window.parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
}

function listen() {
  // Each native client calls one of these three.
  Object.assign(window, {
    Telegram: { WebView: { receiveEvent } },
    TelegramGameProxy: { receiveEvent },
    TelegramGameProxy_receiveEvent: receiveEvent,
  });
  window.addEventListener("message", ({ source, data }) => {
    if (source !== window.parent) return;
    const { eventType, eventData } = parsed(data);
    receiveEvent(String(eventType), Object(eventData));
  });
}

/**
 * @param {string} name
 * @param {Details} [details]
 */
function receiveEvent(name, details) {
  if (name === "reload_iframe") {
    post("iframe_will_reload");
    location.reload();
  } else if (insets.has(name)) {
    insets.set(name, details ?? {});
    for (const side of SIDES) {
      const covered = [...insets.values()].reduce((sum, by) => sum + (Number(by[side]) || 0), 0);
      document.documentElement.style.setProperty(`--tg-inset-${side}`, `${covered}px`);
    }
  }
}

/**
 * @param {unknown} json
 * @returns {Details}
 */
function parsed(json) {
  try {
    return Object(JSON.parse(String(json)));
  } catch {
    return {};
  }
}
