"""How work runs: in which processes, with what progress, and when garbage is collected."""
