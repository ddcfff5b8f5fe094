// Accepted and empty: there is no virtual texturing.
