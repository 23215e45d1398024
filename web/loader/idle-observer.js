// The build gives PyScript this in place of the browser's. PyScript would search every change of the page for new
// scripts, at every move, although our only script is there before it loads.

export class MutationObserver {
  observe() {}
}
