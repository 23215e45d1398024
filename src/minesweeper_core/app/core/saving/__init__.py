"""The store, and the documents that a plain game needs: its saves, the settings and the helped layouts."""
