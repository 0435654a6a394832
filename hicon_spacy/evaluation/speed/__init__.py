"""`hicon workflow benchmark`: speed and memory beside those of peers, by public interfaces."""
