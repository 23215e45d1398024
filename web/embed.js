// <mine-sweeper>: the game in a frame that fits its board. The runtime is fetched at the first click.
// It uses no inline style, markup string or eval, so a host's strict content security policy allows it.

import { drawable, EMBEDDED_BARS, embeddedSize, sizeAskedFor, sizeOfCode } from "./page/geometry.js";

const PARAMETERS = ["difficulty", "width", "height", "mines", "mode", "theme", "lang"];
const EVENTS = ["minesweeper-start", "minesweeper-end"];
const TALLEST = 2000;

// Important rules in a shadow root beat even the host page's important ones.
const STYLES = `
:host { all: initial !important; display: block !important; }
:host([hidden]) { display: none !important; }
div { margin: 0 auto; }
iframe { display: block; width: 100%; border: 0; border-radius: 14px; outline: 1px solid #8884; }
a { display: block; width: fit-content; margin: 6px 0 0 auto; padding: 4px 10px; border-radius: 8px;
    font: 13px/16px system-ui, sans-serif; color: #1f4fbf; background: #edf0f7; }`;

/** The same embed gets the same number on each visit, and so its own saved game. */
let embeds = 0;

class MineSweeper extends HTMLElement {
  static observedAttributes = [...PARAMETERS, "board"];

  #number = ++embeds;
  #box = document.createElement("div");
  #frame = document.createElement("iframe");
  #link = document.createElement("a");

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    Object.assign(this.#frame, { title: "Minesweeper", allow: "clipboard-write; web-share", loading: "lazy" });
    Object.assign(this.#link, { textContent: "Open the full game", target: "_blank", rel: "noopener" });
    this.#box.append(this.#frame, this.#link);
    shadow.append(this.#box);
    this.addEventListener("click", (event) => {
      if (!event.composedPath().includes(this.#link)) this.#frame.contentWindow?.postMessage("start", "*");
    });
  }

  connectedCallback() {
    addEventListener("message", this);
    this.#load();
  }

  disconnectedCallback() {
    removeEventListener("message", this);
  }

  attributeChangedCallback() {
    if (this.isConnected) this.#load();
  }

  /** @param {MessageEvent} event */
  handleEvent({ source, origin, data }) {
    if (source !== this.#frame.contentWindow || origin !== new URL(import.meta.url).origin) return;
    const { minesweeper: type, detail } = data ?? {};
    if (EVENTS.includes(type)) this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    if (type === "size") {
      this.#resize(detail.widest, detail.height);
      this.#frame.title = detail.title;
      this.#link.textContent = detail.link;
    }
  }

  #load() {
    const url = new URL(".", import.meta.url);
    for (const name of PARAMETERS) {
      const value = this.getAttribute(name)?.trim().toLowerCase();
      if (value) url.searchParams.set(name, value);
    }
    const code = this.getAttribute("board")?.trim().split("board=").pop() ?? "";
    url.hash = code && `board=${code}`;
    if (this.#link.href === url.href) return;
    this.#link.href = url.href;
    url.searchParams.set("embed", `${this.#number}`);
    this.#frame.src = url.href;

    const asked = sizeAskedFor(Object.fromEntries(url.searchParams), SIZES) ?? SIZES.beginner.split("x").map(Number);
    const [width, height] = drawable(sizeOfCode(code)) ? sizeOfCode(code) : asked;
    const { widest, boardHeight } = embeddedSize(width, height, this.clientWidth || innerWidth);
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
