// Accepted and empty: there are no probe volumes.
