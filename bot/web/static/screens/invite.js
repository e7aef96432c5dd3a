/** Links to hand to other people. */

import { element } from "../cards.js";
import { button, el, write } from "../dom.js";
import { announce } from "../messages.js";
import { label } from "../words.js";
import { form } from "./name.js";

/** @import { Invite } from "../types.js" */

const QUIET_ZONE = 4;
const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];

/**
 * @param {Invite} invite
 * @param {string | undefined} shortCode
 * @param {string | false} [television] a link to watch that also shows the invite
 */
export function invitation(invite, shortCode, television) {
  const title = label("button-invite");
  return [
    el("h3", {}, `🔗 ${title}`),
    scanToJoin(invite, shortCode),
    linkToShare("invite-link", invite.link, title),
    television && el("p", "small", `📺 ${label(shortCode ? "television-hint" : "watch")}`),
    television && linkToShare("television-link", television, label("watch")),
  ];
}

/**
 * @param {Invite} invite
 * @param {string} [shortCode]
 */
export function scanToJoin({ link, qr }, shortCode) {
  const { hostname, host, pathname } = new URL(link, location.href);
  const code = shortCode && el("b", { class: "short-code", translate: "no" }, shortCode);
  const typing = code && ` ${label("code-hint")} ${host}${pathname}`;
  if (LOOPBACK.includes(hostname)) return el("p", {}, label("invite-only-here"), code);
  return el("div", "scan", qrCode(qr), el("p", {}, label("invite-hint"), typing, code));
}

/** Where a party's short code is typed. */
export function codeForm() {
  const name = { placeholder: label("code"), "aria-label": label("code") };
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const field = el("input", { id: "code", type: "text", required: true, ...name, ...typing });
  const enter = () => {
    location.hash = `join=${encodeURIComponent(field.value.trim())}`;
  };
  const made = form(enter, field, el("button", "chip", `🪑 ${label("button-join")}`));
  made.className = "code-form";
  return made;
}

/**
 * @param {string} id
 * @param {string} url
 * @param {string} name
 */
export function linkToShare(id, url, name) {
  const field = el("input", { id, type: "text", readonly: true, value: url, "aria-label": name });
  field.addEventListener("focus", () => field.select());
  const copy = button("chip", copyLink, label("copy"));

  async function copyLink() {
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      // There is no clipboard API over plain HTTP, which is how a home network is served.
      field.select();
      if (!document.execCommand("copy")) return;
    }
    write(copy, `✓ ${label("copy")}`);
    announce(label("copied"));
  }

  // Closing the phone's share sheet is an AbortError. Telegram's web frame may not share at all.
  const share = () =>
    navigator.share({ url }).catch(({ name }) => (name === "AbortError" ? undefined : copyLink()));
  return el(
    "div",
    "link",
    field,
    copy,
    "share" in navigator && button("chip", share, label("share")),
  );
}

/** @param {string[]} rows */
export function qrCode(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index},${y}h${run[0].length}v1H${run.index}z`),
  );
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  const attributes = {
    class: "qr",
    viewBox,
    "aria-hidden": "true",
    "shape-rendering": "crispEdges",
  };
  return element("svg", attributes, [element("path", { d: runs.join("") })]);
}
