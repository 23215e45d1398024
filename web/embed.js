// <mine-sweeper>: the game in a frame that fits its board. Nothing heavy is fetched until it is touched.
// It uses no inline style, markup string or eval, so a host's strict content security policy allows it.

import { ATTRIBUTES, gameAskedFor } from "./embed/attributes.js";
import { releaseName, takeName } from "./embed/names.js";
import { EMBEDDED_BARS, embeddedSize } from "./page/geometry.js";

const SITE = new URL(".", import.meta.url);
const EVENTS = ["minesweeper-start", "minesweeper-end"];
const TALLEST = 2000;
// A frame more than a screen away is far. One that the reader only scrolls past is not woken.
const [NEAR, SETTLE_MS] = ["100%", 400];

// Important rules in a shadow root beat even the host page's important ones.
const STYLES = `
:host { all: initial !important; color: inherit !important; display: block !important; }
:host([hidden]) { display: none !important; }
div { margin: 0 auto; }
iframe { display: block; width: 100%; border: 0; border-radius: 14px; outline: 1px solid #8884; }
iframe:not([data-loaded]) { background: #8882; pointer-events: none; }
a { display: block; width: fit-content; margin: 6px 0 0 auto; padding: 4px 10px; border-radius: 8px;
    font: 13px/16px system-ui, sans-serif; color: inherit; }`;

class MineSweeper extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  /** @type {string | undefined} */
  #name;
  #box = document.createElement("div");
  #frame = document.createElement("iframe");
  #link = document.createElement("a");
  // A diagram can be written into the element after it has been made.
  #children = new MutationObserver(() => this.#load());
  #isFar = false;
  #settling = 0;
  #distance = new IntersectionObserver(
    (entries) => {
      this.#isFar = !entries[entries.length - 1].isIntersecting;
      clearTimeout(this.#settling);
      this.#settling = window.setTimeout(() => this.#tell("far", this.#isFar), SETTLE_MS);
    },
    { root: document, rootMargin: NEAR },
  );
  /** @type {{ x: number, y: number } | undefined} where the reader clicked before the frame could hear it */
  #earlyClick;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    Object.assign(this.#link, { textContent: "Open the full game", target: "_blank", rel: "noopener" });
    this.#box.append(this.#frame, this.#link);
    shadow.append(this.#box);
    // The release must come here too, even if the frame loads while the button is down.
    this.#box.addEventListener("pointerdown", (event) => {
      if (event.target === this.#box) this.#box.setPointerCapture(event.pointerId);
    });
    this.addEventListener("click", (event) => {
      if (event.composedPath().includes(this.#link)) return;
      const { x, y } = this.#frame.getBoundingClientRect();
      this.#earlyClick = event.detail ? { x: event.clientX - x, y: event.clientY - y } : { x: -1, y: -1 };
      if (this.#frame.hasAttribute("data-loaded")) this.#loaded();
    });
  }

  connectedCallback() {
    this.#name = takeName();
    addEventListener("message", this);
    addEventListener("scroll", this.#scrolled, true);
    this.#children.observe(this, { childList: true, characterData: true, subtree: true });
    this.#distance.observe(this);
    this.#load();
  }

  disconnectedCallback() {
    releaseName(this.#name);
    this.#name = undefined;
    removeEventListener("message", this);
    removeEventListener("scroll", this.#scrolled, true);
    this.#children.disconnect();
    this.#distance.disconnect();
    this.#frame.removeAttribute("data-loaded");
  }

  attributeChangedCallback() {
    this.#load();
  }

  /** @param {MessageEvent} event */
  handleEvent({ source, origin, data }) {
    if (source !== this.#frame.contentWindow || origin !== SITE.origin) return;
    const { minesweeper: type, detail } = data ?? {};
    if (EVENTS.includes(type)) this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    if (type === "size") {
      this.#resize(detail.widest, detail.height);
      this.#frame.title = detail.title;
      this.#link.textContent = detail.link;
      this.#loaded();
    }
  }

  // A touch that only stops this page's glide is no move, and the frame cannot see the glide by itself.
  #scrolled = () => {
    const { top, bottom } = this.getBoundingClientRect();
    if (bottom > 0 && top < innerHeight) this.#tell("scroll");
  };

  /**
   * @param {string} type
   * @param {unknown} [detail]
   */
  #tell(type, detail) {
    if (this.#frame.hasAttribute("data-loaded")) this.#frame.contentWindow?.postMessage({ minesweeper: type, detail }, SITE.origin);
  }

  #loaded() {
    this.#frame.toggleAttribute("data-loaded", true);
    if (this.#earlyClick) this.#tell("click", this.#earlyClick);
    this.#earlyClick = undefined;
  }

  #load() {
    if (!this.#name) return;
    const { url, width, height } = gameAskedFor(this, SITE);
    this.#link.href = url.href;
    url.searchParams.set("embed", this.#name);
    if (this.#frame.src === url.href) return;

    // A new frame loads afresh even if only the fragment differs, and adds nothing to the host's history.
    const frame = document.createElement("iframe");
    Object.assign(frame, { title: "Minesweeper", allow: "clipboard-write; web-share", loading: "lazy", src: url.href });
    frame.addEventListener("load", () => {
      this.#loaded();
      this.#tell("far", this.#isFar);
    });
    this.#frame.replaceWith(frame);
    this.#frame = frame;
    const { widest, boardHeight } = embeddedSize(width, height, this.clientWidth || innerWidth, !/^#[pd]/.test(url.hash));
    this.#resize(widest, EMBEDDED_BARS + boardHeight);
  }

  /**
   * @param {number} widest
   * @param {number} height
   */
  #resize(widest, height) {
    this.#box.style.maxWidth = `${widest}px`;
    this.#frame.style.height = `${Math.min(height, TALLEST)}px`;
  }
}

if (!customElements.get("mine-sweeper")) customElements.define("mine-sweeper", MineSweeper);
