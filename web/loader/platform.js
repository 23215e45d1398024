// Whether the game can be installed, is cached or has an update, and telling the app so.

import { send } from "../page/bridge.js";
import { Offline } from "./offline.js";

export const offline = new Offline();

/** @type {any} it can come before Python does */
let installPrompt;

export function reportPlatform() {
  send(["PlatformChanged", offline.ready, Boolean(installPrompt), offline.updateWaiting]);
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
