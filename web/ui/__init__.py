"""The PyScript layer: browser events in, changes to the page and storage calls out. It decides nothing."""
