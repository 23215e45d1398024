"""What a scene is handed: the scene stack, jobs, notices, dialogs and effects."""
