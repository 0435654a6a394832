"""Whether an event happened, who claims it, and the polarity of its arguments."""
