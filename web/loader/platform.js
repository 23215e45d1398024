// Whether the game can be installed, is cached, has an update or may sleep, and telling the app so.

import { send } from "../page/bridge.js";
import { Offline } from "./offline.js";
import { isFar } from "./sleep.js";

export const offline = new Offline();

/** @type {any} it can come before Python does */
let installPrompt;

export function reportPlatform() {
  // With neither a network nor a cache, a frame that reloads would be empty.
  const maySleep = isFar && (offline.ready || navigator.onLine);
  send(["PlatformChanged", offline.ready, Boolean(installPrompt), offline.updateWaiting, maySleep]);
}

/** @param {Event} [prompt] */
function setPrompt(prompt) {
  prompt?.preventDefault();
  installPrompt = prompt;
  reportPlatform();
}

export function install() {
  installPrompt?.prompt();
  setPrompt();
}

addEventListener("beforeinstallprompt", setPrompt);
addEventListener("appinstalled", () => setPrompt());
addEventListener("minesweeper-offline", reportPlatform);
addEventListener("minesweeper-distance", reportPlatform);
