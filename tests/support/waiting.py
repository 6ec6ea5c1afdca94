import time

PATIENCE = 120  # seconds


def eventually(look, meanwhile=lambda: None):
    """What `look` finds, once another thread or process has brought it about."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
        meanwhile()
    return found
