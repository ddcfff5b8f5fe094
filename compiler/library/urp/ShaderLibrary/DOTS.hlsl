// Accepted and empty: there is no entity instancing.
